"""A tournament's results, from each player's side."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from data.tournaments.state import Pairing, Result

WIN, DRAW = 2, 1
POINTS: dict[str, tuple[int, int]] = {
    Result.FIRST: (WIN, 0),
    Result.SECOND: (0, WIN),
    Result.DRAW: (DRAW, DRAW),
    Result.SECOND_ABSENT: (WIN, 0),
    Result.FIRST_ABSENT: (0, WIN),
    Result.BOTH_ABSENT: (0, 0),
    Result.VOID: (0, 0),
    Result.BYE: (WIN, 0),
}
ABSENT: dict[str, tuple[bool, bool]] = {
    Result.FIRST_ABSENT: (True, False),
    Result.SECOND_ABSENT: (False, True),
    Result.BOTH_ABSENT: (True, True),
}
PLAYED = (Result.FIRST, Result.SECOND, Result.DRAW)


class Score(NamedTuple):
    round: int
    opponent: int | None  # None in a bye
    points: int
    started: bool
    played: bool
    absent: bool


def scores(pairings: Iterable[Pairing]) -> defaultdict[int, list[Score]]:
    """For each entrant, a score for each pairing that has a result."""
    found: defaultdict[int, list[Score]] = defaultdict(list)
    for pairing in pairings:
        if not (result := pairing.result):
            continue
        for side, player in enumerate(pairing.players):
            opponent = pairing.first if side else pairing.second
            points, absent = POINTS[result][side], ABSENT.get(result, (False, False))[side]
            found[player].append(
                Score(pairing.round, opponent, points, not side, result in PLAYED, absent)
            )
    return found


def total(own: Iterable[Score]) -> int:
    return sum(score.points for score in own)
