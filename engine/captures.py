"""Captures: every way for a piece to take, and which of them the rules prefer."""

from dataclasses import dataclass
from functools import cache
from math import inf

from engine.board import Color
from engine.position import Position
from engine.variants import Priority, Variant
from engine.work import ORDINARY, Meter

Bits = tuple[int, ...]
Rays = dict[int, tuple[Bits, ...]]
Jump = tuple[int, Bits]  # a victim, and the squares to land on behind it
# A move in bits: the path, the victims in jump order, and whether it crowns.
Route = tuple[Bits, Bits, bool]

UP = ((-1, -1), (-1, 1))
DOWN = ((1, -1), (1, 1))
ORTHOGONAL = ((-2, 0), (0, -2), (0, 2), (2, 0))
PATIENCE = 1000  # landing squares that a walk visits before a sweep is likely to be quicker
MAN_VALUE, KING_VALUE = 100, 199


class Tangled(Exception):
    """A capture has too many routes to follow one by one."""


@dataclass(frozen=True, slots=True)
class MoveTables:
    """Where one side's pieces can go from each square, worked out once for a variant."""

    man_captures: Rays
    king_captures: Rays
    king_moves: Rays
    neighbours: dict[int, int]  # where a piece that does not fly could find a victim
    playable: int
    crown_row: int
    order_matters: bool  # whether the order of the victims can decide between captures


@cache
def move_tables(variant: Variant, color: Color) -> MoveTables:
    every = UP + DOWN + (ORTHOGONAL if variant.orthogonal_captures else ())
    forward = UP if color is Color.WHITE else DOWN
    rays = variant.board.rays
    return MoveTables(
        rays(every if variant.men_capture_backward else forward, 2),
        rays(every, 2),
        rays(UP + DOWN, 1),
        {at: sum(ray[0] for ray in found) for at, found in rays(every, 2).items()},
        variant.board.playable,
        variant.board.crown_row[color],
        Priority.EARLIEST_KINGS in variant.priorities,
    )


