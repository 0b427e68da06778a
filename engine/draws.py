"""Draws by counting: each rule counts plies while its kind of position lasts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import Literal

from engine.board import Board
from engine.position import Ending, Move, Position

Condition = Callable[[Board, Position], bool]


class MoveEffect(Flag):
    NOTHING = 0
    CAPTURE = auto()
    MAN_MOVE = auto()
    PROMOTION = auto()


def _events(board: Board, before: Position, move: Move) -> MoveEffect:
    found = MoveEffect.CAPTURE if move.captured else MoveEffect.NOTHING
    if not board.bit[move.path[0]] & before.kings:
        found |= MoveEffect.MAN_MOVE
    return found | MoveEffect.PROMOTION if move.promotes else found


@dataclass(frozen=True)
class Limit:
    ending: Ending
    plies: int
    applies: Condition = lambda board, position: True
    restarts_on: MoveEffect = MoveEffect.NOTHING

    def count(self, board: Board, positions: Sequence[Position], moves: Sequence[Move]) -> int:
        """The plies since the rule, which applies now, began to apply or last restarted."""
        for back in range(len(moves)):
            before, move = positions[-back - 2], moves[-back - 1]
            if _events(board, before, move) & self.restarts_on or not self.applies(board, before):
                return back
        return len(moves)


def no_progress(plies: int) -> Limit:
    return Limit(Ending.NO_PROGRESS, plies, restarts_on=MoveEffect.CAPTURE | MoveEffect.MAN_MOVE)


def lone_king(
    plies: int,
    holds: Callable[[int, int], bool],
    on_diagonal: Literal["lone", "strong"] | None = None,
) -> Limit:
    """A draw rule for one king against a side whose pieces and kings satisfy `holds`.

    `on_diagonal` names a side that must also have a king on the long diagonal.
    """

    def applies(board: Board, position: Position) -> bool:
        white, black, kings, _ = position
        lone, strong = (white, black) if white.bit_count() == 1 else (black, white)
        if not (lone.bit_count() == 1 and lone & kings and strong & kings):
            return False
        holder = lone if on_diagonal == "lone" else strong
        if on_diagonal and not holder & kings & board.long_diagonal:
            return False
        return holds(strong.bit_count(), (strong & kings).bit_count())

    return Limit(Ending.LONE_KING, plies, applies)


# FMJD 6.2-6.4. "At most three" keeps the 16-move count running through a capture.
FMJD = (
    no_progress(50),
    lone_king(32, lambda pieces, kings: pieces <= 3),
    lone_king(10, lambda pieces, kings: pieces <= 2),
)


def same_material(plies: int, totals: tuple[int, ...]) -> Limit:
    """A draw rule for when each side has a king, and the pieces number one of `totals`."""

    def applies(board: Board, position: Position) -> bool:
        white, black, kings, _ = position
        return bool(white & kings and black & kings) and (white | black).bit_count() in totals

    return Limit(Ending.SAME_MATERIAL, plies, applies, MoveEffect.CAPTURE | MoveEffect.PROMOTION)


# FMJD-64 7.2.4-7.2.8.
FMJD_64 = (
    no_progress(30),
    lone_king(30, lambda pieces, kings: kings >= 3),
    lone_king(10, lambda pieces, kings: pieces == 3, on_diagonal="lone"),
    lone_king(10, lambda pieces, kings: pieces <= 2),
    same_material(60, (4, 5)),
    same_material(120, (6, 7)),
)
