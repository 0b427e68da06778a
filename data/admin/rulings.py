"""The arbiters' log, and the players whom they have barred."""

import hashlib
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


def add(db: Sql, ruling: Ruling, channel_ids: Iterable[int]) -> None:
    ruling = db.added("rulings", ruling)
    for channel_id in set(channel_ids):
        db.insert("ruling_posts", {"ruling_id": ruling.id, "channel_id": channel_id})


def count(db: Sql, guild_id: int) -> int:
    return int(db.value("SELECT count(*) FROM rulings WHERE guild_id = ?", guild_id))


def page(db: Sql, guild_id: int, limit: int, offset: int) -> list[Ruling]:
    query = "SELECT * FROM rulings WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return db.all(Ruling, query, guild_id, limit, offset)


def lagging(db: Sql) -> list[int]:
    """The servers that have a ruling to be told of."""
    return db.column("SELECT guild_id FROM ruling_posts CROSS JOIN rulings ON id = ruling_id")


def owed(db: Sql, guild_id: int) -> list[tuple[int, Ruling]]:
    """Each with a channel to be told, the oldest first."""
    query = """SELECT channel_id, rulings.* FROM ruling_posts CROSS JOIN rulings ON id = ruling_id
               WHERE guild_id = ? ORDER BY ruling_id"""
    return db.all(lambda channel_id, **row: (channel_id, Ruling(**row)), query, guild_id)


def note_posted(db: Sql, ruling_id: int, channel_id: int) -> None:
    db.run("DELETE FROM ruling_posts WHERE ruling_id = ? AND channel_id = ?", ruling_id, channel_id)


def erase(db: Sql, user_id: int) -> None:
    """A reason is free text, which may name them."""
    games = "game_id IN (SELECT id FROM games WHERE white_id = ?1 OR black_id = ?1)"
    events = "tournament_id IN (SELECT tournament_id FROM entrants WHERE user_id = ?1)"
    about_them = f"?1 IN (author_id, player_id) OR {games} OR {events}"
    db.run(f"UPDATE rulings SET reason = '' WHERE {about_them}", user_id)
    for role in ("author", "player"):
        db.update("rulings", {f"{role}_id": None, f"{role}_name": ""}, **{f"{role}_id": user_id})


def _key(guild_id: int, user_id: int) -> tuple[int, str]:
    return guild_id, hashlib.sha256(f"{guild_id} {user_id}".encode()).hexdigest()


def is_barred(db: Sql, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM bars WHERE guild_id = ? AND digest = ?"
    return bool(db.value(query, *_key(guild_id, user_id)))


def bar(db: Sql, guild_id: int, user_id: int) -> bool:
    """False if they were barred already."""
    return db.changes("INSERT OR IGNORE INTO bars VALUES (?, ?)", *_key(guild_id, user_id))


def unbar(db: Sql, guild_id: int, user_id: int) -> bool:
    statement = "DELETE FROM bars WHERE guild_id = ? AND digest = ?"
    return db.changes(statement, *_key(guild_id, user_id))
