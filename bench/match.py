"""Plays two engines against each other: `python -m bench.match international full dame-rs`."""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from bench.players import PLAYERS
from engine import Color, Game
from engine.search.searcher import Searcher

OPENING_PLIES = 4
BALANCED = 40  # an opening that a quick search scores beyond this is left out


def openings(variant, wanted):
    rng, searcher, found = random.Random(1), Searcher(), {}
    searcher.reset(1)
    for _ in range(100 * wanted):
        game = Game.start(variant)
        for _ in range(OPENING_PLIES):
            game = game.play(rng.choice(game.legal_moves))
        if game.fen not in found and abs(searcher.think(game, depth=8).score) <= BALANCED:
            found[game.fen] = [str(move) for move in game.moves]
        if len(found) == wanted:
            return list(found.values())
    raise SystemExit(f"there are only {len(found)} balanced openings: ask for fewer games")


def play_pair(options, opening):
    """One opening with each colour: the first engine's two scores, and each engine's move times."""
    scores, spent, (first, second) = [], ([], []), options.engines
    for color in Color:
        players = [PLAYERS[first](options.seconds), PLAYERS[second](options.seconds * options.odds)]
        game = Game.start(options.variant)
        for move in opening:
            game = game.play(move)
        while not game.outcome:
            move, seat = game.legal_moves[0], int(game.turn is not color)
            if len(game.legal_moves) > 1:
                started = time.perf_counter()
                move = players[seat](game)
                spent[seat].append(time.perf_counter() - started)
            game = game.play(move)
        winner = game.outcome.winner
        scores.append(0.5 if winner is None else float(winner is color))
    return scores, [statistics.mean(times) for times in spent]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("engines", nargs=2, choices=PLAYERS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=0.02, help="a move, for both")
    parser.add_argument("--odds", type=float, default=1, help="times as long for the second")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    starts = openings(options.variant, options.games // 2)
    with ProcessPoolExecutor(options.jobs) as pool:
        played = pool.map(partial(play_pair, options), starts)
        pairs, times = zip(*tqdm(played, total=len(starts), unit="pair", disable=None), strict=True)
    # The two games of a pair are not independent, so the interval is over pairs.
    means = [statistics.mean(pair) for pair in pairs]
    margin = 1.96 * statistics.stdev(means) / math.sqrt(len(means))
    tally = Counter(score for pair in pairs for score in pair)
    used = " and ".join(f"{1000 * statistics.mean(each):.0f}" for each in zip(*times, strict=True))
    print(
        f"{options.variant}, {' v '.join(options.engines)}: {statistics.mean(means):.1%} "
        f"± {margin:.1%} (+{tally[1]} ={tally[0.5]} -{tally[0]}), {used} ms a move"
    )


if __name__ == "__main__":
    main()
