"""Captures: every way for a piece to take, and which of them the rules prefer."""

from functools import cache
from typing import NamedTuple

from engine.board import Color
from engine.errors import MoveFault, TooComplex
from engine.position import Position
from engine.variants import Priority, Variant

Bits = tuple[int, ...]
Rays = dict[int, tuple[Bits, ...]]
Jump = tuple[int, Bits]  # a victim, and the squares to land on behind it
# A move in bits: the path, the victims in jump order, and whether it crowns.
Route = tuple[Bits, Bits, bool]

UP = ((-1, -1), (-1, 1))
DOWN = ((1, -1), (1, 1))
ORTHOGONAL = ((-2, 0), (0, -2), (0, 2), (2, 0))
MAX_WORK = 20_000  # landing squares examined for one position; only a contrived one needs more
MAN_VALUE, KING_VALUE = 100, 199


class Lines(NamedTuple):
    man_captures: Rays
    king_captures: Rays
    king_moves: Rays
    playable: int
    crown_row: int
    order_matters: bool  # whether the order of the victims can decide between captures


@cache
def lines(variant: Variant, color: Color) -> Lines:
    every = UP + DOWN + (ORTHOGONAL if variant.orthogonal_captures else ())
    forward = UP if color is Color.WHITE else DOWN
    rays = variant.board.rays
    return Lines(
        rays(every if variant.men_capture_backward else forward, 2),
        rays(every, 2),
        rays(UP + DOWN, 1),
        variant.board.playable,
        variant.board.crown_row[color],
        Priority.EARLIEST_KINGS in variant.priorities,
    )


class Hunter:
    """One piece about to capture. Its own square is free; victims stay until the move ends."""

    def __init__(self, variant: Variant, position: Position, start: int, work: int = 0) -> None:
        self.work = work
        white, black, kings, turn = position
        self.variant = variant
        self.start = start
        self.lines = lines(variant, turn)
        self.empty = self.lines.playable ^ (white | black) | start
        self.crown_row = self.lines.crown_row
        self.is_king = start & kings != 0
        self.prey = black if start & white else white
        if not (self.is_king or variant.men_capture_kings):
            self.prey &= ~kings
        self.found: list[Route] = []
        self._searched: set[object] = set()

    def jumps(self, at: int, taken: int, king: bool) -> list[Jump]:
        self.work += 1
        if self.work > MAX_WORK:
            raise TooComplex(MoveFault.TOO_COMPLEX)
        empty, prey = self.empty, self.prey & ~taken
        rays = (self.lines.king_captures if king else self.lines.man_captures)[at]
        found = []
        if not (king and self.variant.flying_kings):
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
        return king or (self.variant.crowns_in_passing and bool(landing & self.crown_row))

    def routes(self) -> list[Route]:
        """Every finished capture. A few may be the same move by different routes."""
        self._extend((self.start,), (), 0, self.is_king, self.jumps(self.start, 0, self.is_king))
        return self.found

    def _extend(self, path: Bits, victims: Bits, taken: int, king: bool, jumps: list[Jump]) -> None:
        """Record the captures that continue this one with any of `jumps`."""
        for victim, landings in jumps:
            more, gone = (*victims, victim), taken | victim
            continued = False
            for to in landings:
                crowned = self.king_on(to, king)
                if onward := self.jumps(to, gone, crowned):
                    continued = True
                    # Routes that meet again with the same victims share their future.
                    state = (to, more if self.lines.order_matters else gone, crowned)
                    if state not in self._searched:
                        self._searched.add(state)
                        self._extend((*path, to), more, gone, crowned, onward)
            # A king that can land where it captures again must do so.
            if not continued:
                for to in landings:
                    self.found.append(((*path, to), more, self._crowns(to, king)))

    def _crowns(self, end: int, king: bool) -> bool:
        return not self.is_king and (king or bool(end & self.crown_row))

    def passes(self, stops: tuple[int, ...], victims: int, end: int) -> bool:
        """Whether some route takes exactly `victims`, lands on `stops` in order and ends there."""
        seen = set()
        pending = [(self.start, 0, self.is_king, 0)]
        while pending:
            state = at, taken, king, met = pending.pop()
            if state in seen:
                continue
            seen.add(state)
            if taken == victims and at == end and met == len(stops):
                return True
            # Hiding the other pieces from `jumps` keeps the search to these victims.
            for victim, landings in self.jumps(at, taken | ~victims, king):
                last = taken | victim == victims
                for to in landings:
                    step = not last and met < len(stops) and to == stops[met]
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
    if len(routes) == 1:
        return routes
    for priority in variant.priorities:
        merits = [merit(priority, route, kings) for route in routes]
        best = max(merits)
        routes = [route for route, score in zip(routes, merits, strict=True) if score == best]
    moves: dict[tuple[int, int, int, bool], Route] = {}
    for route in routes:
        path, victims, crowns = route
        moves.setdefault((path[0], path[-1], sum(victims), crowns), route)
    return list(moves.values())
