"""The one move generator. It works in bits; `legal_moves` gives square numbers."""

from engine.board import Board, Color, bits
from engine.captures import Hunter, Route, lines, preferred
from engine.position import Move, Position
from engine.variants import Variant

WHITE, BLACK = Color.WHITE, Color.BLACK


def all_captures(variant: Variant, position: Position) -> list[Route]:
    """Every finished capture, before the variant's priorities choose among them."""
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
        hunters &= own
        if not hunters:
            return []
    routes: list[Route] = []
    work = 0
    while hunters:
        bit = hunters & -hunters
        hunters ^= bit
        hunter = Hunter(variant, position, bit, work)
        routes += hunter.routes()
        work = hunter.work
    return routes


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
    rays = lines(variant, turn).king_moves
    found: list[Route] = []
    for king in bits(kings):
        for ray in rays[king]:
            for to in ray if variant.flying_kings else ray[:1]:
                if not to & empty:
                    break
                found.append(((king, to), (), False))
    return found


def legal_routes(variant: Variant, position: Position) -> list[Route]:
    captures = all_captures(variant, position)
    if captures:
        return preferred(variant, captures, position.kings)
    return quiet_moves(variant, position)


def apply(position: Position, route: Route) -> Position:
    white, black, kings, turn = position
    path, victims, crowns = route
    moved, taken = path[0] ^ path[-1], sum(victims)
    if path[0] & kings:
        kings ^= moved
    elif crowns:
        kings |= path[-1]
    if turn is WHITE:
        return Position(white ^ moved, black ^ taken, kings & ~taken, BLACK)
    return Position(white ^ taken, black ^ moved, kings & ~taken, WHITE)


def to_move(board: Board, route: Route) -> Move:
    path, victims, crowns = route
    number = board.square.__getitem__
    return Move(tuple(map(number, path)), tuple(map(number, victims)), crowns)


def to_route(board: Board, move: Move) -> Route:
    bit = board.bit.__getitem__
    return tuple(map(bit, move.path)), tuple(map(bit, move.captured)), move.promotes


def legal_moves(variant: Variant, position: Position) -> tuple[Move, ...]:
    moves = [to_move(variant.board, route) for route in legal_routes(variant, position)]
    return tuple(sorted(moves, key=lambda move: move.path))


def count_moves(variant: Variant, position: Position) -> int:
    """How many moves there are. The steps of men are counted without being listed."""
    white, black, kings, turn = position
    if captures := all_captures(variant, position):
        return len(preferred(variant, captures, kings))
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
