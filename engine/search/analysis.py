"""What the computer says of one position: its best lines, a best move, or the tables' verdict."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from engine.game import Game
from engine.position import Move
from engine.search.review import Option, chances, continuation
from engine.search.verdicts import share

if TYPE_CHECKING:
    from engine.search.searcher import Searcher

LINES, NODES = 3, 500_000


class BestLine(NamedTuple):
    moves: tuple[Move, ...]
    chances: float  # White's
    exact: bool  # from the tables, so the chances are 0, a half or 1


class Defence(NamedTuple):
    sign: int  # for the side to move: 1 wins, 0 draws, -1 loses
    move: Move


def best_among(searcher: "Searcher", game: Game, moves: Sequence[Move], nodes: int) -> Option:
    thought = searcher.think(game, nodes=nodes, exact=True, among=moves)
    return Option(thought.move, chances(game.variant, thought.score))


def best_lines(searcher: "Searcher", game: Game) -> list[BestLine]:
    """The best first. Each begins with another move."""
    searcher.reset(0)
    left, exact = list(game.legal_moves), searcher.knows(game)
    options: list[Option] = []
    while left and len(options) < LINES:
        options.append(best_among(searcher, game, left, NODES))
        left.remove(options[-1].move)
    return [
        BestLine(continuation(searcher, game, move), share(game.turn, value), exact)
        for move, value in sorted(options, key=lambda option: -option.chances)
    ]


def defence(searcher: "Searcher", game: Game) -> Defence | None:
    """The tables' result and their best move; None if they do not hold the position."""
    if not searcher.knows(game):
        return None
    searcher.reset(0)
    thought = searcher.think(game)
    return Defence((thought.score > 0) - (thought.score < 0), thought.move)
