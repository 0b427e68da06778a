"""The training loop: each generation plays with the last one's weights, and is fitted on that."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.search.rules import general_rules, network_rules, set_root, width
from engine.search.searcher import Searcher
from engine.search.tables.reading import attach
from engine.search.training import selfplay
from engine.search.training.fit import Network
from engine.variants import VARIANTS, Variant

FIRST_NODES = 100  # early weights would waste a deeper search
REUSE, RATES = 8, (3e-3, 1e-4)  # samples drawn for each new position
LAST_PASSES, LAST_RATES = 8, (2e-3, 0.0)


class Recipe(NamedTuple):
    generations: int
    positions: int  # in each
    nodes: int  # a move, by the last generation


RECIPES = dict.fromkeys(VARIANTS, Recipe(12, 100_000, 200)) | {
    "english": Recipe(40, 300_000, 400),
    "international": Recipe(70, 400_000, 400),
}


def train(variant: Variant, recipe: Recipe, seed: int, tables: Path | None) -> Iterator[Network]:
    """The network, after each generation and after the last passes."""
    rng = np.random.default_rng(seed)
    network, rules = Network(variant, rng), general_rules(variant)
    work = Searcher().work(variant.board)
    attach(work, tables, variant)
    samples = np.zeros(recipe.generations * recipe.positions, selfplay.sample(width(variant.board)))
    for done, fresh in enumerate(np.split(samples, recipe.generations), 1):
        set_root(work, variant.board, variant.start)
        work["node_limit"] = np.interp(done, (1, recipe.generations), (FIRST_NODES, recipe.nodes))
        selfplay.generate(rules, work, int(rng.integers(2**31)), fresh)
        recent = samples[done // 2 * len(fresh) : done * len(fresh)]
        network.learn(recent, REUSE * len(fresh), RATES)
        rules = network_rules(variant, network.rounded())
        yield network
    network.learn(recent, LAST_PASSES * len(recent), LAST_RATES)
    yield network
