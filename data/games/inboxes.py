"""Who has asked for direct messages, and which turns they have been told of."""

from typing import NamedTuple

from data.sql import Sql


class Inbox(NamedTuple):
    user_id: int
    channel_id: int
    language: str


async def get(db: Sql, user_id: int | None) -> Inbox | None:
    return await db.one(Inbox, "SELECT * FROM inboxes WHERE user_id = ?", user_id)


async def user_ids(db: Sql) -> set[int]:
    return set(await db.column("SELECT user_id FROM inboxes"))


async def put(db: Sql, inbox: Inbox) -> None:
    await db.insert("inboxes", inbox._asdict(), replace=True)


async def remove(db: Sql, user_id: int) -> None:
    await db.run("DELETE FROM inboxes WHERE user_id = ?", user_id)


async def is_told(db: Sql, game_id: int, revision: int) -> bool:
    query = "SELECT 1 FROM notices WHERE game_id = ? AND revision >= ?"
    return bool(await db.value(query, game_id, revision))


async def note_told(db: Sql, game_id: int, revision: int) -> None:
    await db.run("REPLACE INTO notices SELECT id, ? FROM games WHERE id = ?", revision, game_id)


async def lagging(db: Sql) -> list[int]:
    """The live games of those who asked, whose turn nobody has been told of."""
    query = """
        SELECT id FROM games INDEXED BY games_by_wake LEFT JOIN notices ON game_id = id
        WHERE ended_at IS NULL AND coalesce(notices.revision, -1) < games.revision
        AND EXISTS (SELECT 1 FROM inboxes WHERE user_id IN (white_id, black_id))
    """
    return await db.column(query)
