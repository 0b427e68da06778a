"""Each server's puzzle of the day."""

from dataclasses import dataclass
from typing import NamedTuple

from data.sql import Sql
from data.study.puzzles import SOLVED


@dataclass(frozen=True, kw_only=True)
class Daily:
    id: int = 0
    guild_id: int
    day: int
    variant: str
    puzzle_id: int
    announced: bool = False
    owed_to: int | None = None


class DailyMessage(NamedTuple):
    channel_id: int
    message_id: int | None
    language: str


def add(db: Sql, daily: Daily) -> Daily:
    return db.added("dailies", daily)


def get(db: Sql, daily_id: int) -> Daily | None:
    return db.one(Daily, "SELECT * FROM dailies WHERE id = ?", daily_id)


def of_day(db: Sql, guild_id: int, day: int, variant: str) -> Daily | None:
    query = "SELECT * FROM dailies WHERE guild_id = ? AND day = ? AND variant = ?"
    return db.one(Daily, query, guild_id, day, variant)


def latest_with(db: Sql, guild_id: int, puzzle_id: int) -> Daily | None:
    query = "SELECT * FROM dailies WHERE guild_id = ? AND puzzle_id = ? ORDER BY day DESC LIMIT 1"
    return db.one(Daily, query, guild_id, puzzle_id)


def puzzles_used(db: Sql, guild_id: int) -> set[int]:
    return set(db.column("SELECT puzzle_id FROM dailies WHERE guild_id = ?", guild_id))


def owe(db: Sql, daily: Daily, channel_id: int) -> None:
    """A day that was never posted is dropped for the new one."""
    db.run("UPDATE dailies SET owed_to = NULL WHERE guild_id = ? AND owed_to", daily.guild_id)
    db.update("dailies", {"announced": True, "owed_to": channel_id}, id=daily.id)


def messages(db: Sql, daily: Daily) -> list[DailyMessage]:
    query = "SELECT channel_id, message_id, language FROM daily_messages WHERE daily_id = ?"
    return db.all(DailyMessage, query, daily.id)


def note_message(db: Sql, daily: Daily, message: DailyMessage) -> DailyMessage | None:
    """Returns the one that it replaces in its channel."""
    earlier = (each for each in messages(db, daily) if each.channel_id == message.channel_id)
    replaced = next((each for each in earlier if each.message_id != message.message_id), None)
    db.insert("daily_messages", {"daily_id": daily.id, **message._asdict()}, replace=True)
    db.update("dailies", {"owed_to": None}, id=daily.id, owed_to=message.channel_id)
    return replaced


def lagging(db: Sql) -> list[int]:
    return db.column("SELECT id FROM dailies WHERE owed_to IS NOT NULL")


def solvers(db: Sql, daily: Daily) -> int:
    query = "SELECT count(*) FROM attempts WHERE guild_id = ? AND variant = ? AND puzzle_id = ?"
    values = (daily.guild_id, daily.variant, daily.puzzle_id, SOLVED)
    return int(db.value(f"{query} AND state = ?", *values))


def subscribers(db: Sql, day: int) -> list[tuple[int, bool]]:
    """Each server that has the bot and wants a daily puzzle, and whether it has had that day's."""
    query = """
        SELECT guild_id, EXISTS (
            SELECT 1 FROM dailies WHERE guild_id = preferences.guild_id AND day >= ? AND announced
        ) FROM preferences
        WHERE daily_channel IS NOT NULL AND guild_id NOT IN (SELECT guild_id FROM departures)
    """
    return [(guild_id, bool(had)) for guild_id, had in db.run(query, day)]
