"""Position keys and the transposition table."""

from engine.search.kernel.jit import compiled, rotate
from engine.search.kernel.layout import DECIDED, TABLE_SIZE, Work

AT_LEAST, AT_MOST = 1, 2  # an exact score is both
NO_MOVE = -1
ODD_A, ODD_B, ODD_C = 0x1E3779B97F4A7C15, 0x3F58476D1CE4E5B9, 0x14D049BB133111EB


@compiled(inline=True)
def _mix(bits: int, odd: int) -> int:
    bits *= odd
    return bits ^ bits >> 29


@compiled(inline=True)
def key_of(work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    parts = _mix(own ^ work.salt, ODD_A) + rotate(_mix(enemy, ODD_B), 21)
    return _mix(_mix(parts + rotate(_mix(kings * 2 + side, ODD_C), 43), ODD_B), ODD_C)


@compiled(inline=True)
def _shifted(score: int, plies: int) -> int:
    """A win is stored as a distance from its own position, not from the root."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


@compiled(inline=True)
def store(work: Work, key: int, ply: int, score: int, depth: int, bound: int, code: int) -> None:
    slot = key & (TABLE_SIZE - 1)
    work.table[slot, 0] = key
    work.table[slot, 1] = _shifted(score, ply) << 32 | depth << 18 | bound << 16 | code + 1


@compiled(inline=True)
def probe(work: Work, key: int, ply: int) -> tuple[int, int, int, int]:
    """The stored score, depth, bound and move; no bound if the position is not there."""
    slot = key & (TABLE_SIZE - 1)
    if work.table[slot, 0] != key:
        return 0, 0, 0, NO_MOVE
    entry = work.table[slot, 1]
    return _shifted(entry >> 32, -ply), entry >> 18 & 0xFF, entry >> 16 & 3, (entry & 0xFFFF) - 1
