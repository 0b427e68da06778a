"""The three-move openings of English draughts, which are drawn by lot to vary its games."""

from functools import cache, reduce
from importlib.resources import files
from typing import NamedTuple

from engine.game import Game

VARIANT, PLIES = "english", 3


class Ballot(NamedTuple):
    moves: tuple[str, ...]
    name: str

    def game(self) -> Game:
        return reduce(Game.play, self.moves, Game.start(VARIANT))


@cache
def deck() -> dict[int, Ballot]:
    """The openings by number, less the 18 that lose for one side."""
    found = {}
    for line in (files("engine") / "ballots.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            first_two, thirds = line.split(": ")
            for number, third, *name in map(str.split, thirds.split(", ")):
                found[int(number)] = Ballot((*first_two.split(), third), " ".join(name))
    return found
