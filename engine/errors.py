"""Why a move or a position is refused, as data that a caller can put into its own words."""

from collections.abc import Iterable
from enum import StrEnum

from engine.position import Move


class MoveFault(StrEnum):
    UNREADABLE = "unreadable"
    NO_SUCH_SQUARE = "no-such-square"
    GAME_OVER = "game-over"
    EMPTY_SQUARE = "empty-square"
    OPPONENTS_PIECE = "opponents-piece"
    CAPTURE_REQUIRED = "capture-required"
    CAPTURE_CONTINUES = "capture-continues"
    LAND_TO_CONTINUE = "land-to-continue"
    CROWNING_ENDS_MOVE = "crowning-ends-move"
    MORE_PIECES = "more-pieces"
    MORE_VALUE = "more-value"
    KING_MUST_CAPTURE = "king-must-capture"
    MORE_KINGS = "more-kings"
    EARLIER_KINGS = "earlier-kings"
    NO_BACKWARD_CAPTURE = "no-backward-capture"
    NO_FLYING_KING = "no-flying-king"
    MAN_CANNOT_TAKE_KING = "man-cannot-take-king"
    MAN_MOVES_FORWARD = "man-moves-forward"
    KING_MUST_REST = "king-must-rest"
    OCCUPIED = "occupied"
    UNREACHABLE = "unreachable"
    AMBIGUOUS = "ambiguous"
    TOO_SHORT = "too-short"  # a short form, such as `cb4` or `112`, that fits several moves


class MoveError(ValueError):
    """A move that is refused.

    `candidates` are the moves to offer instead; `square` is the one at fault, if any.
    """

    def __init__(
        self, reason: MoveFault, candidates: Iterable[Move] = (), square: str | None = None
    ) -> None:
        self.reason = reason
        self.candidates = tuple(candidates)
        self.square = square
        super().__init__(reason, self.candidates, square)

    def __str__(self) -> str:
        return self.reason.replace("-", " ") + (f" ({self.square})" if self.square else "")


class InvalidMove(MoveError):
    """The text is not a move on this board."""


class IllegalMove(MoveError):
    """The rules forbid the move here."""


class AmbiguousMove(MoveError):
    """The text fits several moves."""


class TooComplex(ValueError):
    """A capture search passed its limit of work."""

    def __str__(self) -> str:
        return "too complex"


class FenFault(StrEnum):
    UNREADABLE = "unreadable"
    NO_SUCH_SQUARE = "no-such-square"
    SQUARE_USED_TWICE = "square-used-twice"
    UNCROWNED_MAN = "uncrowned-man"
    TOO_MANY_PIECES = "too-many-pieces"
    RANGE_OR_LIST = "range-or-list"
    EMPTY_BOARD = "empty-board"
    TOO_COMPLEX = "too-complex"


class FenError(ValueError):
    def __init__(self, reason: FenFault, detail: str = "") -> None:
        self.reason = reason
        self.detail = detail
        super().__init__(reason, detail)

    def __str__(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"bad FEN: {self.reason.replace('-', ' ')}{detail}"
