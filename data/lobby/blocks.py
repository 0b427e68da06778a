"""Who will not play whom. Only a hash is kept, so a block outlives either player's erasure."""

import hashlib

from data.common import Player
from data.sql import Sql


def _digest(blocker_id: int, blocked_id: int) -> str:
    return hashlib.sha256(f"{blocker_id} blocks {blocked_id}".encode()).hexdigest()


async def add(db: Sql, blocker_id: int, blocked_id: int) -> None:
    await db.run("INSERT OR IGNORE INTO blocks VALUES (?)", _digest(blocker_id, blocked_id))


async def remove(db: Sql, blocker_id: int, blocked_id: int) -> bool:
    return await db.changes("DELETE FROM blocks WHERE digest = ?", _digest(blocker_id, blocked_id))


async def stands(db: Sql, blocker_id: int, blocked_id: int) -> bool:
    return bool(
        await db.value("SELECT 1 FROM blocks WHERE digest = ?", _digest(blocker_id, blocked_id))
    )


async def between(db: Sql, one: int, other: int) -> bool:
    return await stands(db, one, other) or await stands(db, other, one)


async def opponents(db: Sql, user_id: int, channel_id: int) -> list[Player]:
    """The people that they have played: those met in this channel first, the latest first."""
    query = """
        SELECT CASE white_id WHEN ?1 THEN black_id ELSE white_id END AS id,
               CASE white_id WHEN ?1 THEN black_name ELSE white_name END AS name
        FROM games WHERE (white_id = ?1 OR black_id = ?1) AND +white_id AND +black_id
        AND kind != 'solo'
        ORDER BY EXISTS (SELECT 1 FROM boards WHERE game_id = games.id AND channel_id = ?2) DESC,
            games.id DESC
    """
    return await db.all(Player, query, user_id, channel_id)
