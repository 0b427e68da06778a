"""A tournament's results from each player's side, and the tie-breaks made from them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from data.tournaments.state import Pairing, PairingResult

WIN, DRAW = 2, 1
POINTS: dict[str, tuple[int, int]] = {
    PairingResult.FIRST: (WIN, 0),
    PairingResult.SECOND: (0, WIN),
    PairingResult.DRAW: (DRAW, DRAW),
    PairingResult.SECOND_ABSENT: (WIN, 0),
    PairingResult.FIRST_ABSENT: (0, WIN),
    PairingResult.BOTH_ABSENT: (0, 0),
    PairingResult.VOID: (0, 0),
    PairingResult.BYE: (WIN, 0),
}
ABSENT: dict[str, tuple[bool, bool]] = {
    PairingResult.FIRST_ABSENT: (True, False),
    PairingResult.SECOND_ABSENT: (False, True),
    PairingResult.BOTH_ABSENT: (True, True),
}
PLAYED = (PairingResult.FIRST, PairingResult.SECOND, PairingResult.DRAW)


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


def solkoff(own: Sequence[Score], points: Mapping[int, int], rounds: int) -> tuple[int, int]:
    """Sum the opponents' points: whole, and less the worst.

    A bye or a missed round is an opponent with no points.
    """
    met = {score.round: points[score.opponent] for score in own if score.opponent}
    each = [met.get(number, 0) for number in range(1, max([rounds, *met]) + 1)]
    return sum(each), sum(each) - min(each, default=0)


def sonneborn_berger(own: Sequence[Score], points: Mapping[int, int]) -> tuple[int, int]:
    """Count wins, and then twice the points of those beaten plus those of those drawn with."""
    games = [(score.points, points[score.opponent]) for score in own if score.opponent]
    return sum(won == WIN for won, _ in games), sum(won * theirs for won, theirs in games)
