"""Solves an endgame table backward from its ends, one placement of the men at a time.

A man's move or a capture leads to a position already solved, so only kings' steps are undone.
"""

import numpy as np

from engine.search.kernel.bits import count, get
from engine.search.kernel.endings import LOST, look_up, place
from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import SQUARE_MASK, Rules, Work
from engine.search.kernel.moves import hunters, list_moves, play, step, turned, vacant

NEVER = 1000


@compiled(inline=True)
def _material(own: int, enemy: int, kings: int) -> tuple[int, int, int, int]:
    return count(own & ~kings), count(enemy & ~kings), count(own & kings), count(enemy & kings)


@compiled(inline=True)
def _plies(value: int) -> int:
    return value if value > 0 else LOST - value


@compiled()
def _judge(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    """The value that follows from what is known so far of the positions one move on."""
    material, quickest, longest = _material(own, enemy, kings), NEVER, 0
    for slot in range(list_moves(rules, work, 0, own, enemy, kings, side)):
        code, taken = work.code[slot], get(work.taken, slot)
        a, b, k = play(own, enemy, kings, code, taken)
        value = look_up(rules, work, a, b, k, 1 - side)
        king_step = not taken and kings >> (code & SQUARE_MASK) & 1
        counts_on = king_step or (rules.runs_on[material] and rules.runs_on[_material(a, b, k)])
        plies = 1 + _plies(value) if counts_on else 1
        if value < 0:
            quickest = min(quickest, plies)
        longest = max(longest, plies if value > 0 else NEVER)
    if quickest <= rules.allowance[material]:
        return quickest
    return LOST - longest if longest <= rules.allowance[material] else 0


@compiled(inline=True)
def _undo_steps(
    rules: Rules, work: Work, table: np.ndarray, own: int, enemy: int, kings: int, value: int
) -> int:
    """Judge again each position that leads here by a king's step. Returns the longest found."""
    empty, waiting, plies, longest = vacant(rules, own, enemy), enemy & kings, _plies(value) + 1, 0
    while waiting:
        king = waiting & -waiting
        waiting ^= king
        for way in range(4):
            origin = step(rules, king, way) & empty
            while origin:
                mover, crowned = enemy ^ king ^ origin, kings ^ king ^ origin
                at = place(rules, mover, own, crowned, 1)
                settled = table[at] and (_plies(table[at]) <= plies or min(table[at], value) > 0)
                if not settled and not hunters(rules, mover, own, crowned, 1):
                    table[at] = plies if value < 0 else _judge(rules, work, mover, own, crowned, 1)
                    longest = max(longest, _plies(table[at]))
                origin = step(rules, origin, way) & empty if rules.flying_kings else 0
    return longest


@compiled()
def _sweep(
    rules: Rules, work: Work, table: np.ndarray, ours: np.ndarray, theirs: np.ndarray, plies: int
) -> int:
    """Work back from the positions decided in this many plies; with -1, judge them all first.

    A side's row holds its size, its number, its pieces and its kings. Returns the longest found.
    """
    first, longest = rules.table_at[ours[0, 0], theirs[0, 0]], 0
    size = ours[0, 0] + theirs[0, 0]
    for us in range(len(ours)):
        row = first + ours[us, 1] * rules.choose[theirs[0, 0], rules.items] + theirs[0, 1]
        for them in range(len(theirs)):
            value = table[row + them]
            if plies >= 0 and not (value and _plies(value) == plies):
                continue
            own, enemy = ours[us, 2], turned(rules, theirs[them, 2])
            kings = ours[us, 3] | turned(rules, theirs[them, 3])
            if plies >= 0:
                if plies < rules.allowance[_material(own, enemy, kings)]:
                    found = _undo_steps(rules, work, table, own, enemy, kings, value)
                    longest = max(longest, found)
            elif count(own | enemy) == size:  # or else two of them share a square
                table[row + them] = _judge(rules, work, own, enemy, kings, 0)
                longest = max(longest, _plies(table[row + them]))
    return longest


@compiled()
def solve(
    rules: Rules, work: Work, table: np.ndarray, sides: np.ndarray,
    run: np.ndarray, runs: np.ndarray,
) -> None:  # fmt: skip
    """Solve one run of sides against each of `runs` in turn, with either to move."""
    ours = sides[run[0] : run[1]]
    for start, stop in runs:
        theirs, plies, longest = sides[start:stop], -1, 0
        while plies <= longest:
            longest = max(longest, _sweep(rules, work, table, ours, theirs, plies))
            longest = max(longest, _sweep(rules, work, table, theirs, ours, plies))
            plies += 1
