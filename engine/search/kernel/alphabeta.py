"""Iterative deepening over a principal-variation search."""

from engine.search.kernel import table
from engine.search.kernel.bits import count, get, put
from engine.search.kernel.endings import look_up
from engine.search.kernel.evaluation import adopt, evaluate
from engine.search.kernel.jit import BITS, INT, RULES, WORK, compiled
from engine.search.kernel.layout import (
    DECIDED,
    KNOWN,
    MAX_MOVES,
    MAX_PAST,
    MAX_PLY,
    SQUARE_MASK,
    WIN,
    Rules,
    Work,
)
from engine.search.kernel.moves import hunters, list_moves, men_steps, play, root, vacant
from engine.search.kernel.ordering import next_move, rank_moves, reward


@compiled(inline=True)
def _no_move(rules: Rules, ply: int) -> int:
    return WIN - ply if rules.giveaway else ply - WIN


@compiled(inline=True)
def _in_tables(work: Work, own: int, enemy: int) -> bool:
    return bool(count(own | enemy) <= work.known_pieces and own)


@compiled(inline=True)
def _known(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int, ply: int) -> int:
    """The tables' score for a position.

    The search only enters the tables by a capture, so no draw rule has begun to count.
    """
    value = look_up(rules, work, own, enemy, kings, side)
    return KNOWN - ply if value > 0 else ply - KNOWN if value else 0


