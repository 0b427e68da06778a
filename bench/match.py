"""Plays two engines against each other: `python -m bench.match international full level5`."""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from itertools import cycle, islice

from tqdm import tqdm

from bench import players
from engine import Color, Game, ballots
from engine.search import tables
from engine.search.searcher import Searcher

BALANCED = 40  # an opening that a quick search scores beyond this is left out
RISK = 0.05  # of accepting a change that gains nothing, and of refusing one that gains enough
FEWEST_PAIRS = 40  # before their variance means anything


def random_openings(variant, plies):
    rng, searcher, seen = random.Random(1), Searcher(), set()
    searcher.reset(1)
    for _ in range(100_000):
        game = Game.start(variant)
        while len(game.moves) < plies and not game.outcome:
            game = game.play(rng.choice(game.legal_moves))
        fresh = game.position not in seen and not game.outcome
        seen.add(game.position)
        if fresh and abs(searcher.think(game, nodes=2000).score) <= BALANCED:
            yield [str(move) for move in game.moves]


def openings(options):
    if options.ballots:
        return cycle(ballot.moves for ballot in ballots.deck().values())
    return random_openings(options.variant, options.plies)


def play_game(options, opening, color, spent):
    """The first engine's score. A sequential test needs many games, and skips proven endings."""
    seats = [players.player(options, seat) for seat in range(2)]
    game = reduce(Game.play, opening, Game.start(options.variant))
    known = tables.made(tables.usual_folder(), game.variant) if options.sprt else 0
    while not game.outcome:
        move, seat = game.legal_moves[0], int(game.turn is not color)
        if game.position.total <= known:
            sign = players.searcher(seat).think(game, depth=1).score
            return 0.5 if not sign else float((sign > 0) != seat)
        if len(game.legal_moves) > 1:
            started = time.perf_counter()
            move = seats[seat](game)
            spent[seat].append(time.perf_counter() - started)
        game = game.play(move)
    return 0.5 if game.outcome.winner is None else float(game.outcome.winner is color)


def play_pair(options, opening):
    """One opening with each colour: the first engine's two scores, and each engine's move time."""
    spent = ([], [])
    scores = [play_game(options, opening, color, spent) for color in Color]
    return scores, [statistics.median(times or [0]) for times in spent]


def evidence(means, elo):
    """The log-likelihood ratio of a gain of `elo` against none, by the normal approximation."""
    gain, mean = 1 / (1 + 10 ** (-elo / 400)) - 0.5, math.fsum(means) / len(means)
    variance = math.fsum((each - mean) ** 2 for each in means) / len(means)
    return len(means) * gain * (mean - 0.5 - gain / 2) / variance if variance else 0


def play_match(options):
    """Each pair's scores and times, and the sequential test's answer if there is one."""
    results, means, bound = [], [], math.log((1 - RISK) / RISK)
    starts = list(islice(openings(options), options.games // 2))
    with ProcessPoolExecutor(options.jobs) as pool:
        played = pool.map(partial(play_pair, options), starts)
        for result in tqdm(played, total=len(starts), unit="pair", disable=None):
            results.append(result)
            means.append(statistics.mean(result[0]))
            ratio = evidence(means, options.sprt) if len(means) >= FEWEST_PAIRS else 0
            if abs(ratio) > bound:
                pool.shutdown(cancel_futures=True)
                return results, "accepted" if ratio > 0 else "refused"
    return results, "undecided"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("engines", nargs=2, help=players.HELP)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.02, help="a move, for both")
    parser.add_argument("--odds", type=float, default=1, help="times as long for the second")
    parser.add_argument("--nodes", type=int, help="a move, in place of a time, for our own search")
    parser.add_argument("--plies", type=int, default=4, help="of each random opening")
    parser.add_argument("--ballots", action="store_true", help="English three-move openings")
    parser.add_argument("--sprt", type=float, default=0, help="stop when this many Elo are settled")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    results, answer = play_match(options)
    pairs, times = zip(*results, strict=True)
    # The two games of a pair are not independent, so the interval is over pairs.
    means = [statistics.mean(pair) for pair in pairs]
    margin = 1.96 * statistics.stdev(means) / math.sqrt(len(means))
    tally = Counter(score for pair in pairs for score in pair)
    used = " and ".join(f"{1000 * statistics.mean(each):.1f}" for each in zip(*times, strict=True))
    print(
        f"{options.variant}, {' v '.join(options.engines)}: {statistics.mean(means):.1%} "
        f"± {margin:.1%} (+{tally[1]} ={tally[0.5]} -{tally[0]}), {used} ms a move",
        answer if options.sprt else "",
    )


if __name__ == "__main__":
    main()
