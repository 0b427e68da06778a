"""The computer player. Importing this package is cheap; `searcher` is what loads numba."""

from pathlib import Path

from engine.game import Game
from engine.position import Move


def best_move(game: Game, seconds: float = 1.0, *, tables: Path | str | None = None) -> Move:
    """The best move found in that time. The first call on a machine compiles the search.

    `tables` is a folder of endgame tables. Raises ValueError if the game is over.
    """
    if game.outcome:
        raise ValueError("the game is over")
    from engine.search.searcher import Searcher

    return Searcher(Path(tables) if tables else None).think(game, seconds=seconds).move
