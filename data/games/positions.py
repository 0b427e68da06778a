"""The positions that people have on their boards now."""

import json
from collections.abc import Iterable

from data.sql import Sql
from engine.board import Board
from engine.position import Position

LIVE = "games INDEXED BY games_by_wake WHERE ended_at IS NULL AND level IS NULL"


def key(board: Board, position: Position) -> str:
    """It names the board and not the variant: a Brazilian move is good advice in a Russian game."""
    white, black, kings, turn = position
    return f"{board.playable:x} {white:x} {black:x} {kings:x} {turn}"


def any_live(db: Sql, keys: Iterable[str]) -> bool:
    """It reads every live game: an index would cost each of their moves a write."""
    query = f"SELECT 1 FROM {LIVE} AND position IN (SELECT value FROM json_each(?)) LIMIT 1"
    return bool(db.value(query, json.dumps(list(keys))))


def unnoted(db: Sql) -> list[int]:
    return db.column(f"SELECT id FROM {LIVE} AND position IS NULL")


def note(db: Sql, game_id: int, position_key: str) -> None:
    db.update("games", {"position": position_key}, id=game_id)
