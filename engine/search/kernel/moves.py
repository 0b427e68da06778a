"""Move generation for the search, from the same variant record as the rules.

A ply's moves are listed in `work`, from the slot `ply * MAX_MOVES` on.
"""

from engine.search.kernel.bits import count, get, lowest, one, put, reverse, rotate
from engine.search.kernel.jit import BITS, INT, RULES, WORK, compiled
from engine.search.kernel.layout import (
    CROWN_SHIFT,
    END_SHIFT,
    MAX_MOVES,
    SQUARE_MASK,
    Rules,
    Work,
)

MOST_JUMPS = 20_000  # in one position: a contrived tangle gets the captures found by then


@compiled(inline=True)
def encode(start: int, end: int, crowns: int) -> int:
    return lowest(start) | lowest(end) << END_SHIFT | crowns << CROWN_SHIFT


@compiled(inline=True)
def play(own: int, enemy: int, kings: int, code: int, taken: int) -> tuple[int, int, int]:
    """The position after a move, seen by the other side."""
    start, end = one(own) << (code & SQUARE_MASK), one(own) << (code >> END_SHIFT & SQUARE_MASK)
    crowned = end if kings & start or code >> CROWN_SHIFT else 0
    return enemy ^ taken, own ^ start ^ end, kings & ~(start | taken) | crowned


@compiled(inline=True)
def vacant(rules: Rules, own: int, enemy: int) -> int:
    empty: int = get(rules.board, 0) & ~(own | enemy)
    return empty


@compiled(inline=True)
def turned(rules: Rules, pieces: int) -> int:
    """The board turned round, so that what is known of one colour serves both."""
    return reverse(pieces << rules.spare_bits)


@compiled(inline=True)
def step(rules: Rules, pieces: int, direction: int) -> int:
    moved: int = rotate(pieces, rules.steps[direction]) & get(rules.landing, direction)
    return moved


@compiled(inline=True)
def _hunters_along(rules: Rules, first: int, own: int, enemy: int, kings: int, men: int) -> int:
    """Those of these kings and men that can capture in four directions, from the `first`."""
    empty, found = vacant(rules, own, enemy), 0
    for way in range(first, first + 4):
        behind = step(rules, step(rules, empty, way) & enemy, way)
        found |= behind & (kings | men)
        while rules.flying_kings and behind:
            behind = step(rules, behind & empty, way)
            found |= behind & kings
    return found


@compiled(inline=True)
def hunters(rules: Rules, own: int, enemy: int, kings: int, side: int) -> int:
    """The pieces that can capture."""
    empty, near, far = vacant(rules, own, enemy), rules.near & 7, rules.far & 7
    prey = enemy if rules.men_capture_kings else enemy & ~kings
    up = (empty << near & prey) << near | (empty << far & prey) << far
    down = (empty >> near & prey) >> near | (empty >> far & prey) >> far
    found = (up | down if rules.men_capture_backward else down if side else up) & own
    if own & kings:
        found |= _hunters_along(rules, 0, own, enemy, own & kings, 0)
    if rules.directions > 4:
        found |= _hunters_along(rules, 4, own, enemy, own & kings, own)
    able: int = found
    return able


@compiled(inline=True)
def _add_capture(work: Work, ply: int, code: int, taken: int, merit: int) -> None:
    if merit < work.best_merit:
        return
    first, listed = ply * MAX_MOVES, 0 if merit > work.best_merit else work.listed[ply]
    for slot in range(first, first + listed):
        if work.code[slot] == code and get(work.taken, slot) == taken:
            return
    if listed < MAX_MOVES:
        work.code[first + listed] = code
        put(work.taken, first + listed, taken)
        work.listed[ply], work.best_merit = listed + 1, merit


@compiled(inline=True)
def _merit(rules: Rules, taken: int, by_king: int, order: int) -> int:
    """A capture's rank under the variant's priorities.

    `order` has a bit for each victim, set for a king; the first victim's is the highest.
    """
    worth = rules.merit
    return int(
        count(taken) * worth[0] + by_king * worth[1] + count(order) * worth[2] + order * worth[3]
    )


