"""Finished reviews, keyed by the moves alone: they name nobody."""

import hashlib
import json

from data.sql import Sql
from engine import Game
from engine.search.review import METHOD
from engine.search.verdicts import Review, Verdict


def key(game: Game, shortfall: int = 0) -> str:
    """A review's key. One that was made with incomplete endgame tables has its own."""
    described = (METHOD, game.variant.name, game.at(0).fen, [str(move) for move in game.moves])
    set_ups = [game.at(ply).fen for ply in range(len(game.positions)) if game.was_set_up(ply)]
    short = [shortfall] if shortfall else []
    return hashlib.sha256(json.dumps([*described, *set_ups, *short]).encode()).hexdigest()


async def get(db: Sql, game: Game, shortfall: int = 0) -> Review | None:
    """The review that was made with complete tables, or else with tables as short as these."""
    for short in sorted({0, shortfall}):
        if stored := await db.value("SELECT verdicts FROM reviews WHERE key = ?", key(game, short)):
            rows = json.loads(stored)
            verdicts = [Verdict(at, loss, *map(tuple, lines)) for at, loss, *lines in rows]
            return Review(game, verdicts, short)
    return None


async def put(db: Sql, review: Review) -> None:
    row = {"key": key(review.game, review.shortfall), "verdicts": json.dumps(review.verdicts)}
    await db.insert("reviews", row, replace=True)
