"""Fits the scale from evaluation to winning chances, on self-play at the review's own depth."""

import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from engine import Color, Game
from engine.search.review import NODES
from engine.search.searcher import Searcher
from engine.search.tables import usual_folder

GAMES, PLAY_NODES = 200, 10_000
SAMPLED = 0.06
SLIPS = 0.03  # random moves, so that unequal positions occur


def samples(variant, seed):
    """Some positions' scores for White, each with White's final score."""
    rng, searcher, game, scores = (
        random.Random(seed),
        Searcher(usual_folder()),
        Game.start(variant),
        [],
    )
    searcher.reset(seed)
    while not game.outcome:
        if len(game.moves) > 6 and rng.random() < SAMPLED:
            score = searcher.think(game, nodes=NODES).score
            scores.append(score if game.turn is Color.WHITE else -score)
        slip = len(game.moves) < 4 or (len(game.moves) < 20 and rng.random() < SLIPS)
        game = game.play(
            rng.choice(game.legal_moves) if slip else searcher.think(game, nodes=PLAY_NODES).move
        )
    result = {Color.WHITE: 1, None: 0.5, Color.BLACK: 0}[game.outcome.winner]
    return [(score, result) for score in scores]


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for variant in ("english", "international", "russian"):
            played = pool.map(partial(samples, variant), range(GAMES))
            scores, results = np.array([sample for game in played for sample in game]).T
            errors = {
                scale: np.mean(((1 + np.tanh(scores / scale / 2)) / 2 - results) ** 2)
                for scale in range(20, 400, 5)
            }
            print(f"{variant}: scale {min(errors, key=errors.get)}, from {len(scores)} positions")
