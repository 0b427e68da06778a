"""How good a quiet position is for the side to move. A man is worth about 100."""

from engine.search.kernel import lanes
from engine.search.kernel.bits import count, get, lowest, put, rotate
from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import KINDS, OUTPUT_SHIFT, SQUARES, Rules, Work
from engine.search.kernel.moves import root, step, turned, vacant

DRAWISH = 8  # divides the score of an ending that is nearly always drawn
CLOSING_IN, HEMMING_IN, LONG_DIAGONAL = 3, 4, 30
FEW_PIECES, CLEAR_LEAD = 3, 100


@compiled(inline=True)
def _update(rules: Rules, work: Work, sums: int, side: int, kind: int, pieces: int) -> int:
    changed = pieces ^ get(work.seen, KINDS * side + kind)
    put(work.seen, KINDS * side + kind, pieces)
    while changed:
        square, bit = lowest(changed), changed & -changed
        changed ^= bit
        row = kind * SQUARES + (rules.last_bit - square if side else square)
        sums = lanes.add(sums, lanes.load(rules.first, row), 1 if bit & pieces else -1)
    return sums


@compiled(inline=True)
def _network(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    """The network's score. Only the pieces that changed since its last position are summed."""
    sums = lanes.load(work.sums, side)
    sums = _update(rules, work, sums, side, 0, own & ~kings)
    sums = _update(rules, work, sums, side, 1, enemy & ~kings)
    sums = _update(rules, work, sums, side, 2, own & kings)
    sums = _update(rules, work, sums, side, 3, enemy & kings)
    lanes.store(work.sums, side, sums)
    return int(lanes.finish(sums, work.scratch, rules.second, rules.last) >> OUTPUT_SHIFT)


@compiled(inline=True)
def adopt(rules: Rules, work: Work) -> None:
    """Reset the first layer's sums to an empty board, if they are another network's."""
    if work.network != rules.network:
        work.network = rules.network
        for index in range(2 * KINDS):
            put(work.seen, index, 0)
        for side in range(2):
            lanes.store(work.sums, side, lanes.load(rules.first, KINDS * SQUARES))


@compiled(inline=True)
def _advancement(rules: Rules, men: int, side: int) -> int:
    total, men = 0, turned(rules, men) if side else men
    while men:
        total += rules.advance[lowest(men)]
        men ^= men & -men
    return total


@compiled(inline=True)
def _king_freedom(rules: Rules, kings: int, foes: int, empty: int) -> int:
    """The squares that flying kings can move to with no foe next to them, ready to take."""
    reach = attacked = 0
    for way in range(4):
        attacked |= step(rules, foes, way) & rotate(empty, -rules.steps[way])
        ray = step(rules, kings, way) & empty
        while ray:
            reach |= ray
            ray = step(rules, ray, way) & empty
    return count(reach & ~attacked)


@compiled()
def _pursuit(rules: Rules, strong: int, weak: int, kings: int) -> int:
    """A bonus for closing in on the last kings, which training does not learn."""
    if rules.flying_kings:
        held = LONG_DIAGONAL if strong & kings & get(rules.long_diagonal, 0) else 0
        free = _king_freedom(rules, weak & kings, strong, vacant(rules, strong, weak))
        return held - HEMMING_IN * free
    target, chasers, distance = lowest(weak & kings), strong & kings, 0
    while chasers:
        chaser = lowest(chasers)
        rows = rules.row[chaser] - rules.row[target]
        columns = rules.column[chaser] - rules.column[target]
        distance += max(abs(rows), abs(columns)) - 8
        chasers ^= chasers & -chasers
    return -CLOSING_IN * distance


@compiled(inline=True)
def drawish(rules: Rules, own: int, enemy: int, kings: int) -> bool:
    """Whether a flying king faces three pieces or fewer, which seldom catch it.

    They do where they can also capture along the files.
    """
    diagonal = rules.flying_kings and rules.directions == 4 and not rules.giveaway
    if not (diagonal and own & kings and enemy & kings):
        return False
    return max(count(own), count(enemy)) <= FEW_PIECES


@compiled()
def evaluate(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    score = int(rules.worth[0]) * (count(own & ~kings) - count(enemy & ~kings))
    score += int(rules.worth[1]) * (count(own & kings) - count(enemy & kings))
    if rules.network:
        score += _network(rules, work, own, enemy, kings, side)
    else:
        score += _advancement(rules, own & ~kings, side)
        score -= _advancement(rules, enemy & ~kings, 1 - side)
    if not kings or rules.giveaway:
        return score
    if drawish(rules, own, enemy, kings):
        return int(score / DRAWISH)
    strong, weak, sign = (own, enemy, 1) if score > 0 else (enemy, own, -1)
    outnumbered = count(weak) <= min(FEW_PIECES, count(strong) - 1)
    if outnumbered and weak & kings and abs(score) > CLEAR_LEAD:
        score += sign * _pursuit(rules, strong, weak, kings)
    return score


@compiled()
def evaluate_root(rules: Rules, work: Work) -> int:
    own, enemy, kings, side = root(work)
    adopt(rules, work)
    return evaluate(rules, work, own, enemy, kings, side)
