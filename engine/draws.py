"""Draws by counting: each rule runs a counter of plies while its kind of position lasts."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto

from engine.board import Board
from engine.position import Ending, Position

Condition = Callable[[Board, Position], bool]


class Event(Flag):
    NOTHING = 0
    CAPTURE = auto()
    MAN_MOVE = auto()
    PROMOTION = auto()


@dataclass(frozen=True)
class Limit:
    ending: Ending
    plies: int
    applies: Condition = lambda board, position: True
    restarts_on: Event = Event.NOTHING

    def count(self, before: int | None, event: Event, board: Board, after: Position) -> int | None:
        """The counter after a move; None while the rule does not apply."""
        if not self.applies(board, after):
            return None
        return 0 if before is None or event & self.restarts_on else before + 1


def no_progress(plies: int) -> Limit:
    return Limit(Ending.NO_PROGRESS, plies, restarts_on=Event.CAPTURE | Event.MAN_MOVE)


def lone_king(plies: int, holds: Callable[[int, int], bool]) -> Limit:
    """One king against a side for whose numbers of pieces and of kings `holds` is true."""

    def applies(board: Board, position: Position) -> bool:
        white, black, kings, _ = position
        return any(
            lone.bit_count() == 1
            and lone & kings
            and strong & kings
            and holds(strong.bit_count(), (strong & kings).bit_count())
            for lone, strong in ((white, black), (black, white))
        )

    return Limit(Ending.LONE_KING, plies, applies)


# FMJD 6.2-6.4. "At most three" keeps the 16-move count running through a capture.
FMJD = (
    no_progress(50),
    lone_king(32, lambda pieces, kings: pieces <= 3),
    lone_king(10, lambda pieces, kings: pieces <= 2),
)
