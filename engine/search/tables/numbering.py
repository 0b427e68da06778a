"""Tells the kernel how a variant's endings are numbered, and which draw rule counts in each."""

import math
from collections.abc import Iterator
from itertools import islice, product

from engine.board import Color, bits
from engine.draws import MoveEffect
from engine.position import Position
from engine.search.kernel.layout import TABLE_PIECES, Rules
from engine.variants import Variant


def items(variant: Variant) -> list[tuple[int, bool]]:
    """Each square that a king can stand on, then each that a man can, and whether it is a king."""
    board = variant.board
    men = board.playable & ~board.crown_row[Color.WHITE]
    return [(bit, True) for bit in bits(board.playable)] + [(bit, False) for bit in bits(men)]


def splits(pieces: int) -> Iterator[tuple[int, int]]:
    """The pieces of each side in every table, in the file's order: the fewest first."""
    return ((ours, total - ours) for total in range(pieces + 1) for ours in range(1, total))


def size(variant: Variant, pieces: int) -> int:
    number = len(items(variant))
    return sum(math.comb(number, a) * math.comb(number, b) for a, b in splits(pieces))


def _example(variant: Variant, material: tuple[int, ...]) -> Position:
    squares = bits(variant.board.playable)
    ours, theirs, our_kings, their_kings = (sum(islice(squares, number)) for number in material)
    return Position(ours | our_kings, theirs | their_kings, our_kings | their_kings, Color.WHITE)


def number(rules: Rules, variant: Variant) -> None:
    listed, start = items(variant), 0
    rules["items"] = len(listed)
    for item, (bit, king) in enumerate(listed):
        rules["item"][int(not king), bit.bit_length() - 1] = item
    for taken, among in product(range(TABLE_PIECES + 1), range(len(listed) + 1)):
        rules["choose"][taken, among] = math.comb(among, taken)
    for split in splits(TABLE_PIECES):
        rules["table_at"][split] = start
        start += math.prod(math.comb(len(listed), side) for side in split)
    for material in product(range(TABLE_PIECES), repeat=4):
        position = _example(variant, material)
        limits = [limit for limit in variant.limits if limit.applies(variant.board, position)]
        rules["allowance"][material] = min(limit.plies for limit in limits)
        rules["runs_on"][material] = any(
            limit.restarts_on is MoveEffect.NOTHING for limit in limits
        )
