"""Fits a variant's network, and writes it among the weights."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from engine.search import tables
from engine.search.tables.making import make
from engine.search.training.recipe import RECIPES, train
from engine.variants import variant_named

parser = argparse.ArgumentParser(description="Fit a variant's evaluation on self-play.")
parser.add_argument("variant", choices=RECIPES)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
variant, recipe = variant_named(options.variant), RECIPES[options.variant]
folder = tables.usual_folder()
make(folder, variant, tables.most_pieces(variant))
file = Path(__file__).parents[1] / "weights" / variant.name
for network in tqdm(train(variant, recipe, options.seed, folder), total=recipe.generations + 1):
    np.savez_compressed(file, **network.rounded())  # type: ignore[arg-type]
