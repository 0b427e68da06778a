"""Six strengths. A weak level looks less far and misjudges positions; it never moves at random."""

from typing import TYPE_CHECKING, NamedTuple

from engine.game import Game

if TYPE_CHECKING:
    from engine.search.searcher import Searcher, Thought


class Level(NamedTuple):
    depth: int
    noise: int  # the most by which it misjudges a position; a man is worth about 100
    seconds: float = 1.0
    finishes: bool = False  # plays endings at full strength


# Depths are odd: at an even one, noise rewards giving men away to leave the opponent no choice.
LEVELS = {
    1: Level(depth=1, noise=260),
    2: Level(depth=1, noise=120),
    3: Level(depth=3, noise=100),
    4: Level(depth=5, noise=55),
    5: Level(depth=7, noise=35, finishes=True),
    6: Level(depth=80, noise=0, finishes=True),
}
FULL_STRENGTH = LEVELS[6]
# Every level blurs its first moves a little, so that games differ.
OPENING_PLIES, OPENING_DEPTH, OPENING_NOISE = 4, 9, 20
ENDING_PIECES = 6


def choose(searcher: "Searcher", game: Game, level: Level, seed: int | None = None) -> "Thought":
    depth, noise, pieces = level.depth, level.noise, game.position.white | game.position.black
    if level.finishes and pieces.bit_count() <= ENDING_PIECES:
        depth, noise = FULL_STRENGTH.depth, 0
    elif len(game.moves) < OPENING_PLIES and game.positions[0] == game.variant.start:
        depth, noise = min(depth, OPENING_DEPTH), max(noise, OPENING_NOISE)
    searcher.reset(seed)
    depth = 1 if len(game.legal_moves) == 1 else depth
    return searcher.think(game, seconds=level.seconds, depth=depth, noise=noise)
