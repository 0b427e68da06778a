"""Whether the levels finish won endings against the master's defence."""

import random

from bot.club.study.endings import CLASSICS
from engine import Color, Game
from engine.search import levels, tables
from engine.search.analysis import defence
from engine.search.searcher import Searcher
from engine.search.tables import reading

FIRST_POSITION = "W:WK19,K23:B12,K28"
SECONDS = 0.1
POSITIONS = 40
LONG = 12  # plies; a quicker win than this proves nothing


def play_out(game, level, searcher):
    while not game.outcome:
        player = levels.LEVELS[level if game.turn is Color.WHITE else 6]
        game = game.play(levels.choose(searcher, game, player._replace(seconds=SECONDS)).move)
    return game


def scattered(variant, white, black, rng, kings=0.6):
    """Each piece is a king with that chance, and always on a last row."""
    board = Game.start(variant).variant.board
    names = [
        f"K{square}"
        if rng.random() < kings or board.cells[square][0] in (0, board.size - 1)
        else str(square)
        for square in rng.sample(list(board.cells), white + black)
    ]
    return Game.start(variant, f"W:W{','.join(names[:white])}:B{','.join(names[white:])}")


def long_wins(variant, rng, searcher):
    """Positions of the largest tables that White wins, slowly."""
    pieces, found = tables.PIECES[variant], []
    while len(found) < POSITIONS:
        black = rng.choice((1, 2))
        game = scattered(variant, pieces - black, black, rng)
        work = searcher.work(game.variant.board)
        if reading.attach(work, searcher.tables, game.variant) < pieces:
            raise SystemExit("first run: python -m engine.search.tables")
        sign, plies = reading.result(work, game)
        found += [game] * (sign > 0 and plies > LONG)
    return found


def report(name, games, level, searcher):
    ends = [play_out(game, level, searcher) for game in games]
    won = [len(end.moves) for end in ends if end.outcome.winner is Color.WHITE]
    print(f"level {level}, {name}: won {len(won)} of {len(ends)}, in at most {max(won)} plies")


if __name__ == "__main__":
    searcher, rng = Searcher(tables.usual_folder()), random.Random(1)
    report("First Position", [Game.start("english", FIRST_POSITION)] * 10, 6, searcher)
    for name, variant, fen, goal in CLASSICS.values():
        found = defence(searcher, Game.start(variant, fen))
        print(f"drill {name}: {'as stated' if found and found.sign == goal else 'WRONG'}")
    for variant in tables.PIECES:
        report(f"{variant} tables", long_wins(variant, rng, searcher), 6, searcher)
    for variant, kings in (("english", 4), ("international", 6)):
        games = [scattered(variant, kings, 1, rng, kings=1) for _ in range(20)]
        report(f"{variant}, {kings} kings v 1", games, 1, searcher)
