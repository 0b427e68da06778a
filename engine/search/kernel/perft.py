"""Counts move sequences, to check the kernel's generator against the rules."""

from engine.search.kernel.jit import INT, compiled
from engine.search.kernel.layout import RULES_TYPE, WORK_TYPE, Rules, Work
from engine.search.kernel.moves import (
    hunters,
    list_captures,
    list_moves,
    list_steps,
    men_steps,
    play,
)


@compiled(inline=True)
def _count_moves(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    able = hunters(rules, own, enemy, kings, side)
    if able:
        return list_captures(rules, work, 0, own, enemy, kings, side, able)
    if own & kings:
        return list_steps(rules, work, 0, own, enemy, kings, side)
    return men_steps(rules, own, rules.board & ~(own | enemy), side)


@compiled(RULES_TYPE, WORK_TYPE, *[INT] * 5)
def perft(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int, depth: int) -> int:
    listed = list_moves(rules, work, depth, own, enemy, kings, side)
    if depth == 1:
        return listed
    total = 0
    for index in range(listed):
        a, b, k = play(own, enemy, kings, work.code[depth, index], work.taken[depth, index])
        if depth == 2:
            total += _count_moves(rules, work, a, b, k, 1 - side)
        else:
            total += perft(rules, work, a, b, k, 1 - side, depth - 1)
    return total
