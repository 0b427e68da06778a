"""How good a quiet position is for the side to move. A man is worth about 100."""

from engine.search.kernel import layout as at
from engine.search.kernel.jit import compiled, count, lowest, reverse, rotate
from engine.search.kernel.layout import MAN, Rules, Work
from engine.search.kernel.moves import men_steps

SHORT_KING, FLYING_KING = 140, 300
DRAWISH = 8  # divides the score of an ending that is nearly always drawn
CLOSING_IN, HEMMING_IN, LONG_DIAGONAL = 3, 4, 30
FEW_PIECES = 3


@compiled(inline=True)
def turned(rules: Rules, pieces: int) -> int:
    """The board turned round, so that one set of weights serves both colours."""
    return reverse(pieces << rules.spare_bits)


@compiled(inline=True)
def king_freedom(rules: Rules, kings: int, foes: int, empty: int) -> int:
    """The squares that kings can move to with no foe next to them, ready to take."""
    reach = attacked = 0
    for step in rules.steps:
        attacked |= rotate(foes, step) & rotate(empty, -step)
        ray = rotate(kings, step) & empty
        while ray:
            reach |= ray
            ray = rotate(ray, step) & empty if rules.flying_kings else 0
    return count(reach & ~attacked)


@compiled(inline=True)
def _lopsided(rules: Rules, men: int) -> int:
    return abs(count(men & rules.wings[0]) - count(men & rules.wings[1]))


@compiled(inline=True)
def _note(work: Work, listed: int, feature: int, amount: int) -> int:
    work.feature[listed], work.amount[listed] = feature, amount
    return listed + 1


@compiled(inline=True)
def list_features(rules: Rules, work: Work, own: int, enemy: int, kings: int) -> int:
    """What the fitted weights multiply, for a side that moves up. Training uses this too."""
    ours, theirs, empty = own & ~kings, enemy & ~kings, rules.board & ~(own | enemy)
    n = _note(work, 0, at.TEMPO, 1)
    n = _note(work, n, at.MEN, count(ours) - count(theirs))
    n = _note(work, n, at.BALANCE, _lopsided(rules, ours) - _lopsided(rules, theirs))
    steps = men_steps(rules, ours, empty, 0) - men_steps(rules, theirs, empty, 1)
    n = _note(work, n, at.STEPS, steps)
    for window in range(rules.windows):
        shift, mask = rules.window_at[window], rules.window_mask
        state = rules.ternary[ours >> shift & mask] + 2 * rules.ternary[theirs >> shift & mask]
        n = _note(work, n, at.PATTERNS + window * at.PATTERN_STATES + state, 1)
    if kings:
        mine, yours = own & kings, enemy & kings
        n = _note(work, n, at.KINGS, count(mine) - count(yours))
        n = _note(work, n, at.FIRST_KING, min(count(mine), 1) - min(count(yours), 1))
        freedom = king_freedom(rules, mine, enemy, empty) - king_freedom(rules, yours, own, empty)
        n = _note(work, n, at.KING_FREEDOM, freedom)
        while kings:
            table = at.OWN_KING_AT if kings & -kings & own else at.ENEMY_KING_AT
            n = _note(work, n, table + lowest(kings), 1)
            kings &= kings - 1
    return n


@compiled(inline=True)
def _fitted(rules: Rules, work: Work, own: int, enemy: int, kings: int) -> int:
    full = bare = 0
    for index in range(list_features(rules, work, own, enemy, kings)):
        full += rules.weights[work.feature[index], 0] * work.amount[index]
        bare += rules.weights[work.feature[index], 1] * work.amount[index]
    left = count(own | enemy)
    return int((full * left + bare * (rules.pieces - left)) / (rules.pieces * at.WEIGHT_UNIT))


@compiled(inline=True)
def _material_and_advance(rules: Rules, pieces: int, kings: int) -> int:
    total = count(pieces & kings) * (FLYING_KING if rules.flying_kings else SHORT_KING)
    men = pieces & ~kings
    while men:
        total += MAN + rules.advance[lowest(men)]
        men &= men - 1
    return total


@compiled()
def _pursuit(rules: Rules, strong: int, weak: int, kings: int) -> int:
    """Leads the stronger side to finish: no weight says how to corner a king."""
    if rules.flying_kings:
        empty = rules.board & ~(strong | weak)
        held = LONG_DIAGONAL if strong & kings & rules.long_diagonal else 0
        return held - HEMMING_IN * king_freedom(rules, weak & kings, strong, empty)
    target, chasers, distance = lowest(weak & kings), strong & kings, 0
    while chasers:
        chaser = lowest(chasers)
        rows, columns = (
            rules.row[chaser] - rules.row[target],
            rules.column[chaser] - rules.column[target],
        )
        distance += max(abs(rows), abs(columns)) - 8
        chasers &= chasers - 1
    return -CLOSING_IN * distance


@compiled()
def evaluate(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    if side:
        own, enemy, kings = turned(rules, own), turned(rules, enemy), turned(rules, kings)
    if rules.windows:
        score = _fitted(rules, work, own, enemy, kings)
    else:
        score = _material_and_advance(rules, own, kings)
        score -= _material_and_advance(rules, turned(rules, enemy), turned(rules, kings))
    if rules.giveaway:
        return -score
    strong, weak, sign = (own, enemy, 1) if score > 0 else (enemy, own, -1)
    if weak & kings and count(weak) <= FEW_PIECES:
        if rules.flying_kings and count(strong) <= FEW_PIECES:
            return int(score / DRAWISH)
        if count(strong) > count(weak):
            score += sign * _pursuit(rules, strong, weak, kings)
    return score
