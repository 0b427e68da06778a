"""Six strengths. A weak level looks less far and misjudges positions; it never moves at random."""

import random
from typing import TYPE_CHECKING, NamedTuple

from engine.game import Game

if TYPE_CHECKING:
    from engine.search.searcher import Searcher, Thought


class Level(NamedTuple):
    depth: int
    noise: int  # the most by which it misjudges a position; a man is worth about 100
    seconds: float = 1.0
    expert: bool = False  # picks among sound openings, and plays endings at full strength


# Depths are odd: at an even one, noise rewards giving men away to leave the opponent no choice.
LEVELS = {
    1: Level(depth=1, noise=260),
    2: Level(depth=1, noise=120),
    3: Level(depth=3, noise=100),
    4: Level(depth=5, noise=55),
    5: Level(depth=7, noise=35, expert=True),
    6: Level(depth=80, noise=0, expert=True),
}
FULL_STRENGTH = LEVELS[6]
OPENING_PLIES, OPENING_DEPTH, OPENING_MARGIN = 4, 9, 8
ENDING_PIECES = 6


def _sound_opening(searcher: "Searcher", game: Game, seconds: float, seed: int | None) -> "Thought":
    """Any move about as good as the best. A deep search sees through noise, and would not vary."""
    options, share = [], seconds / len(game.legal_moves)
    for move in game.legal_moves:
        reply = searcher.think(game.play(move), seconds=share, depth=OPENING_DEPTH)
        options.append(reply._replace(move=move, score=-reply.score))
    floor = max(option.score for option in options) - OPENING_MARGIN
    return random.Random(seed).choice([option for option in options if option.score >= floor])


def choose(searcher: "Searcher", game: Game, level: Level, seed: int | None = None) -> "Thought":
    searcher.reset(seed)
    if level.expert and len(game.moves) < OPENING_PLIES and game.positions[0] == game.variant.start:
        return _sound_opening(searcher, game, level.seconds, seed)
    depth, noise, pieces = level.depth, level.noise, game.position.white | game.position.black
    if level.expert and pieces.bit_count() <= ENDING_PIECES:
        depth, noise = FULL_STRENGTH.depth, 0
    depth = 1 if len(game.legal_moves) == 1 else depth
    return searcher.think(game, seconds=level.seconds, depth=depth, noise=noise)
