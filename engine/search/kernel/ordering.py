"""Tries the likeliest moves first: the table's, then those that have often refuted others."""

from engine.search.kernel.bits import get, put
from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import MAX_MOVES, Rules, Work

CERTAIN = 4096  # history is a running success rate, from -CERTAIN to CERTAIN


@compiled(inline=True)
def rank_moves(work: Work, ply: int, listed: int, side: int, favourite: int) -> None:
    for slot in range(ply * MAX_MOVES, ply * MAX_MOVES + listed):
        code = work.code[slot]
        work.rank[slot] = 2 * CERTAIN if code == favourite else work.history[side, code]


@compiled(inline=True)
def next_move(work: Work, ply: int, index: int, listed: int) -> tuple[int, int]:
    """Swap the best remaining move into place `index`, and return it."""
    best = slot = ply * MAX_MOVES + index
    for other in range(slot + 1, ply * MAX_MOVES + listed):
        if work.rank[other] > work.rank[best]:
            best = other
    code, taken = work.code[best], get(work.taken, best)
    work.code[best], work.code[slot] = work.code[slot], code
    work.rank[best], work.rank[slot] = work.rank[slot], work.rank[best]
    put(work.taken, best, get(work.taken, slot))
    put(work.taken, slot, taken)
    return code, taken


@compiled(inline=True)
def reward(rules: Rules, work: Work, ply: int, side: int, index: int) -> None:
    """Raise the history of the refuting move at `index`, and lower that of those before it."""
    for tried in range(index + 1):
        code, goal = work.code[ply * MAX_MOVES + tried], CERTAIN if tried == index else -CERTAIN
        work.history[side, code] += (goal - work.history[side, code]) >> rules.tuning.forgetting
