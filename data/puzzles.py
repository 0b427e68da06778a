"""Attempts at puzzles, and each server's puzzle of the day."""

from dataclasses import dataclass
from typing import Any

from data.sql import Sql

OPEN, SOLVED, SHOWN = "open", "solved", "shown"
THEIRS = "FROM attempts WHERE user_id = ? AND guild_id = ?"


@dataclass(frozen=True, kw_only=True)
class Attempt:
    id: int = 0
    guild_id: int
    user_id: int
    variant: str
    puzzle_id: int
    ply: int = 0
    state: str = OPEN
    clean: bool | None = None
    change: float | None = None


@dataclass(frozen=True, kw_only=True)
class Daily:
    id: int = 0
    guild_id: int
    day: int
    variant: str
    puzzle_id: int
    announced: bool = False
    language: str = "en"
    channel_id: int | None = None
    message_id: int | None = None


async def add_attempt(db: Sql, attempt: Attempt) -> Attempt:
    return await db.added("attempts", attempt)


async def attempt(db: Sql, attempt_id: int) -> Attempt | None:
    return await db.one(Attempt, "SELECT * FROM attempts WHERE id = ?", attempt_id)


async def attempts(db: Sql, user_id: int, guild_id: int, variant: str) -> list[Attempt]:
    return await db.all(Attempt, f"SELECT * {THEIRS} AND variant = ?", user_id, guild_id, variant)


async def update_attempt(db: Sql, attempt: Attempt, **changes: Any) -> Attempt:
    return await db.updated("attempts", attempt, changes)


async def streak(db: Sql, user_id: int, guild_id: int) -> int:
    last_miss = f"SELECT coalesce(max(id), 0) {THEIRS} AND NOT clean"
    query = f"SELECT count(*) {THEIRS} AND clean AND id > ({last_miss})"
    return int(await db.value(query, user_id, guild_id, user_id, guild_id))


async def add_daily(db: Sql, daily: Daily) -> Daily:
    return await db.added("dailies", daily)


async def dailies(db: Sql, guild_id: int) -> list[Daily]:
    """Newest first."""
    query = "SELECT * FROM dailies WHERE guild_id = ? ORDER BY day DESC"
    return await db.all(Daily, query, guild_id)


async def update_daily(db: Sql, daily: Daily, **changes: Any) -> Daily:
    return await db.updated("dailies", daily, changes)


async def solvers(db: Sql, daily: Daily) -> int:
    query = "SELECT count(*) FROM attempts WHERE guild_id = ? AND variant = ? AND puzzle_id = ?"
    values = (daily.guild_id, daily.variant, daily.puzzle_id, SOLVED)
    return int(await db.value(f"{query} AND state = ?", *values))


async def subscribers(db: Sql, day: int) -> list[tuple[int, int, bool]]:
    """Each server that wants a daily puzzle, its channel, and whether it has had that day's."""
    query = """
        SELECT guild_id, daily_channel, EXISTS (
            SELECT 1 FROM dailies WHERE guild_id = preferences.guild_id AND day = ? AND announced
        ) FROM preferences WHERE daily_channel IS NOT NULL
    """
    return [(guild, channel, bool(had)) for guild, channel, had in await db.run(query, day)]
