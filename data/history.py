"""Games by player."""

from typing import NamedTuple

from data.games import WITH_MOVES, GameRow, Match, to_match
from data.sql import Sql

# ?1 is the server and ?2 the player. The + keeps SQLite on the indexes by player.
THEIRS = "+guild_id = ?1 AND (white_id = ?2 OR black_id = ?2)"


class Played(NamedTuple):
    variant: str
    result: str  # win, draw or loss
    opponent_id: int | None
    rating: float | None


async def results(db: Sql, guild_id: int, user_id: int) -> list[Played]:
    """Against people, oldest first."""
    query = f"""
        SELECT variant,
            CASE WHEN winner IS NULL THEN 'draw'
                 WHEN (winner = 'white') = (white_id IS ?2) THEN 'win' ELSE 'loss' END AS result,
            CASE WHEN white_id = ?2 THEN black_id ELSE white_id END AS opponent_id,
            CASE WHEN white_id = ?2 THEN white_rating ELSE black_rating END AS rating
        FROM games WHERE {THEIRS} AND reason IS NOT NULL AND level IS NULL ORDER BY ended_at, id
    """
    return await db.all(Played, query, guild_id, user_id)


async def level_beaten(db: Sql, guild_id: int, user_id: int) -> int | None:
    won = "(winner = 'white') = (white_id IS ?2) AND start_fen IS NULL"
    query = f"SELECT max(level) FROM games WHERE {THEIRS} AND {won}"
    level: int | None = await db.value(query, guild_id, user_id)
    return level


async def count(db: Sql, guild_id: int, user_id: int) -> int:
    return int(await db.value(f"SELECT count(*) FROM games WHERE {THEIRS}", guild_id, user_id))


async def page(db: Sql, guild_id: int, user_id: int, limit: int, offset: int) -> list[Match]:
    """Live games first, then the most recently ended."""
    order = "ORDER BY ended_at IS NOT NULL, ended_at DESC, id DESC"
    ids = f"SELECT id FROM games WHERE {THEIRS} {order} LIMIT ?3 OFFSET ?4"
    query = f"{WITH_MOVES} WHERE id IN ({ids}) {order}"
    return await db.all(to_match, query, guild_id, user_id, limit, offset)


async def recent(db: Sql, guild_id: int, channel_id: int, limit: int) -> list[GameRow]:
    """A server's latest games; in a direct message, that conversation's."""
    column, key = ("guild_id", guild_id) if guild_id else ("channel_id", channel_id)
    return await db.all(
        GameRow, f"SELECT * FROM games WHERE {column} = ? ORDER BY id DESC LIMIT ?", key, limit
    )


async def rated_since(db: Sql, guild_id: int, pair: tuple[int, int], since: float) -> int:
    """Rated games between two players that are live, or ended with a result since then."""
    query = f"""
        SELECT count(*) FROM games WHERE {THEIRS} AND ?3 IN (white_id, black_id) AND rated
        AND (ended_at IS NULL OR (reason IS NOT NULL AND ended_at > ?4))
    """
    return int(await db.value(query, guild_id, *pair, since))


async def live_places(db: Sql, user_id: int) -> list[tuple[int, int]]:
    query = """SELECT guild_id, channel_id FROM games
               WHERE (white_id = ?1 OR black_id = ?1) AND +ended_at IS NULL"""
    return [(guild_id, channel_id) for guild_id, channel_id in await db.run(query, user_id)]


async def erase(db: Sql, user_id: int) -> None:
    """Take a player out of everything. Their opponents keep the games, and their own ratings."""
    for side in ("white", "black"):
        blank = f"{side}_id = NULL, {side}_name = '', {side}_rating = NULL, {side}_change = NULL"
        mine = f"{side}_id = ? AND ended_at IS NOT NULL"
        await db.run(f"UPDATE games SET {blank} WHERE {mine}", user_id)
    await db.run("DELETE FROM challenges WHERE ? IN (challenger_id, opponent_id)", user_id)
    for table in ("ratings", "uploads", "attempts"):
        await db.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
