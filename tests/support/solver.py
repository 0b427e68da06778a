"""A slow solver that shares nothing with the endgame tables: it plays by the rules' own generator,
forward only, and carries the plies left before a draw as part of the position."""

from functools import cache
from itertools import combinations, product

import numpy as np

from engine import Color, movegen
from engine.board import bits
from engine.draws import MoveEffect
from engine.position import Position


def placements(variant, white, black):
    """Every position with such pieces, as in "Km" against "K", with either side to move."""
    board = variant.board

    def sides(pieces, color):
        squares = list(bits(board.playable))
        men = [bit for bit in squares if not bit & board.crown_row[color]]
        kings, men = combinations(squares, pieces.count("K")), combinations(men, pieces.count("m"))
        return [(sum(k), sum(m)) for k, m in product(kings, men)]

    for (wk, wm), (bk, bm) in product(sides(white, Color.WHITE), sides(black, Color.BLACK)):
        if (wk | wm | bk | bm).bit_count() == len(white + black):
            yield from (Position(wk | wm, bk | bm, wk | bk, turn) for turn in Color)


def _graph(variant, positions):
    """All that can be reached, each with its allowance, and the moves between them."""

    @cache
    def limits(position):
        return [limit for limit in variant.limits if limit.applies(variant.board, position)]

    numbers, moves = {position: number for number, position in enumerate(positions)}, []
    for position in positions:  # which grows
        for route in movegen.legal_routes(variant, position):
            after, calm = (
                movegen.apply(position, route),
                route[0][0] & position.kings and not route[1],
            )
            if after not in numbers:
                numbers[after] = len(positions)
                positions.append(after)
            lasting = (
                limit for limit in limits(position) if limit.restarts_on is MoveEffect.NOTHING
            )
            counts_on = calm or any(limit in limits(after) for limit in lasting)
            moves.append((numbers[position], numbers[after], bool(counts_on)))
    allowances = [min(limit.plies for limit in limits(position)) for position in positions]
    return np.array(allowances), np.array(moves).T


def solve(variant, starts):
    """For each position: who wins, and the fewest plies left with which that still holds."""
    positions = list(starts)
    allowance, (origin, target, counts_on) = _graph(variant, positions)
    movers, firsts = np.unique(origin, return_index=True)
    stuck = np.full(len(positions), -1, np.int8)
    stuck[movers] = 0
    fresh, before = stuck, None
    while before is None or (fresh != before).any():
        before, signs, plies = fresh, stuck.copy(), np.zeros(len(positions), int)
        for left in range(1, allowance.max() + 1):
            best = stuck.copy()
            after = np.where(counts_on, signs[target], fresh[target])
            best[movers] = np.maximum.reduceat(-after, firsts)
            decided = (best != signs) & (left <= allowance)
            signs[decided], plies[decided] = best[decided], left
            if not decided.any():
                break
        fresh = signs
    return dict(zip(positions, zip(fresh.tolist(), plies.tolist(), strict=True), strict=True))
