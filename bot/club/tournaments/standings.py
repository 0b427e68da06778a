"""Who is ahead, and by which tie-breaks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.club.tournaments import knockout
from bot.club.tournaments.scoring import WIN, Score, scores, total
from data.tournaments.state import Entrant, Format, Stage, Tournament

TIE_BREAKS: dict[str, tuple[str, ...]] = {
    Format.ROUND_ROBIN: ("wins", "sonneborn-berger"),
    Format.DOUBLE: ("wins", "sonneborn-berger"),
    Format.SWISS: ("solkoff", "solkoff-cut"),
    Format.KNOCKOUT: (),
}


class TableRow(NamedTuple):
    rank: int  # shared by those whom nothing separates
    entrant: Entrant
    points: int
    breaks: tuple[int, ...]
    scores: list[Score]


def solkoff(own: Sequence[Score], points: Mapping[int, int], rounds: int) -> tuple[int, int]:
    """Whole, and less the worst. A bye or a missed round is an opponent with no points."""
    met = {score.round: points[score.opponent] for score in own if score.opponent}
    each = [met.get(number, 0) for number in range(1, max([rounds, *met]) + 1)]
    return sum(each), sum(each) - min(each, default=0)


def sonneborn_berger(own: Sequence[Score], points: Mapping[int, int]) -> tuple[int, int]:
    """Wins, and then twice the points of those beaten plus the points of those drawn with."""
    games = [(score.points, points[score.opponent]) for score in own if score.opponent]
    return sum(won == WIN for won, _ in games), sum(won * theirs for won, theirs in games)


def _rounds_survived(tournament: Tournament) -> dict[int, int]:
    """Whoever is still playing has come through the round before."""
    survived = dict.fromkeys(tournament.seeded, 0)
    for number in range(1, tournament.info.round + 1):
        survived |= dict.fromkeys(filter(None, knockout.survivors(tournament, number)), number)
    return survived


def standings(tournament: Tournament) -> list[TableRow]:
    kind, results = tournament.info.format, scores(tournament.pairings)
    points = {entrant.id: total(results[entrant.id]) for entrant in tournament.entrants}
    unfinished = [pairing.round for pairing in tournament.pairings if not pairing.result]
    complete = min(unfinished) - 1 if unfinished else tournament.info.round
    survived = _rounds_survived(tournament) if kind == Format.KNOCKOUT else None

    def breaks(own: list[Score]) -> tuple[int, ...]:
        if kind == Format.SWISS:
            return solkoff(own, points, complete)
        return () if survived else sonneborn_berger(own, points)

    def merit(line: TableRow) -> tuple[int, ...]:
        return (survived[line.entrant.id],) if survived else (line.points, *line.breaks)

    entrants = sorted(tournament.entrants, key=lambda entrant: entrant.seed)
    lines = [TableRow(0, e, points[e.id], breaks(results[e.id]), results[e.id]) for e in entrants]
    lines.sort(key=merit, reverse=True)
    merits = list(map(merit, lines))
    finished = tournament.info.stage == Stage.FINISHED
    # If nobody won a knockout's final, nobody is first.
    vacant = finished and survived and tournament.info.rounds not in survived.values()
    return [
        line._replace(rank=max(merits.index(merit(line)) + 1, 2 if vacant else 1)) for line in lines
    ]


def podium(tournament: Tournament) -> list[TableRow]:
    """Nobody is on it for byes alone, or for losses."""
    return [
        line
        for line in standings(tournament)
        if line.rank <= 3 and any(s.opponent and s.points for s in line.scores)
    ]
