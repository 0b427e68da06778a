"""Finds a position in the endgame tables.

A side is a set of items, each a king or a man on a square, as seen from its own end of the board.
Its number is that set's rank among those of its size. A table holds a byte for each pair of sides:
n > 0 if the side to move wins in n plies, -1 - n if it loses in n, and 0 for a draw. The plies are
those until the game ends or the count of a draw rule starts again.
"""

from engine.search.kernel.bits import count, lowest, peek
from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import Rules, Work
from engine.search.kernel.moves import root, turned

LOST = -1  # with no move left


@compiled(inline=True)
def _rank(rules: Rules, pieces: int, kings: int) -> int:
    """A side's number. Men come after kings, so sides with the same men are numbered in one run."""
    rank = taken = 0
    for kind, left in enumerate((pieces & kings, pieces & ~kings)):
        while left:
            taken += 1
            rank += rules.choose[taken, rules.item[kind, lowest(left)]]
            left ^= left & -left
    return rank


@compiled(inline=True)
def place(rules: Rules, own: int, enemy: int, kings: int, side: int) -> int:
    white, black = (enemy, own) if side else (own, enemy)
    up, down = _rank(rules, white, kings), _rank(rules, turned(rules, black), turned(rules, kings))
    ours, theirs = (down, up) if side else (up, down)
    table = rules.table_at[count(own), count(enemy)]
    return int(table + ours * rules.choose[count(enemy), rules.items] + theirs)


@compiled()
def look_up(rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int) -> int:
    return int(peek(work.endings + place(rules, own, enemy, kings, side))) if own else LOST


@compiled()
def look_up_root(rules: Rules, work: Work) -> int:
    own, enemy, kings, side = root(work)
    return look_up(rules, work, own, enemy, kings, side)
