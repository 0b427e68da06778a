"""The shipped puzzles: a file a variant, each line a rating, a FEN and the solution."""

import zlib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from engine.game import Game
from engine.variants import variant_named

VARIANTS = ("english", "international", "russian", "brazilian")


class Puzzle(NamedTuple):
    variant: str
    rating: int
    fen: str
    line: tuple[str, ...]  # the solver's moves and the replies; the solver's comes last

    @property
    def id(self) -> int:
        """A checksum of the position. Attempts store it, so the file's order must not matter."""
        return zlib.crc32(self.fen.encode())

    def after(self, plies: int) -> Game:
        game = Game.start(self.variant, self.fen)
        for move in self.line[:plies]:
            game = game.play(move)
        return game

    @property
    def written(self) -> list[str]:
        """The solution, in the variant's notation."""
        game = self.after(len(self.line))
        return [game.variant.write(move) for move in game.moves]

    def __str__(self) -> str:
        return " ".join((str(self.rating), self.fen, *self.line))


@cache
def collection(variant: str) -> dict[int, Puzzle]:
    lines = (files(__name__) / f"{variant}.txt").read_text("ascii").splitlines()
    found = (Puzzle(variant, int(r), fen, tuple(line)) for r, fen, *line in map(str.split, lines))
    return {puzzle.id: puzzle for puzzle in found}


def nearest_variant(variant: str) -> str:
    """Return that variant if it has puzzles, or else the main one on a board of its size."""
    if variant in VARIANTS:
        return variant
    return "english" if variant_named(variant).board.size == 8 else "international"
