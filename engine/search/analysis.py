"""What the computer says of one position: its best lines, a best move, or the tables' verdict."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from engine.game import Game
from engine.position import Move, Position
from engine.search.review import Option, chances, continuation
from engine.search.verdicts import share

if TYPE_CHECKING:
    from engine.search.searcher import Searcher, Thought

LINES, NODES = 3, 500_000
# In an ending of so few pieces, or of so many with kings on both sides, a score is only a guess.
FEW_PIECES, FEW_WITH_KINGS = 6, 10
PLIES_AHEAD, NODES_AHEAD = 8, 8_000  # to see what kind of position a move leads to
LOST, WON = 0.2, 0.8


class BestLine(NamedTuple):
    moves: tuple[Move, ...]
    chances: float  # White's
    exact: bool  # from the tables, so the chances are 0, a half or 1
    lacked_tables: bool = False  # tables that are not there would have given a better answer


class Estimate(NamedTuple):
    """A move with its player's chances, and the least and the most that they may really be."""

    move: Move
    chances: float
    least: float
    most: float


class Defence(NamedTuple):
    sign: int  # for the side to move: 1 wins, 0 draws, -1 loses
    move: Move


def _best_among(searcher: "Searcher", game: Game, moves: Sequence[Move], nodes: int) -> Option:
    thought = searcher.think(game, nodes=nodes, exact=True, among=moves)
    return Option(thought.move, chances(game.variant, thought.score))


def _is_ending(position: Position) -> bool:
    crowned = position.white & position.kings and position.black & position.kings
    return position.total <= (FEW_WITH_KINGS if crowned else FEW_PIECES)


def _ahead(searcher: "Searcher", game: Game) -> Game:
    """The game some best moves later, once any exchange is over."""
    last = len(game.moves) + PLIES_AHEAD
    while not game.outcome and (len(game.moves) < last or game.legal_moves[0].captured):
        game = game.after(searcher.think(game, nodes=NODES_AHEAD, exact=True).move)
    return game


def _is_settled(searcher: "Searcher", game: Game, thought: "Thought") -> bool:
    """Whether a score is proved, or is at least that of a position which a search judges well."""
    if thought.decided or searcher.knows(game):
        return True
    end = _ahead(searcher, game.after(thought.move))
    drawn = thought.score == 0 and bool(end.outcome or searcher.knows(end))
    return drawn or not _is_ending(end.position)


def estimate(searcher: "Searcher", game: Game, moves: Sequence[Move], nodes: int) -> Estimate:
    """The best of some moves, and how far its chances can be trusted.

    An ending that is neither in the tables nor searched to its end may be one result off: what
    looks won or lost may be drawn, and what looks level may be anything.
    """
    thought = searcher.think(game, nodes=nodes, exact=True, among=moves)
    found = chances(game.variant, thought.score)
    if _is_settled(searcher, game, thought):
        return Estimate(thought.move, found, found, found)
    return Estimate(thought.move, found, 0.5 if found >= WON else 0, 0.5 if found < LOST else 1)


def best_lines(searcher: "Searcher", game: Game) -> list[BestLine]:
    """The best few lines from a position, the best first. Each begins with another move."""
    searcher.reset(0)
    left, exact = list(game.legal_moves), searcher.knows(game)
    options: list[Option] = []
    while left and len(options) < LINES:
        options.append(_best_among(searcher, game, left, NODES))
        left.remove(options[-1].move)
    lacked = searcher.lacks_tables(game)
    return [
        BestLine(continuation(searcher, game, move), share(game.turn, value), exact, lacked)
        for move, value in sorted(options, key=lambda option: -option.chances)
    ]


def defence(searcher: "Searcher", game: Game) -> Defence | None:
    """The tables' result and their best move; None if they do not hold the position."""
    if not searcher.knows(game):
        return None
    searcher.reset(0)
    thought = searcher.think(game)
    return Defence((thought.score > 0) - (thought.score < 0), thought.move)
