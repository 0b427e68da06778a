"""Captures with too many routes to walk, found for every set of victims at once.

Victims stay on the board until the move ends, so a square offers the same jumps throughout, less
those over pieces already taken. With the victims numbered, a set of them is an n-bit number and a
*family* of sets is an integer of 2**n bits. One mask and one shift then make a jump for a whole
family, and the order in which the pieces were taken never appears.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.board import bits
from engine.captures import KING_VALUE, MAN_VALUE, Bits, Hunter, Jump, Route
from engine.variants import Priority

MAX_VICTIMS = 20  # a whole side on a 10x10 board; a family is then 128 kB
BITS_A_STEP = 200_000  # an operation on this much of a family takes about a step's time


class Leap(NamedTuple):
    """One victim, jumped in one direction."""

    origins: Bits  # the farthest first: a king going straight on lands right behind its victim
    victim: int
    landings: Bits


def _leaps(hunter: Hunter) -> list[Leap]:
    """Every jump that the piece could come to, if it might take a victim twice."""
    origins: dict[Jump, list[int]] = defaultdict(list)
    squares = [hunter.start]
    for at in squares:
        for jump in hunter.jumps(at, 0, hunter.is_king):
            origins[jump].append(at)
            squares += [to for to in jump[1] if to not in squares]
    return [
        Leap(tuple(sorted(found, reverse=found[0] > victim)), victim, landings)
        for (victim, landings), found in origins.items()
    ]


def _lacking(member: int, size: int) -> int:
    """The family of the sets that lack one victim, among `size` sets."""
    family, width = (1 << member) - 1, 2 * member
    while width < size:
        family |= family << width
        width *= 2
    return family


class Sweep:
    def __init__(self, hunter: Hunter) -> None:
        self.hunter = hunter
        self.leaps = _leaps(hunter)
        victims = dict.fromkeys(leap.victim for leap in self.leaps)
        self.member = {victim: 1 << n for n, victim in enumerate(victims)}  # its bit in a set
        self.size = 1 << len(victims)

    @property
    def possible(self) -> bool:
        """Whether the families fit in memory, and the victims' total is what the rules prefer."""
        first = self.hunter.variant.priorities[:1]
        by_total = first in ((Priority.MOST_PIECES,), (Priority.MOST_VALUE,))
        in_any_order = not self.hunter.tables.order_matters
        return by_total and in_any_order and len(self.member) <= MAX_VICTIMS

    def _spend(self, operations: int) -> None:
        self.hunter.meter.spend(1 + operations * self.size // BITS_A_STEP)

    def _landed(self, start: int, family: int) -> dict[int, int]:
        """For each square, the sets taken on landing there, from `start` with any of `family`."""
        self._spend(4 * len(self.member))
        lacking = {victim: _lacking(member, self.size) for victim, member in self.member.items()}
        landed = dict.fromkeys(self.hunter.variant.board.square, 0)
        used = dict.fromkeys(self.leaps, 0)
        changed = {start}
        while changed:
            due, changed = changed, set()
            for leap in self.leaps:
                if due.isdisjoint(leap.origins):
                    continue
                self._spend(len(leap.origins) + len(leap.landings) + 3)
                ready = family if start in leap.origins else 0
                for origin in leap.origins:
                    ready |= landed[origin]
                ready &= lacking[leap.victim]
                if ready != used[leap]:
                    used[leap] = ready
                    ready <<= self.member[leap.victim]
                    for to in leap.landings:
                        landed[to] |= ready
                    changed.update(leap.landings)
        return landed

    def _richest(self, family: int, kings: int) -> int:
        """The sets of a family that are worth most."""
        by_value = Priority.MOST_VALUE in self.hunter.variant.priorities
        worth = {0: 1}
        for victim, member in self.member.items():
            value = KING_VALUE if by_value and victim & kings else MAN_VALUE
            for total, sets in list(worth.items()):
                worth[total + value] = worth.get(total + value, 0) | sets << member
        self._spend(5 * len(worth))
        return next(filter(None, (family & worth[total] for total in sorted(worth, reverse=True))))

    def routes(self, kings: int) -> list[Route]:
        """One route for each capture that takes the most. None of those can be carried on."""
        landed = self._landed(self.hunter.start, 1)
        anywhere = 0
        for family in landed.values():
            anywhere |= family
        best = self._richest(anywhere, kings)
        landed[self.hunter.start] |= 1
        # Bytes, because testing one bit of an integer copies it.
        length = self.size // 8 + 1
        tables = {at: family.to_bytes(length, "little") for at, family in landed.items() if family}
        arrivals = {at: [way for way in self._arrivals(at) if way[0] in tables] for at in tables}
        return [
            self._trace(end, taken.bit_length() - 1, tables, arrivals)
            for end, family in landed.items()
            for taken in bits(family & best)
        ]

    def _arrivals(self, at: int) -> Iterator[tuple[int, int]]:
        """Each square and victim from which a jump lands here."""
        for leap in self.leaps:
            if at in leap.landings:
                yield from ((origin, leap.victim) for origin in leap.origins)

    def _trace(
        self,
        end: int,
        taken: int,
        tables: dict[int, bytes],
        arrivals: dict[int, list[tuple[int, int]]],
    ) -> Route:
        """A route that takes this set, worked out backwards from its end."""
        self._spend(4)
        self.hunter.meter.spend(2 * taken.bit_count())
        path, victims = [end], []
        while taken:
            for origin, victim in arrivals[path[-1]]:
                before = taken ^ self.member[victim]
                if before < taken and tables[origin][before >> 3] >> (before & 7) & 1:
                    break
            path.append(origin)
            victims.append(victim)
            taken = before
        return tuple(path[::-1]), tuple(victims[::-1]), self.hunter.crowns(end, self.hunter.is_king)

    def passing(self, stops: Bits, goals: list[tuple[int, int]]) -> list[bool]:
        """For each pair of victims and end, whether a route fits it, as `Hunter.passes` tells."""
        landed = self._landed(self.hunter.start, 1)
        for stop in stops:
            landed = self._landed(stop, landed[stop])
        self._spend(len(goals))
        return [
            bool(landed[end] >> sum(self.member[victim] for victim in bits(victims)) & 1)
            for victims, end in goals
        ]
