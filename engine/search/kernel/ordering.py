"""Tries the likeliest moves first: the table's, then those that have often refuted others."""

from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import Work

CERTAIN = 4096  # history is a running success rate, from -CERTAIN to CERTAIN
FORGETTING = 5


@compiled(inline=True)
def rank_moves(work: Work, ply: int, listed: int, side: int, favourite: int) -> None:
    for index in range(listed):
        code = work.code[ply, index]
        work.rank[ply, index] = 2 * CERTAIN if code == favourite else work.history[side, code]


@compiled(inline=True)
def next_move(work: Work, ply: int, index: int, listed: int) -> tuple[int, int]:
    """Swap the best remaining move into place `index`, and return it."""
    best = index
    for other in range(index + 1, listed):
        if work.rank[ply, other] > work.rank[ply, best]:
            best = other
    code, taken = work.code[ply, best], work.taken[ply, best]
    work.code[ply, best], work.taken[ply, best] = work.code[ply, index], work.taken[ply, index]
    work.rank[ply, best] = work.rank[ply, index]
    work.code[ply, index] = code
    return code, taken


@compiled(inline=True)
def reward(work: Work, ply: int, side: int, index: int) -> None:
    """The move at `index` refuted the position, and those before it did not."""
    for tried in range(index + 1):
        code, goal = work.code[ply, tried], CERTAIN if tried == index else -CERTAIN
        work.history[side, code] += (goal - work.history[side, code]) >> FORGETTING
