"""Each player's latest draw offer and takeback request in a game."""

from typing import NamedTuple

from data.sql import Sql


class Offer(NamedTuple):
    game_id: int
    color: str
    kind: str
    revision: int
    declined: bool = False


async def last(db: Sql, game_id: int, color: str, kind: str) -> Offer | None:
    query = "SELECT * FROM offers WHERE game_id = ? AND color = ? AND kind = ?"
    return await db.one(Offer, query, game_id, color, kind)


async def put(db: Sql, offer: Offer) -> None:
    await db.insert("offers", offer._asdict(), replace=True)
