"""The positions that people have on their boards now."""

import json
from collections.abc import Iterable

from data.sql import Sql
from engine.board import Board
from engine.position import Position

LIVE = "games INDEXED BY games_by_wake WHERE ended_at IS NULL AND kind != 'solo'"


def key(board: Board, position: Position) -> str:
    """Give a position as text, by which live games are looked up.

    It names the board and not the variant: a Brazilian move is good advice in a Russian game.
    """
    white, black, kings, turn = position
    return f"{board.playable:x} {white:x} {black:x} {kings:x} {turn}"


async def any_live(db: Sql, keys: Iterable[str]) -> bool:
    """Say whether a live game between people stands at one of these positions.

    It reads every live game: an index would cost each of their moves a write.
    """
    query = f"SELECT 1 FROM {LIVE} AND position IN (SELECT value FROM json_each(?)) LIMIT 1"
    return bool(await db.value(query, json.dumps(list(keys))))
