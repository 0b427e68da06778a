"""Move generation for the search, from the same variant record as the rules."""

from engine.search.kernel.jit import INT, compiled, count, lowest, rotate
from engine.search.kernel.layout import MAX_MOVES, RULES_TYPE, WORK_TYPE, Rules, Work

END_SHIFT, CROWN_SHIFT, SQUARE_MASK = 6, 12, 63


@compiled(inline=True)
def encode(start: int, end: int, crowns: int) -> int:
    return lowest(start) | lowest(end) << END_SHIFT | crowns << CROWN_SHIFT


@compiled(inline=True)
def play(own: int, enemy: int, kings: int, code: int, taken: int) -> tuple[int, int, int]:
    """The position after a move, seen by the other side."""
    start, end = 1 << (code & SQUARE_MASK), 1 << (code >> END_SHIFT & SQUARE_MASK)
    crowned = end if kings & start or code >> CROWN_SHIFT else 0
    return enemy ^ taken, own ^ start ^ end, kings & ~(start | taken) | crowned


@compiled(inline=True)
def hunters(rules: Rules, own: int, enemy: int, kings: int, side: int) -> int:
    """The pieces that can capture."""
    empty, near, far = rules.board & ~(own | enemy), rules.near & 7, rules.far & 7
    prey = enemy if rules.men_capture_kings else enemy & ~kings
    up = (empty << near & prey) << near | (empty << far & prey) << far
    down = (empty >> near & prey) >> near | (empty >> far & prey) >> far
    found = (up | down if rules.men_capture_backward else down if side else up) & own
    if own & kings:
        for step in rules.steps:
            behind = rotate(rotate(empty, step) & enemy, step)
            while behind:
                found |= behind & own & kings
                behind = rotate(behind & empty, step) if rules.flying_kings else 0
    return int(found)


@compiled(inline=True)
def _add_capture(work: Work, ply: int, code: int, taken: int, merit: int) -> None:
    if merit < work.best_merit:
        return
    listed = 0 if merit > work.best_merit else work.listed[ply]
    for index in range(listed):
        if work.code[ply, index] == code and work.taken[ply, index] == taken:
            return
    if listed < MAX_MOVES:
        work.code[ply, listed], work.taken[ply, listed] = code, taken
        work.listed[ply], work.best_merit = listed + 1, merit


@compiled(inline=True)
def _merit(rules: Rules, taken: int, by_king: int, order: int) -> int:
    """`order` has a bit for each victim, set for a king; the first victim's is the highest."""
    worth = rules.merit
    return int(
        count(taken) * worth[0] + by_king * worth[1] + count(order) * worth[2] + order * worth[3]
    )


@compiled(RULES_TYPE, WORK_TYPE, *[INT] * 10)
def _jump(
    rules: Rules, work: Work, ply: int, side: int, kings: int, empty: int, prey: int,
    start: int, at: int, taken: int, order: int, king: int,
) -> int:  # fmt: skip
    """List the captures that go on from `at`, and return 1 if there are any."""
    flying, by_king = king and rules.flying_kings, 1 if start & kings else 0
    any_way = king or rules.men_capture_backward
    found = 0
    for direction in range(0 if any_way else 2 * side, 4 if any_way else 2 * side + 2):
        step = rules.steps[direction]
        victim = rotate(at, step)
        while flying and victim & empty:
            victim = rotate(victim, step)
        first = rotate(victim & prey, step) & empty
        if not first:
            continue
        found, gone, seen = 1, taken | victim, order << 1 | (1 if victim & kings else 0)
        continued, to = 0, first
        while to:
            crowned = 1 if rules.crowns_in_passing and to & rules.crown_row[side] else king
            continued |= _jump(
                rules, work, ply, side, kings, empty, prey ^ victim, start, to, gone, seen, crowned
            )
            to = rotate(to, step) & empty if flying else 0
        to = 0 if continued else first  # a king must land where it captures again, if it can
        while to:
            crowns = 1 if not by_king and (king or to & rules.crown_row[side]) else 0
            merit = _merit(rules, gone, by_king, seen)
            _add_capture(work, ply, encode(start, to, crowns), gone, merit)
            to = rotate(to, step) & empty if flying else 0
    return found


@compiled(inline=True)
def list_captures(
    rules: Rules, work: Work, ply: int, own: int, enemy: int, kings: int, side: int, able: int
) -> int:
    empty = rules.board & ~(own | enemy)
    work.best_merit = -1
    while able:
        start = able & -able
        able ^= start
        king = 1 if start & kings else 0
        prey = enemy if king or rules.men_capture_kings else enemy & ~kings
        _jump(rules, work, ply, side, kings, empty | start, prey, start, start, 0, 0, king)
    return int(work.listed[ply])


@compiled(inline=True)
def list_steps(
    rules: Rules, work: Work, ply: int, own: int, enemy: int, kings: int, side: int
) -> int:
    empty, listed = rules.board & ~(own | enemy), 0
    for direction in range(2 * side, 2 * side + 2):
        step = rules.steps[direction]
        targets = rotate(own & ~kings, step) & empty
        while targets:
            to = targets & -targets
            targets ^= to
            crowns = 1 if to & rules.crown_row[side] else 0
            work.code[ply, listed], work.taken[ply, listed] = (
                encode(rotate(to, -step), to, crowns),
                0,
            )
            listed += 1
    waiting = own & kings
    while waiting:
        start = waiting & -waiting
        waiting ^= start
        for step in rules.steps:
            to = rotate(start, step) & empty
            while to and listed < MAX_MOVES:
                work.code[ply, listed], work.taken[ply, listed] = encode(start, to, 0), 0
                listed += 1
                to = rotate(to, step) & empty if rules.flying_kings else 0
    return listed


@compiled()
def list_moves(
    rules: Rules, work: Work, ply: int, own: int, enemy: int, kings: int, side: int
) -> int:
    """Write the legal moves in `work`, at this ply, and return their number."""
    able = hunters(rules, own, enemy, kings, side)
    if able:
        return list_captures(rules, work, ply, own, enemy, kings, side, able)
    return list_steps(rules, work, ply, own, enemy, kings, side)


@compiled(inline=True)
def men_steps(rules: Rules, men: int, empty: int, side: int) -> int:
    left, right = rules.steps[2 * side], rules.steps[2 * side + 1]
    return count(rotate(men, left) & empty) + count(rotate(men, right) & empty)