class Hunter:
    """One piece about to capture. Its own square is free; victims stay until the move ends."""

    def __init__(self, variant: Variant, position: Position, start: int, meter: Meter) -> None:
        self.meter = meter
        white, black, kings, turn = position
        self.variant = variant
        self.start = start
        self.tables = move_tables(variant, turn)
        self.empty = self.tables.playable ^ (white | black) | start
        self.crown_row = self.tables.crown_row
        self.passing_row = self.crown_row if variant.crowns_in_passing else 0
        self.is_king = start & kings != 0
        self.prey = black if start & white else white
        if not (self.is_king or variant.men_capture_kings):
            self.prey &= ~kings

    def jumps(self, at: int, taken: int, king: bool) -> list[Jump]:
        meter = self.meter
        meter.spent += 1  # `spend`, less a call: perft runs through here
        if meter.spent > ORDINARY:
            meter.spend(0)
        empty, prey = self.empty, self.prey & ~taken
        flying = king and self.variant.flying_kings
        if not (flying or self.tables.neighbours[at] & prey):
            return []
        rays = (self.tables.king_captures if king else self.tables.man_captures)[at]
        found = []
        if not flying:
            for ray in rays:
                if ray[0] & prey and ray[1] & empty:
                    found.append((ray[0], ray[1:2]))
            return found
        for ray in rays:
            hit, last = 0, len(ray) - 1
            while hit < last and ray[hit] & empty:
                hit += 1
            if hit < last and ray[hit] & prey and ray[hit + 1] & empty:
                far = hit + 1
                while far < last and ray[far + 1] & empty:
                    far += 1
                found.append((ray[hit], ray[hit + 1 : far + 1]))
        return found

    def king_on(self, landing: int, king: bool) -> bool:
        return king or landing & self.passing_row != 0

    def crowns(self, end: int, king: bool) -> bool:
        return not self.is_king and (king or end & self.crown_row != 0)

    def routes(self, patience: float = inf, *, longest: bool = False) -> list[Route]:
        """Every finished capture, or only the longest. A few may be the same move."""
        jumps = self.jumps(self.start, 0, self.is_king)
        if not jumps:
            return []
        self._patience, self._longest = patience, longest
        self._found: list[Route] = []
        self._goes_on: dict[object, bool] = {}
        self._extend((self.start,), (), 0, self.is_king, jumps)
        return self._found

    def _extend(self, path: Bits, victims: Bits, taken: int, king: bool, jumps: list[Jump]) -> None:
        """Record the captures that continue this one with any of `jumps`."""
        goes_on, ordered = self._goes_on, self.tables.order_matters
        if len(goes_on) > self._patience:
            raise Tangled
        for victim, landings in jumps:
            more, gone = (*victims, victim), taken | victim
            continued = False
            for to in landings:
                crowned = king or to & self.passing_row != 0
                # Routes that meet again with the same victims share their future.
                state = (to, more) if ordered else (gone | to) << 1 | crowned
                if state in goes_on:
                    continued |= goes_on[state]
                elif onward := self.jumps(to, gone, crowned):
                    goes_on[state] = continued = True
                    self._extend((*path, to), more, gone, crowned, onward)
                else:
                    goes_on[state] = False
            # A king that can land where it captures again must do so.
            if not continued and (not self._longest or self._keeps_up(len(more))):
                for to in landings:
                    self._found.append(((*path, to), more, self.crowns(to, king)))

    def _keeps_up(self, length: int) -> bool:
        """Whether a capture is as long as those found. A longer one displaces them."""
        record = len(self._found[0][1]) if self._found else 0
        if length > record:
            self._found.clear()
        return length >= record

    def follow(self, landings: Bits) -> Route | None:
        """The capture, finished or not, that lands on exactly these squares."""
        at, king = self.start, self.is_king
        victims: Bits = ()
        for to in landings:
            over = [victim for victim, behind in self.jumps(at, sum(victims), king) if to in behind]
            if not over:
                return None
            at, king, victims = to, self.king_on(to, king), (*victims, *over)
        return (self.start, *landings), victims, self.crowns(at, king)

    def passes(self, stops: Bits, victims: int, end: int, patience: float = inf) -> bool:
        """Whether some route takes exactly `victims`, lands on `stops` in order and ends there."""
        seen = set()
        pending = [(self.start, 0, self.is_king, 0)]
        while pending:
            at, taken, king, met = pending.pop()
            left = (victims ^ taken).bit_count()
            if not left and at == end and met == len(stops):
                return True
            state = ((taken | at) << 8 | met) << 1 | king
            if left <= len(stops) - met or state in seen:
                continue
            seen.add(state)
            if self.meter.spent > patience:
                raise Tangled
            # Hiding the other pieces from `jumps` keeps the search to these victims.
            for victim, landings in self.jumps(at, taken | ~victims, king):
                for to in landings:
                    step = left > 1 and met < len(stops) and to == stops[met]
                    pending.append((to, taken | victim, self.king_on(to, king), met + step))
        return False


def merit(priority: Priority, route: Route, kings: int) -> int:
    """How well a capture does on one test; the highest is compulsory."""
    path, victims, _ = route
    if priority is Priority.MOST_PIECES:
        return len(victims)
    if priority is Priority.WITH_KING:
        return bool(path[0] & kings)
    crowned = [bool(victim & kings) for victim in victims]
    if priority is Priority.MOST_KINGS:
        return sum(crowned)
    if priority is Priority.MOST_VALUE:
        return sum(KING_VALUE if king else MAN_VALUE for king in crowned)
    return sum(king << place for place, king in enumerate(reversed(crowned)))


def preferred(variant: Variant, routes: list[Route], kings: int) -> list[Route]:
    """The captures that the variant allows, one route for each move."""
    for priority in variant.priorities:
        best, rivals, routes = 0, routes, []
        for route in rivals:
            score = merit(priority, route, kings)
            if score > best:
                best, routes = score, [route]
            elif score == best:
                routes.append(route)
    if len(routes) == 1:
        return routes
    moves: dict[tuple[int, int, int, bool], Route] = {}
    for route in routes:
        path, victims, crowns = route
        moves.setdefault((path[0], path[-1], sum(victims), crowns), route)
    return list(moves.values())
