"""Finished reviews, keyed by the moves alone: they name nobody."""

import hashlib
import json

from data.sql import Sql
from engine import Game
from engine.search.review import METHOD
from engine.search.verdicts import Review, Verdict


def key(game: Game) -> str:
    described = (METHOD, game.variant.name, game.at(0).fen, [str(move) for move in game.moves])
    set_ups = [game.at(ply).fen for ply in range(len(game.positions)) if game.was_set_up(ply)]
    return hashlib.sha256(json.dumps([*described, *set_ups]).encode()).hexdigest()


async def get(db: Sql, game: Game) -> Review | None:
    stored = await db.value("SELECT verdicts FROM reviews WHERE key = ?", key(game))
    if stored is None:
        return None
    return Review(
        game, [Verdict(at, loss, *map(tuple, lines)) for at, loss, *lines in json.loads(stored)]
    )


async def put(db: Sql, review: Review) -> None:
    row = {"key": key(review.game), "verdicts": json.dumps(review.verdicts)}
    await db.insert("reviews", row, replace=True)
