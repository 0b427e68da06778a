"""Where each game is shown, and what it last showed there."""

from typing import NamedTuple

from data.games.state import Board
from data.sql import Sql

COLUMNS = ", ".join(Board._fields)


def add(db: Sql, game_id: int, board: Board) -> None:
    db.insert("boards", {"game_id": game_id, **board._asdict()})


def live_in(db: Sql, channel_id: int) -> Board | None:
    return db.one(Board, f"SELECT {COLUMNS} FROM boards WHERE channel_id = ? AND live", channel_id)


def latest_game(db: Sql, channel_id: int) -> tuple[int, bool] | None:
    """The id of a channel's last game, and whether it is live."""
    query = "SELECT game_id, live FROM boards WHERE channel_id = ? ORDER BY game_id DESC LIMIT 1"
    return next(((game_id, bool(live)) for game_id, live in db.run(query, channel_id)), None)


def live_channels(db: Sql) -> list[tuple[int, int]]:
    """The server and the channel of each live game's boards."""
    return [(g, c) for g, c in db.run("SELECT guild_id, channel_id FROM boards WHERE live")]


def lagging(db: Sql) -> list[int]:
    """The games with a board that has not shown their revision, or has somebody to call."""
    query = """
        SELECT game_id FROM boards JOIN games ON games.id = game_id
        WHERE NOT closed AND (
            shown < revision OR (called < revision AND level IS NULL)
            OR (games.reminded AND boards.reminded < revision)
        )
    """
    return db.column(query)


class Posted(NamedTuple):
    message_id: int | None
    caption: str | None = None
    edited: bool = False


def note_shown(
    db: Sql, game_id: int, channel_id: int, revision: int, posted: Posted, *, final: bool
) -> Posted | None:
    """Returns the message that is now out of date: the one before, or this one if it came late."""
    key = {"game_id": game_id, "channel_id": channel_id}
    query = "SELECT shown, message_id, caption FROM boards WHERE game_id = ? AND channel_id = ?"
    for shown, known, caption in db.run(query, *key.values()):
        if (shown, known or 0) > (revision, posted.message_id or 0):
            return posted
        changes = {"shown": revision, "message_id": posted.message_id or known}
        changes["locked"] = False  # a post got through
        changes |= {} if posted.edited else {"called": revision}
        closed = {"closed": True} if final else {}
        db.update("boards", {**changes, **closed, "caption": posted.caption}, **key)
        return Posted(known, caption) if known != posted.message_id else None
    return None


def note_reminded(db: Sql, game_id: int, channel_id: int, revision: int) -> None:
    db.update("boards", {"reminded": revision}, game_id=game_id, channel_id=channel_id)


def note_called(db: Sql, game_id: int, channel_id: int, revision: int) -> None:
    statement = "UPDATE boards SET called = max(called, ?) WHERE game_id = ? AND channel_id = ?"
    db.run(statement, revision, game_id, channel_id)


def lose_message(db: Sql, game_id: int, channel_id: int, message_id: int) -> None:
    db.update(
        "boards",
        {"message_id": None},
        game_id=game_id,
        channel_id=channel_id,
        message_id=message_id,
    )


def release(db: Sql, game_id: int) -> None:
    db.update("boards", {"live": False}, game_id=game_id)


def set_locked(db: Sql, channel_id: int, locked: bool) -> None:
    db.update("boards", {"locked": locked}, channel_id=channel_id, live=True)


def close_channel(db: Sql, channel_id: int) -> None:
    db.update("boards", {"closed": True, "message_id": None}, channel_id=channel_id)
