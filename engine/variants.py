"""The variants: each is a record of rules, read by the one move generator."""

from dataclasses import dataclass
from enum import Enum, auto

from engine import draws
from engine.board import Board, Color
from engine.position import Move, Position


class Priority(Enum):
    """A test that decides between captures. A variant lists them from the most binding."""

    MOST_PIECES = auto()
    MOST_VALUE = auto()  # n kings are worth more than 2n-1 men and less than 2n
    WITH_KING = auto()
    MOST_KINGS = auto()
    EARLIEST_KINGS = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Variant:
    name: str
    board: Board
    game_type: str  # the PDN 3.0 GameType tag
    limits: tuple[draws.Limit, ...]
    first: Color = Color.WHITE
    men_capture_backward: bool = True
    men_capture_kings: bool = True
    flying_kings: bool = True
    orthogonal_captures: bool = False
    crowns_in_passing: bool = False  # a man crowned in mid-capture goes on as a king
    priorities: tuple[Priority, ...] = ()
    giveaway: bool = False  # having no move wins
    king_move_limit: int | None = None  # quiet moves in a row by one king, while its side has men
    repetitions: int | None = 3
    algebraic: bool = False
    capture_sign: str = "x"
    win_points: int = 1  # a win is written 1-0 or 2-0

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @property
    def start(self) -> Position:
        size = self.board.size
        depth = size // 2 - 1
        return Position(
            self.board.rows(size - depth, size), self.board.rows(0, depth), 0, self.first
        )

    @property
    def men(self) -> int:
        """How many men each side starts with."""
        return self.start.white.bit_count()

    def label(self, square: int) -> str:
        return self.board.names[square] if self.algebraic else str(square)

    def write(self, move: Move) -> str:
        """A move in this variant's notation, with every landing square."""
        return (self.capture_sign if move.captured else "-").join(map(self.label, move.path))


ENGLISH = Variant(
    "english",
    Board(8),
    game_type="21",
    limits=(draws.no_progress(80),),  # WCDF 1.32
    first=Color.BLACK,
    men_capture_backward=False,  # WCDF 1.17-1.20
    flying_kings=False,
)
INTERNATIONAL = Variant(
    "international",
    Board(10),
    game_type="20",
    limits=draws.FMJD,
    priorities=(Priority.MOST_PIECES,),  # FMJD 4.13
    win_points=2,
)

VARIANTS = {variant.name: variant for variant in (ENGLISH, INTERNATIONAL)}


def variant_named(name: str) -> Variant:
    if name not in VARIANTS:
        raise ValueError(f"unknown variant {name!r}: choose from {', '.join(VARIANTS)}")
    return VARIANTS[name]
