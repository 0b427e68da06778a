"""Our Swiss pairings beside py4swiss's Dutch system, each running the same fields to their end."""

import random
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

from bot.club.tournaments import rounds, swiss
from bot.club.tournaments.scoring import scores, total
from data.tournaments.state import Format, Pairing, PairingResult
from tests.support.fields import by_rating, field, play_games

FIELDS = [(9, 5, 40), (16, 5, 40), (33, 7, 20), (64, 7, 20), (256, 9, 2)]  # players, rounds, runs


def ours(tournament):
    return swiss.pairs(swiss.contenders(tournament))


def _report_line(entrant, own):
    """A player's line in FIDE's report format, where a win is one point."""
    line = f"001 {entrant.id:4} {'':4} {entrant.name:33} {round(entrant.rating):4}"
    line = f"{line:80}{total(own) / 2:4.1f} {entrant.id:4}"
    for score in own:
        played = f"{score.opponent or 0:4} {'w' if score.started else 'b'} {'0=1'[score.points]}"
        line += f"  {played}" if score.opponent else "  0000 - U"
    return line


def theirs(tournament):
    results = scores(tournament.pairings)
    lines = [_report_line(each, results[each.id]) for each in tournament.entrants]
    with TemporaryDirectory() as folder:
        report = Path(folder) / "field.trf"
        report.write_text("\n".join([*lines, f"XXR {tournament.info.rounds}", ""]))
        pairings = DutchEngine.generate_pairings(TrfParser.parse(report, strict=True))
    return [(each.white, each.black or None) for each in pairings]


def run(pair, players, count, seed, tally):
    tournament, slowest = field(Format.SWISS, players, rounds=count), 0
    decide = by_rating(tournament, random.Random(seed))
    for number in range(1, count + 1):
        before, started = {c.id: c for c in swiss.contenders(tournament)}, time.perf_counter()
        pairs = pair(tournament)
        slowest = max(slowest, time.perf_counter() - started)
        for one, other in ((before[a], before[b]) for a, b in pairs if b):
            gap = abs(one.points - other.points)
            tally.update(games=1, repeats=other.id in one.met, gap=gap, wide=gap > 2)
            tally.update(denied=(one.wish < 0) + (other.wish > 0))
        new = (
            Pairing(number, n, 1, *p, result=None if p[1] else PairingResult.BYE)
            for n, p in enumerate(pairs)
        )
        tournament = rounds.collected(
            play_games(replace(tournament, pairings=(*tournament.pairings, *new)), decide)
        )
    tally.update(uneven=sum(abs(sum(c.sides)) > 1 for c in swiss.contenders(tournament)))
    return slowest


if __name__ == "__main__":
    for players, count, runs in FIELDS:
        for pair in (ours, theirs):
            tally = Counter()
            slowest = max(run(pair, players, count, seed, tally) for seed in range(runs))
            print(
                f"{players} players, {count} rounds, {pair.__name__}: {tally['repeats']} repeats, "
                f"mean gap {tally['gap'] / tally['games']:.2f}, over 2 in "
                f"{tally['wide'] / tally['games']:.1%}, colour denied "
                f"{tally['denied'] / tally['games'] / 2:.1%}, uneven at the end "
                f"{tally['uneven'] / players / runs:.1%}, slowest round {1000 * slowest:.0f} ms"
            )
