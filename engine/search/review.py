"""Judges a game's moves by how much each lowered its player's winning chances."""

import math
from dataclasses import dataclass
from statistics import mean
from typing import TYPE_CHECKING, NamedTuple

from engine.board import Color
from engine.game import Game
from engine.position import Move
from engine.variants import Variant

if TYPE_CHECKING:
    from engine.search.searcher import Searcher

METHOD = 1  # part of a stored review's key: raise it when the judging changes
NODES, LINE_NODES = 200_000, 60_000
LINE_PLIES = 5
# The score that multiplies the odds by e, fitted on self-play by bench/scale.py.
SCALES = {"english": 120, "international": 50}
GENERAL_SCALE = 80
# The least loss of chances, on a scale from 0 to 1, that earns each name.
THRESHOLDS = {"blunder": 0.3, "mistake": 0.18, "inaccuracy": 0.09}
NOTICEABLE = 0.03
ACCURACY_DECAY = 5
MOMENTS = 3


class Verdict(NamedTuple):
    chances: float  # White's expected score before the move
    loss: float | None  # None: the move was forced
    better: tuple[str, ...] = ()  # the better move and, once explained, the line that follows
    allowed: tuple[str, ...] = ()  # once explained, the best line after the move that was played

    @property
    def name(self) -> str | None:
        return next((name for name, least in THRESHOLDS.items() if (self.loss or 0) >= least), None)


def chances(variant: Variant, score: float) -> float:
    return (1 + math.tanh(score / SCALES.get(variant.name, GENERAL_SCALE) / 2)) / 2


def _assess(searcher: "Searcher", game: Game, nodes: int = NODES) -> tuple[Move | None, float]:
    """The best move, and the chances of the side to move."""
    if not game.board_moves:
        return None, float(game.variant.giveaway)
    thought = searcher.think(game, nodes=nodes)
    return thought.move, chances(game.variant, thought.score)


def judge(searcher: "Searcher", game: Game, played: Move | None) -> Verdict:
    """The verdict on one move; with None, only the chances in the final position."""
    searcher.reset(0)
    best, own = _assess(searcher, game)
    white = own if game.turn is Color.WHITE else 1 - own
    if best is None or played is None or len(game.board_moves) == 1:
        return Verdict(white, None)
    if played == best:
        return Verdict(white, 0)
    # Both moves get the same effort, or trouble that was already there would be blamed on this one.
    after_best, after_played = (_assess(searcher, game.after(move))[1] for move in (best, played))
    loss = max(after_played - after_best, 0)
    return Verdict(white, loss, (game.variant.write(best),) if loss >= NOTICEABLE else ())


def explain(searcher: "Searcher", review: "Review", ply: int) -> Verdict:
    """A verdict with its two lines. They cost more than it did, so only the moments get them."""
    searcher.reset(0)
    game = review.game.at(ply)
    better = _line(searcher, game, review.better(ply))
    played = _line(searcher, game, review.game.moves[ply])
    return review.verdicts[ply]._replace(better=better, allowed=played[1:])


def _line(searcher: "Searcher", game: Game, first: Move) -> tuple[str, ...]:
    """The moves that follow, to the end of any exchange."""
    line: list[str] = []
    move: Move | None = first
    while move and (len(line) < LINE_PLIES or (move.captured and len(line) < 2 * LINE_PLIES)):
        line.append(game.variant.write(move))
        game = game.after(move)
        move, _ = _assess(searcher, game, LINE_NODES)
    return tuple(line)


def steps(game: Game) -> list[tuple[Game, Move | None]]:
    """The arguments of `judge` for each move, then for the final position."""
    return [(game.at(ply), move) for ply, move in enumerate((*game.moves, None))]


@dataclass(frozen=True)
class Review:
    game: Game
    verdicts: list[Verdict]  # one for each of `steps`

    def choices(self, color: Color) -> list[Verdict]:
        pairs = zip(self.game.positions, self.verdicts, strict=True)
        return [verdict for at, verdict in pairs if at.turn is color and verdict.loss is not None]

    def accuracy(self, color: Color) -> float:
        """From 0 to 100, over the moves that were not forced."""
        marks = [math.exp(-ACCURACY_DECAY * (verdict.loss or 0)) for verdict in self.choices(color)]
        return 100 * mean(marks or [1])

    def better(self, ply: int) -> Move:
        game, written = self.game.at(ply), self.verdicts[ply].better[0]
        return next(move for move in game.board_moves if game.variant.write(move) == written)

    def moments(self) -> list[int]:
        """The plies, from 0, of the costliest moves, in the order of play."""
        flawed = [ply for ply, verdict in enumerate(self.verdicts) if verdict.better]
        return sorted(sorted(flawed, key=lambda ply: -(self.verdicts[ply].loss or 0))[:MOMENTS])
