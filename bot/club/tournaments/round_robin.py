"""The Berger tables, by which everybody plays everybody."""

from collections.abc import Sequence

Pair = tuple[int, int | None]  # who starts, and who replies; with None, a bye


def rounds_for(players: int) -> int:
    return players - 1 + players % 2


def pairs(seeded: Sequence[int], number: int) -> list[Pair]:
    """Pair a round, from 1. Past the last, the table is played again with the colours changed."""
    turning = rounds_for(len(seeded))
    cycle, done = divmod(number - 1, turning)
    # The last seed stays put while the others turn. In an odd field that seat is the bye.
    pivot = done * (turning + 1) // 2

    def seat(offset: int) -> int:
        return seeded[(pivot + offset) % turning]

    games = [(seat(step), seat(-step)) for step in range(1, (turning + 1) // 2)]
    if len(seeded) > turning:
        games.insert(0, (seeded[-1], seat(0)) if done % 2 else (seat(0), seeded[-1]))
    found: list[Pair] = [(second, first) if cycle else (first, second) for first, second in games]
    return found if len(seeded) > turning else [*found, (seat(0), None)]
