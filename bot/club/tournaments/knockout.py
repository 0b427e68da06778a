"""A knockout's bracket, which follows from the seeds and the results alone."""

from collections.abc import Sequence

from bot.club.tournaments.round_robin import Pair
from bot.club.tournaments.scoring import scores, total
from data.tournaments.state import Pairing, Tournament


def rounds_for(players: int) -> int:
    return (players - 1).bit_length()


def _draw(seeded: Sequence[int]) -> list[int | None]:
    """Lay out the bracket in the order 1, 8, 4, 5, 2, 7, 3, 6.

    The best meet last, and have the byes.
    """
    order = [0]
    while len(order) < len(seeded):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [seeded[seed] if seed < len(seeded) else None for seed in order]


def _winner(games: Sequence[Pairing], seeded: Sequence[int]) -> int | None:
    """Find who goes through: by points, then the fewest forfeits, then the seed.

    Nobody goes through who has only forfeited.
    """
    results = scores(games)
    missed = {p: sum(score.absent for score in own) for p, own in results.items()}
    through = [p for p, own in results.items() if total(own) or not missed[p]]
    return max(
        through, key=lambda p: (total(results[p]), -missed[p], -seeded.index(p)), default=None
    )


def survivors(tournament: Tournament, number: int) -> list[int | None]:
    """The bracket after that round. A place is None if nobody came through it, or not yet."""
    seeded = tournament.seeded
    if not number:
        return _draw(seeded)
    places: list[list[Pairing]] = [[] for _ in range(2 ** (rounds_for(len(seeded)) - number))]
    for pairing in tournament.of_round(number):
        places[pairing.place - 1].append(pairing)
    return [_winner(games, seeded) if all(g.result for g in games) else None for games in places]


def pairs(tournament: Tournament, number: int) -> dict[int, Pair]:
    """Pair a round, by place. The lower seed starts, since a tie goes to the higher."""
    bracket, seeded, found = survivors(tournament, number - 1), tournament.seeded, {}
    # A corrected game may still have to be replayed.
    waiting = {(p.place + 1) // 2 for p in tournament.of_round(number - 1) if not p.result}
    for place, two in enumerate(zip(bracket[::2], bracket[1::2], strict=True), start=1):
        left = sorted(filter(None, two), key=seeded.index, reverse=True)
        if left and place not in waiting:
            found[place] = (left[0], left[1] if len(left) > 1 else None)
    return found


def misplaced(tournament: Tournament, number: int) -> set[int]:
    """The places of a round that no longer follow from the one before, which was corrected."""
    due = pairs(tournament, number)
    made = {p.place: (p.first, p.second) for p in tournament.of_round(number) if p.leg == 1}
    return {place for place in due.keys() | made.keys() if due.get(place) != made.get(place)}


def can_be_put_right(tournament: Tournament) -> bool:
    """Say whether the bracket can still follow a corrected result.

    It cannot once somebody who should not have gone through has finished another game.
    """
    latest = tournament.info.round
    if any(misplaced(tournament, number) for number in range(2, latest)):
        return False
    wrong = misplaced(tournament, latest)
    finished = any(p.reported for p in tournament.of_round(latest) if p.place in wrong)
    return not (finished or (wrong and tournament.info.over))
