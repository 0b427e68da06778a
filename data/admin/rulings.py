"""The arbiters' log."""

from collections.abc import Iterable
from dataclasses import dataclass

from data.sql import Sql


@dataclass(frozen=True, kw_only=True)
class Ruling:
    id: int = 0
    guild_id: int
    made_at: float
    kind: str
    language: str
    author_id: int | None
    author_name: str
    player_id: int | None = None
    player_name: str = ""
    game_id: int | None = None
    tournament_id: int | None = None
    amount: int = 0
    reason: str = ""


async def add(db: Sql, ruling: Ruling, channel_ids: Iterable[int]) -> None:
    ruling = await db.added("rulings", ruling)
    for channel_id in set(channel_ids):
        await db.insert("ruling_posts", {"ruling_id": ruling.id, "channel_id": channel_id})


async def count(db: Sql, guild_id: int) -> int:
    return int(await db.value("SELECT count(*) FROM rulings WHERE guild_id = ?", guild_id))


async def page(db: Sql, guild_id: int, limit: int, offset: int) -> list[Ruling]:
    query = "SELECT * FROM rulings WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return await db.all(Ruling, query, guild_id, limit, offset)


async def lagging(db: Sql) -> list[int]:
    """The servers that have a ruling to be told of."""
    return await db.column("SELECT guild_id FROM ruling_posts CROSS JOIN rulings ON id = ruling_id")


async def owed(db: Sql, guild_id: int) -> list[tuple[int, Ruling]]:
    """List a server's rulings that are still to be posted, each with its channel, oldest first."""
    query = """SELECT channel_id, rulings.* FROM ruling_posts CROSS JOIN rulings ON id = ruling_id
               WHERE guild_id = ? ORDER BY ruling_id"""
    return await db.all(lambda channel_id, **row: (channel_id, Ruling(**row)), query, guild_id)


async def note_posted(db: Sql, ruling_id: int, channel_id: int) -> None:
    await db.run(
        "DELETE FROM ruling_posts WHERE ruling_id = ? AND channel_id = ?", ruling_id, channel_id
    )
