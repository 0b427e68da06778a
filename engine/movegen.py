"""The one move generator. It works in bits; `legal_moves` gives square numbers."""

from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from engine.board import Board, Color, bits
from engine.captures import PATIENCE, Hunter, Route, Tangled, move_tables, preferred
from engine.errors import TooComplex
from engine.position import Move, Position
from engine.sweep import Sweep
from engine.variants import Priority, Variant
from engine.work import Meter, charge

WHITE, BLACK = Color.WHITE, Color.BLACK
REMEMBERED_MOVES = 20_000  # about 10 MB at most
ENTRY_SIZE = 40  # what a position counts for besides its moves: at most 500 are kept


class Listing(NamedTuple):
    moves: tuple[Move, ...] | None  # None: too complex
    cost: int


def _size(listing: Listing) -> int:
    return min(ENTRY_SIZE + len(listing.moves or ()), REMEMBERED_MOVES)


_costly: LRUCache[tuple[Variant, Position], Listing] = LRUCache(REMEMBERED_MOVES, _size)
_costly_lock = Lock()


def legal_captures(variant: Variant, position: Position, meter: Meter | None = None) -> list[Route]:
    """The captures that the variant allows, one route for each move."""
    white, black, kings, turn = position
    own, enemy = (white, black) if turn is WHITE else (black, white)
    if variant.orthogonal_captures:
        hunters = own
    else:
        # Most positions have no capture: shifts rule the men out all at once.
        empty = variant.board.playable ^ (white | black)
        near, far = variant.board.shifts
        hunters = kings
        if turn is WHITE or variant.men_capture_backward:
            hunters |= (empty << near & enemy) << near | (empty << far & enemy) << far
        if turn is BLACK or variant.men_capture_backward:
            hunters |= (empty >> near & enemy) >> near | (empty >> far & enemy) >> far
        springs, hunters = hunters, hunters & own
        if not hunters:
            return []
        if not kings and (singles := _single_jumps(variant, turn, hunters, enemy, empty, springs)):
            return singles
    routes: list[Route] = []
    meter = meter or Meter()
    while hunters:
        bit = hunters & -hunters
        hunters ^= bit
        hunter = Hunter(variant, position, bit, meter)
        try:
            routes += hunter.routes(PATIENCE)
        except Tangled:
            routes += _untangle(hunter, kings)
    return preferred(variant, routes, kings) if len(routes) > 1 else routes


def _single_jumps(
    variant: Variant, turn: Color, men: int, enemy: int, empty: int, springs: int
) -> list[Route]:
    """The commonest captures, among men alone, without a search; none if one might go on.

    `springs` are the squares from which a man could jump.
    """
    table = move_tables(variant, turn)
    found: list[Route] = []
    for man in bits(men):
        for ray in table.man_captures[man]:
            if ray[0] & enemy and ray[1] & empty:
                if ray[1] & (springs | table.crown_row):
                    return []
                found.append(((man, ray[1]), ray[:1], False))
    return found


def _untangle(hunter: Hunter, kings: int) -> list[Route]:
    """A piece's captures, less some that the variant would not allow."""
    sweep = Sweep(hunter)
    if sweep.possible:
        return sweep.routes(kings)
    return hunter.routes(longest=hunter.variant.priorities[:1] == (Priority.MOST_PIECES,))


def quiet_moves(variant: Variant, position: Position) -> list[Route]:
    white, black, kings, turn = position
    board = variant.board
    upward = turn is WHITE
    own = white if upward else black
    men = own & ~kings
    empty = board.playable & ~(white | black)
    crown_row = board.crown_row[turn]
    found: list[Route] = []
    for shift in board.shifts:
        targets = (men >> shift if upward else men << shift) & empty
        while targets:
            to = targets & -targets
            targets ^= to
            found.append(((to << shift if upward else to >> shift, to), (), to & crown_row != 0))
    if own & kings:
        found += _king_steps(variant, own & kings, empty, turn)
    return found


def _king_steps(variant: Variant, kings: int, empty: int, turn: Color) -> list[Route]:
    rays = move_tables(variant, turn).king_moves
    found: list[Route] = []
    for king in bits(kings):
        for ray in rays[king]:
            for to in ray if variant.flying_kings else ray[:1]:
                if not to & empty:
                    break
                found.append(((king, to), (), False))
    return found


def legal_routes(variant: Variant, position: Position, meter: Meter | None = None) -> list[Route]:
    return legal_captures(variant, position, meter) or quiet_moves(variant, position)


def apply(position: Position, route: Route) -> Position:
    white, black, kings, turn = position
    path, victims, crowns = route
    moved, taken = path[0] ^ path[-1], sum(victims)
    if path[0] & kings:
        kings ^= moved
    elif crowns:
        kings |= path[-1]
    # A NamedTuple's own constructor is written in Python, and takes twice as long.
    if turn is WHITE:
        return tuple.__new__(Position, (white ^ moved, black ^ taken, kings & ~taken, BLACK))
    return tuple.__new__(Position, (white ^ taken, black ^ moved, kings & ~taken, WHITE))


def to_move(board: Board, route: Route) -> Move:
    path, victims, crowns = route
    number = board.square.__getitem__
    return Move(tuple(map(number, path)), tuple(map(number, victims)), crowns)


def to_route(board: Board, move: Move) -> Route:
    bit = board.bit.__getitem__
    return tuple(map(bit, move.path)), tuple(map(bit, move.captured)), move.promotes


def legal_moves(variant: Variant, position: Position) -> tuple[Move, ...]:
    """A position's legal moves. Raises TooComplex.

    A costly answer is remembered, that one included.
    """
    with _costly_lock:
        listing = _costly.get((variant, position))
    if listing:
        charge(listing.cost, remembered=True)
    else:
        listing = _list_moves(variant, position)
        if listing.cost:
            with _costly_lock:
                _costly[variant, position] = listing
    if listing.moves is None:
        raise TooComplex
    return listing.moves


def _list_moves(variant: Variant, position: Position) -> Listing:
    meter = Meter()
    try:
        routes = legal_routes(variant, position, meter)
    except TooComplex:
        return Listing(None, meter.charged)
    moves = [to_move(variant.board, route) for route in routes]
    return Listing(tuple(sorted(moves, key=lambda move: move.path)), meter.charged)


def count_moves(variant: Variant, position: Position) -> int:
    """How many moves there are. The steps of men are counted without being listed."""
    white, black, kings, turn = position
    if captures := legal_captures(variant, position):
        return len(captures)
    empty = variant.board.playable ^ (white | black)
    near, far = variant.board.shifts
    if turn is WHITE:
        own, first, second = white, empty << near, empty << far
    else:
        own, first, second = black, empty >> near, empty >> far
    men = own & ~kings
    steps = (men & first).bit_count() + (men & second).bit_count()
    return steps + len(_king_steps(variant, own & kings, empty, turn)) if own & kings else steps


def count_leaves(variant: Variant, position: Position, depth: int) -> int:
    if depth <= 0:
        return 1
    if depth == 1:
        return count_moves(variant, position)
    routes = legal_routes(variant, position)
    if depth == 2:  # most of the tree: it spares a call for each position
        return sum([count_moves(variant, apply(position, route)) for route in routes])
    return sum([count_leaves(variant, apply(position, route), depth - 1) for route in routes])
