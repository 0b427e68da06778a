"""Works out what a player who typed an illegal move most needs to be told."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from engine import movegen, notation
from engine.board import Color
from engine.captures import Hunter, Route, merit
from engine.errors import AmbiguousMove, IllegalMove, MoveFault, TooComplex
from engine.position import Move, Position
from engine.variants import Priority, Variant
from engine.work import MAX_WORK, Meter, allowing

MAX_EXPLAINING = MAX_WORK // 2
MAX_LISTING = 10_000  # steps to list all of a piece's captures, the outranked ones too
OUTRANKED = {
    Priority.MOST_PIECES: MoveFault.MORE_PIECES,
    Priority.MOST_VALUE: MoveFault.MORE_VALUE,
    Priority.WITH_KING: MoveFault.KING_MUST_CAPTURE,
    Priority.MOST_KINGS: MoveFault.MORE_KINGS,
    Priority.EARLIEST_KINGS: MoveFault.EARLIER_KINGS,
}


def explain(
    variant: Variant, position: Position, legal: Sequence[Move], squares: tuple[int, ...]
) -> IllegalMove:
    start = squares[0]
    bit = variant.board.bit[start]
    if not bit & position.pieces(position.turn):
        theirs = bit & position.pieces(position.turn.other)
        mistake = MoveFault.OPPONENTS_PIECE if theirs else MoveFault.EMPTY_SQUARE
        return IllegalMove(mistake, legal, variant.label(start))
    try:
        with allowing(MAX_EXPLAINING, TooComplex):
            unfinished = notation.pausing_on(variant, position, legal, start, squares[1:])
            fault = None if unfinished else _broken_rule(variant, position, legal, squares)
    except TooComplex:
        unfinished, fault = [], None
    if unfinished:
        return IllegalMove(MoveFault.CAPTURE_CONTINUES, unfinished, variant.label(squares[-1]))
    fault = fault or (
        MoveFault.CAPTURE_REQUIRED if legal[0].captured else _step(variant, position, squares)
    )
    return IllegalMove(fault, legal, variant.label(squares[-1]))


def _broken_rule(
    variant: Variant, position: Position, legal: Sequence[Move], squares: tuple[int, ...]
) -> MoveFault | None:
    try:
        return (
            _outranked(variant, position, legal[0], squares)
            or _near_miss(variant, position, legal, squares)
            or _foreign_rule(variant, position, squares)
        )
    except (TooComplex, AmbiguousMove):
        # Real jumps that begin no legal capture must lead to a lesser one.
        lesser = variant.priorities and notation.traced(variant, position, squares)
        return OUTRANKED[variant.priorities[0]] if lesser else None


def _hunter(variant: Variant, position: Position, square: int) -> Hunter:
    return Hunter(variant, position, variant.board.bit[square], Meter(MAX_LISTING))


def _outranked(
    variant: Variant, position: Position, best: Move, squares: tuple[int, ...]
) -> MoveFault | None:
    """The priority on which the typed capture, whole or begun, loses to a legal one."""
    board, kings = variant.board, position.kings
    routes = _hunter(variant, position, squares[0]).routes()
    for typed in _begun(variant, position, routes, squares)[:1]:
        for priority in variant.priorities:
            got, needed = (
                merit(priority, movegen.to_route(board, m), kings) for m in (typed, best)
            )
            if got < needed:
                return OUTRANKED[priority]
    return None


def _begun(
    variant: Variant, position: Position, routes: list[Route], squares: tuple[int, ...]
) -> list[Move]:
    """The moves that the squares spell, or begin to."""
    moves = [movegen.to_move(variant.board, route) for route in routes]
    begun = [move for move in moves if move.path[: len(squares)] == squares]
    return begun or notation.fitting(variant, position, moves, squares)


def _near_miss(
    variant: Variant, position: Position, legal: Sequence[Move], squares: tuple[int, ...]
) -> MoveFault | None:
    """The fault of a right capture that goes on past a crowning, or stops too soon."""
    bit = variant.board.bit
    hunter = _hunter(variant, position, squares[0])
    for move in legal:
        if move.path[0] != squares[0] or not move.captured:
            continue
        if move.promotes:
            taken = sum(bit[victim] for victim in move.captured)
            onward = hunter.jumps(bit[move.path[-1]], taken, king=True)
            if any(bit[square] in landings for _, landings in onward for square in squares[1:]):
                return MoveFault.CROWNING_ENDS_MOVE
        behind = dict(hunter.jumps(hunter.start, 0, hunter.is_king))[bit[move.captured[0]]]
        if len(squares) == 2 and bit[squares[1]] in behind:
            return MoveFault.LAND_TO_CONTINUE
    return None


@cache
def _relaxations(variant: Variant) -> dict[MoveFault, Variant]:
    return {
        MoveFault.NO_BACKWARD_CAPTURE: replace(variant, men_capture_backward=True),
        MoveFault.NO_FLYING_KING: replace(variant, flying_kings=True),
        MoveFault.MAN_CANNOT_TAKE_KING: replace(variant, men_capture_kings=True),
    }


def _foreign_rule(
    variant: Variant, position: Position, squares: tuple[int, ...]
) -> MoveFault | None:
    """The rule of another variant under which the piece could have gone there."""

    def possible(rules: Variant) -> bool:
        routes = _hunter(rules, position, squares[0]).routes()
        return bool(_begun(rules, position, routes + movegen.quiet_moves(rules, position), squares))

    if possible(variant):
        return None
    return next((fault for fault, rules in _relaxations(variant).items() if possible(rules)), None)


def _step(variant: Variant, position: Position, squares: tuple[int, ...]) -> MoveFault:
    board = variant.board
    start, end = squares[0], squares[-1]
    if board.bit[end] & (position.white | position.black):
        return MoveFault.OCCUPIED
    descent = board.cells[end][0] - board.cells[start][0]
    advance = -descent if position.turn is Color.WHITE else descent
    if advance <= 0 and not board.bit[start] & position.kings:
        return MoveFault.MAN_MOVES_FORWARD
    return MoveFault.UNREACHABLE
