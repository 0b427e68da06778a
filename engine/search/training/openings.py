"""Writes an opening book: `python -m engine.search.training.openings english`.

The tree grows where play is likeliest to go: a line costs what its moves give up, and a toll for
each ply. Scores are backed up from its leaves, so a move that only looks sound drops out.
"""

import argparse
import heapq
from collections.abc import Iterator
from pathlib import Path

from tqdm import trange

from engine import Game, Move
from engine.position import Position
from engine.search import book
from engine.search.searcher import Searcher

NODES = 300_000  # for each move of each position
# The most that a book move gives up: under a tenth of a man, which scores higher in English.
MARGINS = {"english": 12, "international": 5}
TOLL = 1.2  # margins
FIRST_MOVES = 4  # at least: in English draughts one stands out, and every game would begin with it


class OpeningTree:
    def __init__(self, variant: str) -> None:
        self._start, self._searcher = Game.start(variant), Searcher()
        self._margin = MARGINS[variant]
        self._searched: dict[Position, tuple[Game, dict[Move, int]]] = {}
        self._scores: dict[Position, dict[Move, int]] = {}

    def _backed_up(self, position: Position) -> dict[Move, int]:
        if position not in self._scores:
            game, scores = self._searched[position]
            self._scores[position] = dict(scores)
            for move in scores:
                if (after := game.after(move).position) in self._searched:
                    self._scores[position][move] = -max(self._backed_up(after).values())
        return self._scores[position]

    def _cheapest_leaf(self) -> Game:
        waiting, seen = [(0.0, 0, self._start)], {self._start.position}
        while True:
            cost, _, game = heapq.heappop(waiting)
            if game.position not in self._searched:
                return game
            scores = self._backed_up(game.position)
            toll = TOLL * self._margin if len(scores) > 1 else 0
            for move, score in scores.items():
                if (after := game.after(move)).position not in seen:
                    seen.add(after.position)
                    price = max(scores.values()) - score + toll
                    heapq.heappush(waiting, (cost + price, len(seen), after))

    def grow(self) -> None:
        game = self._cheapest_leaf()
        self._searcher.reset(0)
        self._searched[game.position] = (
            game,
            {
                move: self._searcher.think(game, nodes=NODES, among=[move]).score
                for move in game.legal_moves
            },
        )
        self._scores.clear()

    def lines(self) -> Iterator[str]:
        for position, (game, _) in self._searched.items():
            scores = self._backed_up(position)
            least = max(scores.values()) - self._margin
            if position == self._start.position:
                least = min(least, sorted(scores.values())[-FIRST_MOVES])
            sound = [move for move in scores if scores[move] >= least]
            if len(scores) > 1:
                yield f"{game.fen} {' '.join(map(str, sound))}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Write a variant's opening book.")
    parser.add_argument("variant", choices=book.VARIANTS)
    parser.add_argument("--positions", type=int, default=400)
    options = parser.parse_args()
    tree = OpeningTree(options.variant)
    for _ in trange(options.positions):
        tree.grow()
    file = Path(book.__file__).with_name(f"{options.variant}.txt")
    file.write_text("".join(tree.lines()), "ascii")


if __name__ == "__main__":
    main()
