"""The host's endgame tables against the independent solver, on larger sets than the tests'."""

from engine import Game
from engine.search.searcher import Searcher
from engine.search.tables import reading, usual_folder
from engine.variants import ENGLISH, INTERNATIONAL
from tests.support.solver import placements, solve

# Everything that these can turn into is checked too.
SETS = ((ENGLISH, "mm", "m"), (ENGLISH, "KK", "KK"), (INTERNATIONAL, "mm", "m"))

if __name__ == "__main__":
    for variant, white, black in SETS:
        work = Searcher().work(variant.board)
        if reading.attach(work, usual_folder(), variant) < len(white + black):
            raise SystemExit("first run: python -m engine.search.tables")
        solved = solve(variant, placements(variant, white, black))
        wrong = sum(
            reading.result(work, Game(variant, (position,), ())) != expected
            for position, expected in solved.items()
        )
        print(f"{variant.name}, {white} v {black}: {wrong} of {len(solved):,} positions differ")
