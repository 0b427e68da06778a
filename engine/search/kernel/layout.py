"""The two records that the kernel works on. Records pass by pointer, where arrays would not."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

MAX_PLY = 128
MAX_MOVES = 256
MAX_PAST = 128  # positions before the root that may be repeated
TABLE_SIZE = 1 << 20
SQUARES = 80  # bits of the largest board, with its padding
END_SHIFT, CROWN_SHIFT, SQUARE_MASK = 7, 14, 127  # a move's code: start, end and promotion

WIN = 30_000  # less the plies that it takes
KNOWN = 20_000  # a win by the endgame tables, less the plies to reach them
DECIDED = KNOWN - 1000
MAN = 100

# The network: its layers' sizes, and the integers that stand for 1 in each.
KINDS = 4  # our men, their men, our kings, their kings
FIRST, SECOND = 512, 16  # powers of two, which LLVM does not pad
FULL, PRODUCT_SHIFT, SECOND_UNIT, HIDDEN_SHIFT, OUTPUT_SHIFT = 255, 2, 512, 13, 14

TABLE_PIECES = 5  # the most that an endgame table holds


class Tuning(NamedTuple):
    """The search's settings. `bench.match` tries others."""

    probe_depth: int = 3
    probe_margin: int = 10  # a shallow search this far above beta, per ply, cuts a node
    probe_share: int = 40  # of the depth, in percent
    futility_depth: int = 3
    futility: int = 25  # and so does the evaluation, when nothing can be taken
    late_depth: int = 2
    late: int = 4  # quiet moves tried, per ply
    window: int = 20  # around the last iteration's score
    forgetting: int = 5  # a move's history moves 1/2**n of the way at each result


@cache
def rules(words: int) -> np.dtype[np.void]:
    """The record type that describes a variant. A bitboard takes `words` words: see `bits.get`."""
    return np.dtype(
        [
            ("first", "i2", (KINDS * SQUARES + 1, FIRST)),  # by kind and square, then the biases
            ("second", "i2", (FIRST // 4, SECOND, 2)),  # by pair of inputs
            ("last", "i4", (2, SECOND)),
            ("network", "i8"),  # names the weights; 0 counts material and advancement instead
            ("worth", "i8", 2),  # of a man and of a king
            ("board", "i8", (1, words)),
            ("near", "i8"),  # the two diagonal shifts
            ("far", "i8"),
            ("directions", "i8"),  # of capture
            ("steps", "i8", 8),  # as rotations: two up the board, two down, four orthogonal
            ("landing", "i8", (8, words)),  # where each step can end
            ("crown_row", "i8", (2, words)),
            ("long_diagonal", "i8", (1, words)),
            ("men_capture_backward", "i8"),
            ("men_capture_kings", "i8"),
            ("flying_kings", "i8"),
            ("crowns_in_passing", "i8"),
            ("giveaway", "i8"),
            ("merit", "i8", 4),  # of a victim, a capture by a king, a king taken, and their order
            ("no_progress", "i8"),  # plies of king moves that draw
            ("last_bit", "i8"),
            ("spare_bits", "i8"),  # above the board
            ("row", "i8", SQUARES),
            ("column", "i8", SQUARES),
            ("advance", "i8", SQUARES),  # the bonus for a man, without a network
            ("tuning", [(name, "i8") for name in Tuning._fields]),
            ("item", "i8", (2, 64)),  # the number of a king, and of a man, on each square
            ("choose", "i8", (TABLE_PIECES + 1, 128)),  # binomials, by how many and from how many
            ("items", "i8"),
            ("table_at", "i8", (TABLE_PIECES, TABLE_PIECES)),  # by the pieces of each side
            ("allowance", "i8", (TABLE_PIECES,) * KINDS),  # plies to a draw, by the material
            ("runs_on", "i1", (TABLE_PIECES,) * KINDS),  # whether no move restarts that count
        ],
        align=True,
    )


@cache
def work(words: int) -> np.dtype[np.void]:
    """The record type that holds one search's memory."""
    return np.dtype(
        [
            ("table", "i8", (TABLE_SIZE, 2)),
            ("sums", "i2", (2, FIRST)),  # the first layer, as each side last saw the board
            ("scratch", "i2", FIRST // 2),
            ("seen", "i8", (2 * KINDS, words)),
            ("network", "i8"),  # whose sums they are
            ("stop", "i8"),  # another thread may set it
            ("nodes", "i8"),
            ("node_limit", "i8"),
            ("salt", "i8"),  # mixed into every key: changing it empties the table
            ("age", "i8"),
            ("noise", "i8"),
            ("endings", "i8"),  # the address of the endgame tables
            ("known_pieces", "i8"),  # the most that they hold; 0 without them
            ("root", "i8", (3, words)),  # our pieces, theirs, and the kings
            ("side", "i8"),
            ("calm", "i8"),
            ("depth", "i8"),  # of the last finished iteration
            ("best_code", "i8"),
            ("best_taken", "i8", (1, words)),
            ("best_merit", "i8"),
            ("jumps", "i8"),
            ("keys", "i8", MAX_PAST + MAX_PLY + 1),  # the root is at MAX_PAST
            ("listed", "i8", MAX_PLY + 1),
            ("code", "i8", (MAX_PLY + 1) * MAX_MOVES),
            ("taken", "i8", ((MAX_PLY + 1) * MAX_MOVES, words)),
            ("rank", "i8", (MAX_PLY + 1) * MAX_MOVES),
            ("history", "i2", (2, 2 << CROWN_SHIFT)),
        ],
        align=True,
    )


Rules = Any
Work = Any


def blank(kind: np.dtype[np.void]) -> Any:
    """A record of zeros that starts on a cache line, as the network's rows should."""
    memory = np.zeros(kind.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + kind.itemsize].view(kind)[0]
