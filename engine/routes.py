"""Every route of a capture, for a board on which it is walked hop by hop."""

from collections.abc import Iterator
from contextlib import suppress

from engine import movegen
from engine.captures import Bits, Hunter
from engine.errors import TooComplex
from engine.position import Move, Position
from engine.variants import Variant
from engine.work import ORDINARY, Meter

MOST_ROUTES = 24


def routes_of(variant: Variant, position: Position, move: Move) -> list[Move]:
    """Every route of a capture, its own first. In a tangle, only those that are quickly found."""
    found = {move.path: move}
    if len(move.captured) > 1:
        bit = variant.board.bit
        hunter = Hunter(variant, position, bit[move.path[0]], Meter(ORDINARY))
        victims = sum(bit[square] for square in move.captured)
        with suppress(TooComplex):
            for path, taken, king in _walks(hunter, (hunter.start,), (), victims, hunter.is_king):
                route = movegen.to_move(variant.board, (path, taken, hunter.crowns(path[-1], king)))
                if route == move and len(found) < MOST_ROUTES:
                    found.setdefault(route.path, route)
    return list(found.values())


def _walks(
    hunter: Hunter, path: Bits, taken: Bits, left: int, king: bool
) -> Iterator[tuple[Bits, Bits, bool]]:
    if not left:
        yield path, taken, king
        return
    for victim, landings in hunter.jumps(path[-1], sum(taken), king):
        for to in landings if victim & left else ():
            yield from _walks(
                hunter, (*path, to), (*taken, victim), left ^ victim, hunter.king_on(to, king)
            )
