"""PDN and GIFs: a peer reads our exports, reading time is linear, and a GIF is quick and small."""

import random
from contextlib import suppress

import draughts

from bench.speed import timed
from engine import Game, PdnError, read_pdn, write_pdn
from engine.pdn.replay import MAX_PLIES
from render import game_gif
from tests.support.strategies import random_game

EXPORTS = 200
HOSTILE = {
    "unclosed comments": b"{ 32-28 ",
    "deep nesting": b"(" * 99 + b"32-28" + b")" * 99,
    "broken tags": b'[Event "x',
    "plain games": b'[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 *\n',
}


def peer_agrees(game):
    with suppress(ValueError):
        fen = draughts.StandardBoard.from_pdn(write_pdn(game, {"White": 'A "B" [C]'})).fen
        return Game.start("international", fen).position == game.position
    return False


def read(data):
    with suppress(PdnError):
        read_pdn(data)


def longest_game(rng):
    """Kings wandering, with no capture, for as long as a file may be."""
    game = Game.start("international", "W:WK46,K47,K48:BK1,K2,K3")
    while len(game.moves) < MAX_PLIES:
        options = [game.after(move) for move in game.board_moves]
        calm = [after for after in options if not after.board_moves[0].captured]
        game = rng.choice(calm) if calm else game.at(len(game.moves) - 2)
    return game


if __name__ == "__main__":
    rng = random.Random(1)
    games = [random_game("international", rng, 1000) for _ in range(EXPORTS)]
    print(f"py-draughts reads to the same position: {sum(map(peer_agrees, games))} of {EXPORTS}")
    for name, unit in HOSTILE.items():
        small, large = (timed(read, unit * (size // len(unit)))[0] for size in (2**18, 2**20))
        print(f"{name}: 4x the bytes take {large / small:.1f}x the time")
    long = next(game for game in games if len(game.moves) > 120)
    for game in (long.at(80), long, longest_game(rng)):
        seconds, gif = timed(game_gif, game)
        print(f"GIF of {len(game.moves)} plies: {seconds:.2f} s, {len(gif) / 1e6:.2f} MB")
