"""Sifts self-play for positions in which a run of sacrifices wins material by force."""

import numpy as np

from engine.search.kernel.alphabeta import deepen
from engine.search.kernel.bits import count, get, put
from engine.search.kernel.jit import BITS, INT, RULES, WORK, compiled
from engine.search.kernel.layout import CROWN_SHIFT, MAX_MOVES, Rules, Work
from engine.search.kernel.moves import hunters, list_moves, list_root, play, root
from engine.search.shots import FEWEST_CHOICES, MOST_MOVES
from engine.search.training.selfplay import advance

FIRST_PLY, LAST_PLY, FEWEST_PIECES = 10, 120, 8
RANDOM_PLIES, SLIP_RATE, DEPTH = 4, 0.1, 3


@compiled(inline=True)
def _lead(rules: Rules, own: int, enemy: int, kings: int) -> int:
    men, crowned = count(own) - count(enemy), count(own & kings) - count(enemy & kings)
    return int((men - crowned) * rules.worth[0] + crowned * rules.worth[1])


@compiled(RULES, WORK, *[BITS] * 3, INT, INT, INT)
def _gains(
    rules: Rules, work: Work, own: int, enemy: int, kings: int, side: int, ply: int, moves: int
) -> int:
    """1 if the side to move ends a man up within so many moves, each reply being a capture."""
    first = ply * MAX_MOVES
    for slot in range(first, first + list_moves(rules, work, ply, own, enemy, kings, side)):
        theirs, ours, crowned = play(own, enemy, kings, work.code[slot], get(work.taken, slot))
        if not hunters(rules, theirs, ours, crowned, 1 - side):
            showy = count(get(work.taken, slot)) > 1 or work.code[slot] >> CROWN_SHIFT
            if showy and _lead(rules, ours, theirs, crowned) >= rules.worth[0]:
                return 1
        elif moves > 1:
            forced, start = 1, first + MAX_MOVES
            replies = list_moves(rules, work, ply + 1, theirs, ours, crowned, 1 - side)
            for reply in range(start, start + replies):
                a, b, k = play(theirs, ours, crowned, work.code[reply], get(work.taken, reply))
                forced = forced and _gains(rules, work, a, b, k, side, ply + 2, moves - 1)
            if forced:
                return 1
    return 0


@compiled()
def _slip_into_shot(rules: Rules, work: Work, listed: int, moves: int) -> bool:
    """Play a quiet move that allows a shot of at least so many moves, if there is one."""
    own, enemy, kings, side = root(work)
    if _lead(rules, own, enemy, kings) or hunters(rules, own, enemy, kings, side):
        return False
    for slot in np.random.permutation(listed):
        a, b, k = play(own, enemy, kings, work.code[slot], get(work.taken, slot))
        if (
            not hunters(rules, a, b, k, 1 - side)
            and list_moves(rules, work, 1, a, b, k, 1 - side) >= FEWEST_CHOICES
            and _gains(rules, work, a, b, k, 1 - side, 1, MOST_MOVES)
            and not _gains(rules, work, a, b, k, 1 - side, 1, moves - 1)
        ):
            advance(work, work.code[slot], get(work.taken, slot))
            return True
    return False


@compiled()
def prospect(rules: Rules, work: Work, seed: int, moves: int) -> None:
    """Play games from the root, and leave there the first position that promises a shot."""
    np.random.seed(seed)
    start, side = root(work), work.side
    while True:
        for part in range(3):
            put(work.root, part, start[part])
        work.side, work.calm, work.salt = side, 0, np.random.randint(1 << 60)
        for ply in range(LAST_PLY):
            listed = list_root(rules, work)
            if not listed or count(get(work.root, 0) | get(work.root, 1)) < FEWEST_PIECES:
                break
            if ply >= FIRST_PLY and _slip_into_shot(rules, work, listed, moves):
                return
            slot = np.random.randint(listed)
            code, taken = work.code[slot], get(work.taken, slot)
            if listed > 1 and ply >= RANDOM_PLIES and np.random.random() >= SLIP_RATE:
                work.stop = 0
                deepen(rules, work, DEPTH)
                code, taken = work.best_code, get(work.best_taken, 0)
            advance(work, code, taken)