@compiled(inline=True)
def _static(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    """The evaluation, blurred for the weaker levels: always alike for the same position."""
    score = evaluate(rules, work, own, enemy, kings, side)
    if work.noise:
        score += (table.key_of(own, enemy, kings, side) ^ work.salt) % (
            2 * work.noise + 1
        ) - work.noise
    return score


@compiled(RULES, WORK, *[BITS] * 3, *[INT] * 4)
def _quiesce(
    rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int,
    ply: int, alpha: int, beta: int,
) -> int:  # fmt: skip
    """Play out the captures before evaluating."""
    work.nodes += 1
    if _in_tables(work, own, enemy):
        return _known(rules, work, own, enemy, kings, side, ply)
    if ply >= MAX_PLY or (work.stop and work.depth):
        return _static(rules, work, own, enemy, kings, side)
    if not hunters(rules, own, enemy, kings, side) and (
        own & kings or men_steps(rules, own, vacant(rules, own, enemy), side)
    ):
        return _static(rules, work, own, enemy, kings, side)
    best, listed = -WIN, list_moves(rules, work, ply, own, enemy, kings, side)
    for slot in range(ply * MAX_MOVES, ply * MAX_MOVES + listed):
        a, b, k = play(own, enemy, kings, work.code[slot], get(work.taken, slot))
        floor = max(alpha, best)
        best = max(best, -_quiesce(rules, work, a, b, k, 1 - side, ply + 1, -beta, -floor))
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
    """The plies by which a move's first search is shortened: late quiet moves are rarely best."""
    if taken or depth < 2 or index < (3 if main_line else 1):
        return 0
    return 2 if index >= 4 and depth >= 4 and not main_line else 1


@compiled(inline=True)
def _peaceful(rules: Rules, own: int, enemy: int, kings: int, side: int) -> bool:
    return not (
        hunters(rules, own, enemy, kings, side) or hunters(rules, enemy, own, kings, 1 - side)
    )


@compiled(inline=True)
def _expect_children(
    work: Work, ply: int, listed: int, own: int, enemy: int, kings: int, foe: int
) -> None:
    for slot in range(ply * MAX_MOVES, ply * MAX_MOVES + listed):
        a, b, k = play(own, enemy, kings, work.code[slot], get(work.taken, slot))
        table.expect(work, table.key_of(a, b, k, foe) ^ work.salt)


@compiled(inline=True)
def calm_after(calm: int, kings: int, code: int, taken: int) -> int:
    """The count of plies in which only kings moved, and nothing was taken."""
    return calm + 1 if not taken and kings >> (code & SQUARE_MASK) & 1 else 0


@compiled(RULES, WORK, *[BITS] * 3, *[INT] * 6)
def _search(  # noqa: C901 (numba cannot cache functions that call each other, so this stays whole)
    rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int,
    ply: int, alpha: int, beta: int, depth: int, calm: int,
) -> int:  # fmt: skip
    tuning = rules.tuning
    key = table.key_of(own, enemy, kings, side)
    if (_repeats(work, key, ply, calm) or calm >= rules.no_progress) and ply:
        return 0
    if depth <= 0 or ply >= MAX_PLY or (ply and _in_tables(work, own, enemy)):
        return _quiesce(rules, work, own, enemy, kings, side, ply, alpha, beta)
    work.nodes += 1
    if work.nodes >= work.node_limit:
        work.stop = 1
    main_line = beta - alpha > 1
    key ^= work.salt
    known, known_depth, bound, favourite = table.probe(work, key, ply)
    if not main_line and known_depth >= depth and _settles(bound, known, alpha, beta):
        return known
    if not main_line and abs(beta) < DECIDED:  # a position far above beta needs no full search
        if depth <= tuning.futility_depth and _peaceful(rules, own, enemy, kings, side):
            score = _static(rules, work, own, enemy, kings, side) - int(tuning.futility) * depth
            if score >= beta:
                return score
        if depth >= tuning.probe_depth:
            margin = tuning.probe_margin * depth
            high, shallow = beta + margin, depth * tuning.probe_share // 100
            score = _search(
                rules, work, own, enemy, kings, side, ply, high - 1, high, shallow, calm
            )
            if score >= high:
                return score if score > DECIDED else score - margin

    if ply:
        listed = list_moves(rules, work, ply, own, enemy, kings, side)
    else:
        listed, favourite = work.listed[0], work.best_code if work.depth else favourite
    if not listed:
        return _no_move(rules, ply)
    rank_moves(work, ply, listed, side, favourite)
    deeper = depth if listed == 1 else depth - 1  # a forced move costs no depth
    best, foe, on = -WIN, 1 - side, ply + 1
    if deeper > 0:
        _expect_children(work, ply, listed, own, enemy, kings, foe)
    for index in range(listed):
        code, taken = next_move(work, ply, index, listed)
        a, b, k = play(own, enemy, kings, code, taken)
        late = depth <= tuning.late_depth and index >= tuning.late * depth and not main_line
        if late and not taken and best > -DECIDED and not hunters(rules, a, b, k, foe):
            continue  # near the leaves, only a sacrifice is worth trying so late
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
                work.best_code = code
                put(work.best_taken, 0, taken)
        if score >= beta:
            if listed > 1:
                reward(rules, work, ply, side, index)
            break
    if ply:  # the root may have been given only some of its moves
        bound = (table.AT_LEAST if best > alpha else 0) | (table.AT_MOST if best < beta else 0)
        table.store(work, key, ply, best, depth, bound, favourite)
    return best


@compiled()
def deepen(rules: Rules, work: Work, limit: int) -> int:
    """Search the root's listed moves ever deeper. Returns the score; the move is left in `work`."""
    own, enemy, kings, side = root(work)
    adopt(rules, work)
    work.nodes = work.depth = score = 0
    work.age += 1
    for depth in range(1, limit + 1):
        window = rules.tuning.window if depth > 3 else 2 * WIN
        while True:
            low, high = max(score - window, -WIN - 1), min(score + window, WIN + 1)
            found = _search(rules, work, own, enemy, kings, side, 0, low, high, depth, work.calm)
            if work.stop and work.depth:
                return score
            if low < found < high:
                break
            window *= 4
        score, work.depth = found, depth
        end = WIN if abs(score) > KNOWN else KNOWN
        if 2 * (end - abs(score)) < depth:  # well past the end, even for reduced lines
            break
    return score