@compiled(RULES, WORK, INT, INT, *[BITS] * 6, INT, INT)
def _jump(
    rules: Rules, work: Work, ply: int, side: int, kings: int, empty: int, prey: int,
    start: int, at: int, taken: int, order: int, king: int,
) -> int:  # fmt: skip
    """List the captures that go on from `at`, and return 1 if there are any."""
    flying, by_king = king and rules.flying_kings, 1 if start & kings else 0
    any_way, crown_row = king or rules.men_capture_backward, get(rules.crown_row, side)
    work.jumps += 1
    found = 0
    if work.jumps > MOST_JUMPS:
        return found
    for way in range(0 if any_way else 2 * side, rules.directions if any_way else 2 * side + 2):
        victim = step(rules, at, way)
        while flying and victim & empty:
            victim = step(rules, victim, way)
        first = step(rules, victim & prey, way) & empty
        if not first:
            continue
        found, gone, seen = 1, taken | victim, order << 1 | (1 if victim & kings else 0)
        continued, to = 0, first
        while to:
            crowned = 1 if rules.crowns_in_passing and to & crown_row else king
            continued |= _jump(
                rules, work, ply, side, kings, empty, prey ^ victim, start, to, gone, seen, crowned
            )
            to = step(rules, to, way) & empty if flying else 0
        to = 0 if continued else first  # a king must land where it captures again, if it can
        while to:
            crowns = 1 if not by_king and (king or to & crown_row) else 0
            merit = _merit(rules, gone, by_king, seen)
            _add_capture(work, ply, encode(start, to, crowns), gone, merit)
            to = step(rules, to, way) & empty if flying else 0
    return found


@compiled(inline=True)
def list_captures(
    rules: Rules, work: Work, ply: int, own: int, enemy: int, kings: int, side: int, able: int
) -> int:
    empty = vacant(rules, own, enemy)
    work.best_merit, work.jumps = -1, 0
    while able:
        start = able & -able
        able ^= start
        king = 1 if start & kings else 0
        prey = enemy if king or rules.men_capture_kings else enemy & ~kings
        _jump(rules, work, ply, side, kings, empty | start, prey, start, start, 0, 0, king)
    return int(work.listed[ply])


@compiled(inline=True)
def _add_step(work: Work, slot: int, code: int) -> int:
    work.code[slot] = code
    put(work.taken, slot, 0)
    return slot + 1


@compiled(inline=True)
def list_steps(
    rules: Rules, work: Work, ply: int, own: int, enemy: int, kings: int, side: int
) -> int:
    empty, crown_row = vacant(rules, own, enemy), get(rules.crown_row, side)
    slot = first = ply * MAX_MOVES
    for way in range(2 * side, 2 * side + 2):
        targets = step(rules, own & ~kings, way) & empty
        while targets:
            to = targets & -targets
            targets ^= to
            start = rotate(to, -rules.steps[way])
            slot = _add_step(work, slot, encode(start, to, 1 if to & crown_row else 0))
    waiting = own & kings
    while waiting:
        start = waiting & -waiting
        waiting ^= start
        for way in range(4):
            to = step(rules, start, way) & empty
            while to and slot < first + MAX_MOVES:
                slot = _add_step(work, slot, encode(start, to, 0))
                to = step(rules, to, way) & empty if rules.flying_kings else 0
    return slot - first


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
    left, right = step(rules, men, 2 * side), step(rules, men, 2 * side + 1)
    return count(left & empty) + count(right & empty)


@compiled(inline=True)
def root(work: Work) -> tuple[int, int, int, int]:
    """The position that Python left in `work`: it cannot pass two words as one argument."""
    return get(work.root, 0), get(work.root, 1), get(work.root, 2), work.side


@compiled()
def list_root(rules: Rules, work: Work) -> int:
    own, enemy, kings, side = root(work)
    work.listed[0] = listed = list_moves(rules, work, 0, own, enemy, kings, side)
    return listed
