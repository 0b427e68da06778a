"""Who has asked for direct messages, and which turns they have been told of."""

from typing import NamedTuple

from data.sql import Sql


class Inbox(NamedTuple):
    user_id: int
    channel_id: int
    language: str


def get(db: Sql, user_id: int | None) -> Inbox | None:
    return db.one(Inbox, "SELECT * FROM inboxes WHERE user_id = ?", user_id)


def put(db: Sql, inbox: Inbox) -> None:
    db.insert("inboxes", inbox._asdict(), replace=True)


def remove(db: Sql, user_id: int) -> None:
    db.run("DELETE FROM inboxes WHERE user_id = ?", user_id)


def is_told(db: Sql, game_id: int, revision: int) -> bool:
    query = "SELECT 1 FROM notices WHERE game_id = ? AND revision >= ?"
    return bool(db.value(query, game_id, revision))


def note_told(db: Sql, game_id: int, revision: int) -> None:
    db.run("REPLACE INTO notices SELECT id, ? FROM games WHERE id = ?", revision, game_id)


def lagging(db: Sql) -> list[int]:
    """The live games of those who asked, whose turn nobody has been told of."""
    query = """
        SELECT id FROM games INDEXED BY games_by_wake LEFT JOIN notices ON game_id = id
        WHERE ended_at IS NULL AND coalesce(notices.revision, -1) < games.revision
        AND EXISTS (SELECT 1 FROM inboxes WHERE user_id IN (white_id, black_id))
    """
    return db.column(query)
