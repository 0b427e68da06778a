"""The rules of draughts. What `__all__` lists is public; see docs/api.md."""

from engine.board import Color
from engine.errors import AmbiguousMove, IllegalMove, InvalidMove, MoveError
from engine.game import Game, perft
from engine.position import Ending, Move, Outcome
from engine.search import best_move

__all__ = [
    "AmbiguousMove",
    "Color",
    "Ending",
    "Game",
    "IllegalMove",
    "InvalidMove",
    "Move",
    "MoveError",
    "Outcome",
    "best_move",
    "perft",
]
