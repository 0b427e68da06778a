"""Whether the upper levels finish won endings against a full-strength defence."""

import random
import sys

from engine import Color, Game
from engine.search import levels
from engine.search.searcher import Searcher

ENDINGS = (("english", 2), ("international", 4))
POSITIONS = 12
DEFENCE_SECONDS = 0.1


def ordinary(variant, kings, rng, searcher):
    """Kings on random squares, with nothing to be won or lost in the next few moves."""
    while True:
        *white, black = rng.sample(list(Game.start(variant).variant.board.cells), kings + 1)
        fen = f"W{','.join(f'K{square}' for square in white)}:BK{black}"
        games = [Game.start(variant, f"{turn}:{fen}") for turn in "WB"]
        quiet = all(game.legal_moves and not game.legal_moves[0].captured for game in games)
        if quiet and 100 < searcher.think(games[0], depth=4).score < 10_000:
            return games[0]


def play_out(game, level, searcher):
    defence = levels.FULL_STRENGTH._replace(seconds=DEFENCE_SECONDS)
    while not game.outcome:
        game = game.play(
            levels.choose(searcher, game, level if game.turn is Color.WHITE else defence).move
        )
    return game


if __name__ == "__main__":
    searcher = Searcher()
    level = levels.LEVELS[int(sys.argv[1]) if sys.argv[1:] else 5]
    for variant, kings in ENDINGS:
        rng = random.Random(1)
        ends = [
            play_out(ordinary(variant, kings, rng, searcher), level, searcher)
            for _ in range(POSITIONS)
        ]
        won = [len(end.moves) for end in ends if end.outcome.winner is Color.WHITE]
        print(
            f"{variant}, {kings} kings v 1: won {len(won)} of {POSITIONS}, in plies {sorted(won)}"
        )
