"""Pictures of games. What `__all__` lists is public; see docs/api.md."""

from render.animation import game_gif
from render.board import board_png

__all__ = ["board_png", "game_gif"]
