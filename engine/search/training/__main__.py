"""Each generation plays with the weights of the last, and is fitted on the recent games."""

import argparse
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from tqdm import trange

from engine.search.kernel import layout
from engine.search.kernel.layout import Rules
from engine.search.rules import general_rules, pattern_rules, sides
from engine.search.searcher import Searcher
from engine.search.training import fit, selfplay
from engine.variants import Variant, variant_named

BATCHES = 2  # a generation; fixed, so that the result does not depend on the machine
REMEMBERED_GENERATIONS = 10
EPOCHS = 2
PRIOR_SQUARES = 0.3  # damps the first steps of a weight that has seen few positions


def batch(
    variant: Variant, rules: Rules, seed: int, size: int, nodes: int
) -> tuple[np.ndarray, np.ndarray]:
    work = Searcher().work
    work["node_limit"] = nodes
    return selfplay.generate(rules, work, np.array(sides(variant.start)), seed, size)


def train(variant: Variant, generations: int, size: int, nodes: int, seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    weights = np.zeros((layout.WEIGHT_COUNT, 2), np.float32)
    weights[layout.MEN], weights[layout.KINGS] = 1.4, 2
    rules, work = general_rules(variant), Searcher().work
    recent: deque[tuple[np.ndarray, np.ndarray]] = deque(maxlen=REMEMBERED_GENERATIONS * BATCHES)
    features = pattern_rules(variant, weights)
    with ThreadPoolExecutor(BATCHES) as pool, trange(generations) as progress:
        for _ in progress:
            seeds = map(int, rng.integers(2**31, size=BATCHES))
            jobs = [pool.submit(batch, variant, rules, s, size // BATCHES, nodes) for s in seeds]
            recent.extend(job.result() for job in jobs)
            positions, targets = map(np.concatenate, zip(*recent, strict=True))
            squares = np.full_like(weights, PRIOR_SQUARES)
            for _ in range(EPOCHS):
                order = rng.permutation(len(targets))
                loss = fit.epoch(features, work, positions, targets, order, weights, squares)
            progress.set_postfix(loss=loss)
            rules = pattern_rules(variant, np.rint(weights * selfplay.LOGIT * layout.WEIGHT_UNIT))
    return np.array(rules["weights"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a variant's evaluation on self-play.")
    parser.add_argument("variant", choices=("english", "international"))
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--positions", type=int, default=300_000, help="in each generation")
    parser.add_argument("--nodes", type=int, default=600, help="for each move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    variant = variant_named(options.variant)
    weights = train(variant, options.generations, options.positions, options.nodes, options.seed)
    np.savez_compressed(Path(__file__).parents[1] / "weights" / variant.name, weights=weights)


if __name__ == "__main__":
    main()
