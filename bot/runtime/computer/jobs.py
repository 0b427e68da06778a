"""What the worker is asked to do.

A job is a named function of a Searcher, or a `partial` of one. Its arguments and its result are
pickled, and the result must need neither numpy nor numba, as a `Thought` would.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from engine import Game, Move
from engine.search import levels

if TYPE_CHECKING:
    from engine.search.searcher import Searcher

Result = TypeVar("Result")
Job = Callable[["Searcher"], Result]


class ChosenMove(NamedTuple):
    move: Move
    score: int  # for the side to move


def choose(searcher: "Searcher", game: Game, level: levels.Level) -> ChosenMove:
    thought = levels.choose(searcher, game, level)
    return ChosenMove(thought.move, int(thought.score))
