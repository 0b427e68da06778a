"""The rules of draughts. What `__all__` lists is public; see docs/api.md."""

from engine.board import Color
from engine.errors import AmbiguousMove, IllegalMove, InvalidMove, MoveError
from engine.game import Game, perft
from engine.pdn.errors import PdnError
from engine.pdn.reader import read_pdn, read_trees
from engine.pdn.writer import write_pdn, write_tree
from engine.position import Ending, Move, Outcome
from engine.search import best_move
from engine.tree import Tree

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
    "PdnError",
    "Tree",
    "best_move",
    "perft",
    "read_pdn",
    "read_trees",
    "write_pdn",
    "write_tree",
]
