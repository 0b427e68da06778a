"""Challenges that wait for an answer."""

from dataclasses import dataclass
from typing import Any

from data.sql import Sql


@dataclass(frozen=True, kw_only=True)
class Challenge:
    id: int = 0
    guild_id: int
    channel_id: int
    challenger_id: int
    challenger_name: str
    opponent_id: int | None
    color: str
    variant: str
    start_fen: str | None
    rated: bool
    capped: bool = False
    time: str
    thread: bool
    language: str
    deadline: float
    message_id: int | None = None


async def add(db: Sql, challenge: Challenge) -> Challenge:
    return await db.added("challenges", challenge)


async def get(db: Sql, challenge_id: int) -> Challenge | None:
    return await db.one(Challenge, "SELECT * FROM challenges WHERE id = ?", challenge_id)


async def posted_in(db: Sql, channel_id: int) -> list[Challenge]:
    query = "SELECT * FROM challenges WHERE channel_id = ? AND message_id IS NOT NULL"
    return await db.all(Challenge, query, channel_id)


async def update(db: Sql, challenge: Challenge, **changes: Any) -> Challenge:
    return await db.updated("challenges", challenge, changes)


async def remove(db: Sql, challenge_id: int) -> None:
    await db.run("DELETE FROM challenges WHERE id = ?", challenge_id)


async def due(db: Sql, now: float) -> list[Challenge]:
    return await db.all(Challenge, "SELECT * FROM challenges WHERE deadline <= ?", now)


async def next_deadline(db: Sql) -> float | None:
    deadline: float | None = await db.value("SELECT min(deadline) FROM challenges")
    return deadline
