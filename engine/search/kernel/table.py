"""Position keys and the transposition table.

A position has two slots: one keeps the deepest result of this search, the other the latest.
"""

from engine.search.kernel.bits import fold, prefetch, rotate
from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import DECIDED, TABLE_SIZE, Work
from engine.search.kernel.moves import root

AT_LEAST, AT_MOST = 1, 2  # an exact score is both
NO_MOVE = -1
ODD_A, ODD_B, ODD_C = 0x1E3779B97F4A7C15, 0x3F58476D1CE4E5B9, 0x14D049BB133111EB
BOUND_SHIFT, DEPTH_SHIFT, AGE_SHIFT, SCORE_SHIFT = 16, 18, 26, 32


@compiled(inline=True)
def _mix(bits: int, odd: int) -> int:
    bits *= odd
    return bits ^ bits >> 29


@compiled(inline=True)
def key_of(own: int, enemy: int, kings: int, side: int) -> int:
    parts = _mix(fold(own), ODD_A) + rotate(_mix(fold(enemy), ODD_B), 21)
    return _mix(_mix(parts + rotate(_mix(fold(kings) * 2 + side, ODD_C), 43), ODD_B), ODD_C)


@compiled()
def root_key(work: Work) -> int:
    own, enemy, kings, side = root(work)
    return key_of(own, enemy, kings, side)


@compiled(inline=True)
def _shifted(score: int, plies: int) -> int:
    """Move a win's distance by some plies: it is stored from its position, not from the root."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


@compiled(inline=True)
def store(work: Work, key: int, ply: int, score: int, depth: int, bound: int, code: int) -> None:
    slot, age = key & (TABLE_SIZE - 2), work.age & 63
    kept = work.table[slot, 1]
    if work.table[slot, 0] != key and kept >> AGE_SHIFT & 63 == age:
        slot += kept >> DEPTH_SHIFT & 0xFF > depth
    details = age << AGE_SHIFT | depth << DEPTH_SHIFT | bound << BOUND_SHIFT | code + 1
    work.table[slot, 0], work.table[slot, 1] = key, _shifted(score, ply) << SCORE_SHIFT | details


@compiled(inline=True)
def expect(work: Work, key: int) -> None:
    """Prefetch a position's slot: waiting for memory is much of a search's time."""
    prefetch(work.table, 2 * (key & (TABLE_SIZE - 2)))


@compiled(inline=True)
def probe(work: Work, key: int, ply: int) -> tuple[int, int, int, int]:
    """The stored score, depth, bound and move; no bound if the position is not there."""
    slot = key & (TABLE_SIZE - 2)
    slot += work.table[slot, 0] != key
    if work.table[slot, 0] != key:
        return 0, 0, 0, NO_MOVE
    entry = work.table[slot, 1]
    score, depth = _shifted(entry >> SCORE_SHIFT, -ply), entry >> DEPTH_SHIFT & 0xFF
    return score, depth, entry >> BOUND_SHIFT & 3, (entry & 0xFFFF) - 1
