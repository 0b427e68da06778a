"""The review on real games: `python -m bench.review FILE.pdn Tinsley`."""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from bench.speed import timed
from engine import Color, Game, read_pdn
from engine.pdn.tags import player_in
from engine.search.review import explain, judge_all
from engine.search.searcher import Searcher
from engine.search.tables import usual_folder


def examine(path, champion, index):
    """The verdicts on each side's moves, and whether the final position favours the winner."""
    (tags, game, _), searcher, tally = load(path)[index], Searcher(usual_folder()), Counter()
    verdicts = judge_all(searcher, game).verdicts
    for before, verdict in zip(game.positions, verdicts, strict=True):
        if verdict.loss is not None:
            who = champion if champion in player_in(tags, before.turn) else "opponents"
            tally.update([(who, "moves"), (who, verdict.name)])
    if tags.get("Result") in ("1-0", "0-1"):
        winner = game.variant.first if tags["Result"] == "1-0" else game.variant.first.other
        lead = verdicts[-1].chances - 0.5
        tally.update(decisive=1, favoured=int(lead > 0 if winner is Color.WHITE else lead < 0))
    return tally


@cache
def load(path):
    return [record for record in read_pdn(Path(path).read_bytes()) if not record.error]


def hundred_plies():
    rng, searcher, game = random.Random(1), Searcher(usual_folder()), Game.start("international")
    while len(game.moves) < 100:
        game = game.at(0) if game.outcome else game
        game = game.play(searcher.think(game, depth=3, noise=rng.randrange(40)).move)
    judging, made = timed(judge_all, searcher, game)
    return judging + sum(timed(explain, searcher, made, ply)[0] for ply in made.moments())


if __name__ == "__main__":
    path, champion = sys.argv[1:]
    print(f"100 plies of international: {hundred_plies():.1f} s")
    with ProcessPoolExecutor() as pool:
        tally = sum(pool.map(partial(examine, path, champion), range(len(load(path)))), Counter())
    for who in (champion, "opponents"):
        counts = ", ".join(
            f"{tally[who, name]} {name}" for name in ("blunder", "mistake", "inaccuracy")
        )
        print(f"{who}: {tally[who, 'moves']} unforced moves: {counts}")
    print(f"the last position favours the winner in {tally['favoured']} of {tally['decisive']}")
