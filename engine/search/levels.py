"""The six levels. A weak one looks less far and misjudges positions; it never moves at random."""

import random
from typing import TYPE_CHECKING, NamedTuple

from engine import draws
from engine.game import Game
from engine.position import Move
from engine.search import book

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
SHUFFLING = draws.no_progress(6)  # plies of king moves after which any level gets on with a win


def _sound_moves(searcher: "Searcher", game: Game, seconds: float) -> list[Move]:
    """The moves that are about as good as the best. A deep search alone would never vary."""
    share = seconds / len(game.legal_moves)
    scores = {
        move: searcher.think(game, seconds=share, depth=OPENING_DEPTH, among=[move]).score
        for move in game.legal_moves
    }
    return [
        move for move, score in scores.items() if score >= max(scores.values()) - OPENING_MARGIN
    ]


def _dawdles(game: Game) -> bool:
    """Whether the side to move has more pieces, and only kings have been moving."""
    position = game.position
    ahead = 2 * position.pieces(position.turn).bit_count() > position.total
    calm = SHUFFLING.count(game.variant.board, game.positions, game.moves)
    return calm >= SHUFFLING.plies and ahead != game.variant.giveaway


def choose(searcher: "Searcher", game: Game, level: Level, seed: int | None = None) -> "Thought":
    searcher.reset(seed)
    if len(game.legal_moves) == 1:
        return searcher.think(game, depth=1)
    if level.expert:
        early = len(game.moves) < OPENING_PLIES and game.positions[0] == game.variant.start
        if sound := book.moves(game) or (early and _sound_moves(searcher, game, level.seconds)):
            move = random.Random(seed).choice(sound)
            return searcher.think(game, depth=OPENING_DEPTH, among=[move])
    if _dawdles(game) or (level.expert and game.position.total <= ENDING_PIECES):
        level = FULL_STRENGTH._replace(seconds=level.seconds)
    return searcher.think(
        game, seconds=level.seconds, depth=level.depth, noise=level.noise, tables=not level.noise
    )
