"""Squares that someone wrote, matched against the legal moves."""

from collections.abc import Sequence
from itertools import compress

from engine import movegen
from engine.captures import PATIENCE, Hunter, Tangled
from engine.errors import AmbiguousMove, MoveFault, TooComplex
from engine.position import Move, Position
from engine.sweep import Sweep
from engine.variants import Variant
from engine.work import MAX_WORK, Meter

MAX_WALK = MAX_WORK // 4  # looking for stops costs more a step, in time and in memory


def pausing_on(
    variant: Variant, position: Position, moves: Sequence[Move], start: int, stops: Sequence[int]
) -> list[Move]:
    """The captures from `start` with a route that lands on these squares, in order, on its way."""
    bit = variant.board.bit
    moves = [move for move in moves if move.path[0] == start]
    goals = [(sum(bit[victim] for victim in move.captured), bit[move.path[-1]]) for move in moves]
    hunter = Hunter(variant, position, bit[start], Meter())
    return list(compress(moves, _passing(hunter, tuple(bit[stop] for stop in stops), goals)))


def _passing(hunter: Hunter, stops: tuple[int, ...], goals: list[tuple[int, int]]) -> list[bool]:
    try:
        return [hunter.passes(stops, *goal, PATIENCE) for goal in goals]
    except Tangled:
        sweep = Sweep(hunter)
    if sweep.possible:
        return sweep.passing(stops, goals)
    hunter.meter.limit = MAX_WALK
    return [hunter.passes(stops, *goal) for goal in goals]


def traced(variant: Variant, position: Position, squares: tuple[int, ...]) -> Move | None:
    """The capture, finished or not, with exactly this path."""
    start, *landings = (variant.board.bit[square] for square in squares)
    route = Hunter(variant, position, start, Meter()).follow(tuple(landings))
    return movegen.to_move(variant.board, route) if route else None


def fitting(
    variant: Variant, position: Position, moves: Sequence[Move], squares: tuple[int, ...]
) -> list[Move]:
    """The moves with these ends that pass the squares between them."""
    start, *stops, end = squares
    found = [move for move in moves if move.path[0] == start and move.path[-1] == end]
    if not (stops and found):
        return found
    if exact := [move for move in found if move.path == squares]:
        return exact
    # A route given in full needs no search, so it is never too much work.
    if (whole := traced(variant, position, squares)) in found:
        return [move for move in found if move == whole]
    try:
        return pausing_on(variant, position, found, start, stops)
    except TooComplex:
        if listed := [move for move in found if _lists(move, stops)]:
            return listed
        raise AmbiguousMove(MoveFault.AMBIGUOUS, found) from None


def _lists(move: Move, stops: Sequence[int]) -> bool:
    """Whether the route that the move is shown by lands on these squares, in order."""
    landings = iter(move.path[1:-1])
    return all(stop in landings for stop in stops)


def spelled_out(moves: list[Move], squares: tuple[int, ...]) -> list[Move]:
    """The moves whose every landing square was typed, or all of them if there is none.

    Without this, a capture that shares its ends with a longer one could never be played.
    """
    return [move for move in moves if len(move.path) == len(squares)] or moves


def with_victims(moves: Sequence[Move], squares: tuple[int, ...]) -> list[Move]:
    """The captures that fit the way engines write them: the start, the end, then each victim.

    A victim is never a landing square, so this cannot be mistaken for a path.
    """
    victims = sorted(squares[2:])
    return [
        move
        for move in (moves if victims else ())
        if (move.path[0], move.path[-1]) == squares[:2] and sorted(move.captured) == victims
    ]
