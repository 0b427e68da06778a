"""The players of a match, by name. Each maps a game to a move."""

import random
from functools import cache

import numpy as np

from bench import rivals
from engine.search import levels, tables
from engine.search.kernel.layout import Tuning
from engine.search.rules import general_rules, network_rules, rules_for
from engine.search.searcher import Searcher
from engine.variants import variant_named

HELP = (
    "full, material, level1 to level6, random, or a rival: "
    f"{', '.join(rivals.RIVALS)}. full:window=30,weights=FILE changes settings"
)


@cache
def searcher(seat):
    return Searcher(tables.usual_folder())


@cache
def _rules(variant, name, changes):
    if name == "material":
        return general_rules(variant)
    settings = dict(change.split("=") for change in changes.split(",") if change)
    weights = np.load(settings.pop("weights")) if "weights" in settings else rules_for(variant)
    rules = network_rules(variant, weights)
    rules["tuning"] = Tuning(**{setting: int(value) for setting, value in settings.items()})
    return rules


def player(options, seat):
    name, _, changes = options.engines[seat].partition(":")
    seconds, own = options.seconds * (options.odds if seat else 1), searcher(seat)
    own.reset()
    if name in rivals.RIVALS:
        return rivals.RIVALS[name](seconds)
    if name == "random":
        return lambda game: random.choice(game.legal_moves)
    if name.startswith("level"):
        level = levels.LEVELS[int(name.removeprefix("level"))]._replace(seconds=seconds)
        return lambda game: levels.choose(own, game, level).move
    limit = {"nodes": options.nodes} if options.nodes else {"seconds": seconds}
    rules = _rules(variant_named(options.variant), name, changes)
    return lambda game: own.think(game, rules=rules, **limit).move
