"""The two records that the kernel works on. Records pass by pointer, where arrays would not."""

from typing import Any

import numpy as np

from engine.search.kernel.jit import type_of

MAX_PLY = 128
MAX_MOVES = 256
MAX_PAST = 128  # positions before the root that may be repeated
TABLE_SIZE = 1 << 20

WIN = 30_000  # less the plies that it takes
DECIDED = WIN - 1000
MAN = 100

# A pattern is the men in a window of 4 by 4 cells: 8 squares, each empty, ours or theirs.
PATTERN_STATES = 3**8
MAX_WINDOWS = 16
MAX_FEATURES = 96
# Where each kind of feature starts among the weights.
TEMPO, MEN, KINGS, FIRST_KING, KING_FREEDOM, BALANCE, STEPS = range(7)
OWN_KING_AT, ENEMY_KING_AT, PATTERNS = 8, 72, 136
WEIGHT_COUNT = PATTERNS + MAX_WINDOWS * PATTERN_STATES
WEIGHT_UNIT = 4  # weights are kept finer than scores

RULES = np.dtype(
    [
        ("board", "i8"),
        ("near", "i8"),  # the two diagonal shifts
        ("far", "i8"),
        ("steps", "i8", 4),  # as rotations: two up the board, then two down
        ("crown_row", "i8", 2),
        ("men_capture_backward", "i8"),
        ("men_capture_kings", "i8"),
        ("flying_kings", "i8"),
        ("crowns_in_passing", "i8"),
        ("giveaway", "i8"),
        ("merit", "i8", 4),  # the worth of each Priority that diagonal variants use
        ("no_progress", "i8"),  # plies of king moves that draw
        ("pieces", "i8"),  # at the start, of both sides
        ("spare_bits", "i8"),  # above the board, in a word
        ("long_diagonal", "i8"),
        ("row", "i8", 64),
        ("column", "i8", 64),
        ("advance", "i8", 64),  # the general evaluation's bonus for a man
        ("wings", "i8", 2),
        ("windows", "i8"),  # 0 selects the general evaluation
        ("window_at", "i8", MAX_WINDOWS),
        ("window_mask", "i8"),
        ("ternary", "i2", 1 << 18),  # a window's bits, read as digits in base 3
        ("weights", "i2", (WEIGHT_COUNT, 2)),  # for a full board, and for an empty one
    ],
    align=True,
)

WORK = np.dtype(
    [
        ("stop", "i8"),  # another thread may set it
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("salt", "i8"),  # mixed into every key: changing it empties the table
        ("noise", "i8"),
        ("depth", "i8"),  # of the last finished iteration
        ("best_code", "i8"),
        ("best_taken", "i8"),
        ("best_merit", "i8"),
        ("keys", "i8", MAX_PAST + MAX_PLY + 1),  # the root is at MAX_PAST
        ("listed", "i8", MAX_PLY + 1),
        ("code", "i8", (MAX_PLY + 1, MAX_MOVES)),  # start, end and promotion
        ("taken", "i8", (MAX_PLY + 1, MAX_MOVES)),
        ("rank", "i8", (MAX_PLY + 1, MAX_MOVES)),
        ("history", "i4", (2, 1 << 13)),
        ("feature", "i8", MAX_FEATURES),
        ("amount", "i8", MAX_FEATURES),
        ("table", "i8", (TABLE_SIZE, 2)),
    ],
    align=True,
)

Rules = Any
Work = Any
RULES_TYPE, WORK_TYPE = type_of(RULES), type_of(WORK)
