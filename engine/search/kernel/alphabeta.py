"""Iterative deepening over a principal-variation search."""

from engine.search.kernel import table
from engine.search.kernel.evaluation import evaluate
from engine.search.kernel.jit import INT, compiled
from engine.search.kernel.layout import (
    DECIDED,
    MAX_PAST,
    MAX_PLY,
    RULES_TYPE,
    WIN,
    WORK_TYPE,
    Rules,
    Work,
)
from engine.search.kernel.moves import SQUARE_MASK, hunters, list_moves, men_steps, play
from engine.search.kernel.ordering import next_move, rank_moves, reward

PROBE_DEPTH, PROBE_MARGIN = 3, 10  # a shallow search this far above beta, per ply, cuts a node
REDUCE_DEPTH = 2
WINDOW = 20


@compiled(inline=True)
def _no_move(rules: Rules, ply: int) -> int:
    return WIN - ply if rules.giveaway else ply - WIN


@compiled(inline=True)
def _static(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    """The evaluation, blurred for the weaker levels: always alike for the same position."""
    score = evaluate(rules, work, own, enemy, kings, side)
    if work.noise:
        score += table.key_of(work, own, enemy, kings, side) % (2 * work.noise + 1) - work.noise
    return score


@compiled(RULES_TYPE, WORK_TYPE, *[INT] * 8)
def _quiesce(
    rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int,
    ply: int, alpha: int, beta: int, may_parry: int,
) -> int:  # fmt: skip
    """Play out the captures, and once in a line answer a threatened one, before evaluating."""
    work.nodes += 1
    if ply >= MAX_PLY:
        return _static(rules, work, own, enemy, kings, side)
    if not hunters(rules, own, enemy, kings, side):
        if may_parry and hunters(rules, enemy, own, kings, 1 - side):
            may_parry = 0
        elif own & kings or men_steps(rules, own, rules.board & ~(own | enemy), side):
            return _static(rules, work, own, enemy, kings, side)
    best, listed = -WIN, list_moves(rules, work, ply, own, enemy, kings, side)
    for index in range(listed):
        a, b, k = play(own, enemy, kings, work.code[ply, index], work.taken[ply, index])
        floor = max(alpha, best)
        best = max(
            best, -_quiesce(rules, work, a, b, k, 1 - side, ply + 1, -beta, -floor, may_parry)
        )
        if best >= beta:
            break
    return best if listed else _no_move(rules, ply)


@compiled(inline=True)
def _repeats(work: Work, key: int, ply: int, plies_back: int) -> bool:
    here = MAX_PAST + ply
    work.keys[here] = key
    back = 4
    while back <= min(plies_back, here) and work.keys[here - back] != key:
        back += 2
    return back <= min(plies_back, here)


@compiled(inline=True)
def _settles(bound: int, score: int, alpha: int, beta: int) -> bool:
    return bool(
        (bound & table.AT_LEAST and score >= beta) or (bound & table.AT_MOST and score <= alpha)
    )


@compiled(inline=True)
def _reduction(depth: int, index: int, taken: int, main_line: bool) -> int:
    """Late quiet moves are rarely best, so they get a shallower look first."""
    if taken or depth < REDUCE_DEPTH or index < (3 if main_line else 1):
        return 0
    return 2 if index >= 4 and depth >= 4 and not main_line else 1


@compiled(inline=True)
def calm_after(calm: int, kings: int, code: int, taken: int) -> int:
    """The count of plies in which only kings moved, and nothing was taken."""
    return calm + 1 if not taken and kings >> (code & SQUARE_MASK) & 1 else 0


@compiled(RULES_TYPE, WORK_TYPE, *[INT] * 9)
def _search(  # noqa: C901 (numba cannot cache functions that call each other, so this stays whole)
    rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int,
    ply: int, alpha: int, beta: int, depth: int, calm: int,
) -> int:  # fmt: skip
    key = table.key_of(work, own, enemy, kings, side)
    if (_repeats(work, key, ply, calm) or calm >= rules.no_progress) and ply:
        return 0
    if depth <= 0 or ply >= MAX_PLY:
        return _quiesce(rules, work, own, enemy, kings, side, ply, alpha, beta, 1)
    work.nodes += 1
    if work.nodes >= work.node_limit:
        work.stop = 1
    main_line = beta - alpha > 1
    known, known_depth, bound, favourite = table.probe(work, key, ply)
    if not main_line:
        if known_depth >= depth and _settles(bound, known, alpha, beta):
            return known
        if depth >= PROBE_DEPTH and abs(beta) < DECIDED:
            high, shallow = beta + PROBE_MARGIN * depth, depth * 2 // 5
            score = _search(
                rules, work, own, enemy, kings, side, ply, high - 1, high, shallow, calm
            )
            if score >= high:
                return score if score > DECIDED else score - PROBE_MARGIN * depth

    listed = list_moves(rules, work, ply, own, enemy, kings, side)
    if not listed:
        return _no_move(rules, ply)
    rank_moves(work, ply, listed, side, favourite)
    deeper = depth if listed == 1 else depth - 1  # a forced move costs no depth
    best, foe, on = -WIN, 1 - side, ply + 1
    for index in range(listed):
        code, taken = next_move(work, ply, index, listed)
        a, b, k = play(own, enemy, kings, code, taken)
        floor, still = max(alpha, best), calm_after(calm, kings, code, taken)
        cut = _reduction(depth, index, taken, main_line)
        scout = index > 0 and (main_line or cut > 0)
        score = 0
        if scout:
            score = -_search(rules, work, a, b, k, foe, on, -floor - 1, -floor, deeper - cut, still)
        if not scout or score > floor:
            score = -_search(rules, work, a, b, k, foe, on, -beta, -floor, deeper, still)
        if work.stop and work.depth:  # the first iteration always finishes
            return 0
        best = max(best, score)
        if score > floor:
            favourite = code
            if not ply:
                work.best_code, work.best_taken = code, taken
        if score >= beta:
            if listed > 1:
                reward(work, ply, side, index)
            break
    bound = (table.AT_LEAST if best > alpha else 0) | (table.AT_MOST if best < beta else 0)
    table.store(work, key, ply, best, depth, bound, favourite)
    return best


@compiled(RULES_TYPE, WORK_TYPE, *[INT] * 6)
def deepen(
    rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int, calm: int, limit: int
) -> int:
    """Search ever deeper until stopped. Returns the score, and leaves the move in `work`."""
    work.nodes = work.depth = score = 0
    for depth in range(1, limit + 1):
        window = WINDOW if depth > 3 else 2 * WIN
        while True:
            low, high = max(score - window, -WIN - 1), min(score + window, WIN + 1)
            found = _search(rules, work, own, enemy, kings, side, 0, low, high, depth, calm)
            if work.stop and work.depth:
                return score
            if low < found < high:
                break
            window *= 4
        score, work.depth = found, depth
        if 2 * (WIN - abs(score)) < depth:  # well past the end, even for reduced lines
            break
    return score
