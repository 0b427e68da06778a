"""Who is ahead, and by which tie-breaks."""

from typing import NamedTuple

from bot.club.tournaments.formats import FORMATS
from bot.club.tournaments.scoring import Score, scores, total
from data.tournaments.state import Entrant, Tournament


class TableRow(NamedTuple):
    rank: int  # shared by those whom nothing separates
    entrant: Entrant
    points: int
    breaks: tuple[int, ...]
    scores: list[Score]


def standings(tournament: Tournament) -> list[TableRow]:
    rules, results = FORMATS[tournament.info.format], scores(tournament.pairings)
    points = {entrant.id: total(results[entrant.id]) for entrant in tournament.entrants}
    unfinished = [pairing.round for pairing in tournament.pairings if not pairing.result]
    complete = min(unfinished) - 1 if unfinished else tournament.info.round
    breaks = {each: rules.breaks(results[each], points, complete) for each in points}
    merit = rules.merits(tournament, {each: (points[each], *breaks[each]) for each in points})
    entrants = sorted(tournament.entrants, key=lambda e: (merit[e.id], -e.seed), reverse=True)
    merits, best = [merit[each.id] for each in entrants], rules.best_rank(tournament)
    return [
        TableRow(
            max(merits.index(merit[e.id]) + 1, best), e, points[e.id], breaks[e.id], results[e.id]
        )
        for e in entrants
    ]


def podium(tournament: Tournament) -> list[TableRow]:
    """List the first three ranks. Nobody is on it for byes alone, or for losses."""
    return [
        row
        for row in standings(tournament)
        if row.rank <= 3 and any(s.opponent and s.points for s in row.scores)
    ]
