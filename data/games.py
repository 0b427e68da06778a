"""Games and their moves."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from data.sql import Sql
from engine import Color, Ending, Game, Move, Outcome

COMPUTER_ID = 0

# One statement reads a game with its moves, so that the two always agree.
WITH_MOVES = """
    SELECT *, (
        SELECT group_concat(path || ',' || captured || ',' || promotes, ';')
        FROM (SELECT * FROM moves WHERE game_id = games.id ORDER BY ply)
    ) AS moves FROM games
"""


@dataclass(frozen=True, kw_only=True)
class GameRow:
    """See the migration for what each column means."""

    id: int = 0
    guild_id: int
    channel_id: int
    variant: str
    start_fen: str | None = None
    white_id: int | None
    white_name: str
    black_id: int | None
    black_name: str
    level: int | None = None
    rated: bool
    language: str
    started_at: float
    time: str
    white_clock: float
    black_clock: float
    deadline: float
    wake_at: float
    revision: int = 0
    announced: bool = True
    lapsed: bool = False
    message_id: int | None = None
    ended_at: float | None = None
    winner: str | None = None
    reason: str | None = None
    white_rating: float | None = None
    white_change: float | None = None
    black_rating: float | None = None
    black_change: float | None = None

    @property
    def live(self) -> bool:
        return self.ended_at is None

    @property
    def outcome(self) -> Outcome | None:
        if self.reason is None:
            return None
        return Outcome(Color(self.winner) if self.winner else None, Ending(self.reason))

    @property
    def bottom(self) -> Color:
        """The side shown at the bottom: White, unless the computer has it."""
        return Color.BLACK if self.white_id == COMPUTER_ID else Color.WHITE

    def player_id(self, color: Color) -> int | None:
        return self.white_id if color is Color.WHITE else self.black_id

    def name(self, color: Color) -> str:
        return self.white_name if color is Color.WHITE else self.black_name

    def clock(self, color: Color) -> float:
        return self.white_clock if color is Color.WHITE else self.black_clock

    def color_of(self, user_id: int) -> Color | None:
        return next((color for color in Color if self.player_id(color) == user_id), None)

    def rating(self, color: Color) -> tuple[float, float] | None:
        """A player's rating after this game, and its change."""
        value, change = getattr(self, f"{color}_rating"), getattr(self, f"{color}_change")
        return None if value is None else (value, change)


@dataclass(frozen=True)
class Match:
    """A stored game: who plays it and where, and the play itself."""

    row: GameRow
    game: Game

    @property
    def computer_to_move(self) -> bool:
        return self.row.live and self.row.player_id(self.game.turn) == COMPUTER_ID


def to_match(moves: str | None, **columns: Any) -> Match:
    row = GameRow(**columns)
    played = map(_move, moves.split(";") if moves else ())
    game = Game.start(row.variant, row.start_fen).after(*played)
    return Match(row, game.ended(row.outcome) if row.outcome else game)


@lru_cache(maxsize=4096)  # every command reads its whole game, and games share most moves
def _move(stored: str) -> Move:
    path, captured, promotes = (tuple(map(int, part.split())) for part in stored.split(","))
    return Move(path, captured, promotes == (1,))


async def add(db: Sql, row: GameRow) -> Match:
    return Match(await db.added("games", row), Game.start(row.variant, row.start_fen))


async def get(db: Sql, game_id: int) -> Match | None:
    return await db.one(to_match, f"{WITH_MOVES} WHERE id = ?", game_id)


async def latest(db: Sql, channel_id: int) -> Match | None:
    """The channel's live game, or else its last."""
    query = f"{WITH_MOVES} WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
    return await db.one(to_match, query, channel_id)


async def update(db: Sql, row: GameRow, **changes: Any) -> GameRow:
    return await db.updated("games", row, changes)


async def add_last_move(db: Sql, game_id: int, game: Game, clock: float) -> None:
    move = game.moves[-1]
    row = {
        "game_id": game_id,
        "ply": len(game.moves),
        "path": " ".join(map(str, move.path)),
        "captured": " ".join(map(str, move.captured)),
        "promotes": move.promotes,
        "clock": clock,
    }
    await db.insert("moves", row)


async def remove_moves_after(db: Sql, game_id: int, ply: int) -> list[float]:
    """Returns the clock that each removed move was begun with, in the order of play."""
    later = "FROM moves WHERE game_id = ? AND ply > ?"
    clocks = await db.run(f"SELECT clock {later} ORDER BY ply", game_id, ply)
    await db.run(f"DELETE {later}", game_id, ply)
    return [clock for (clock,) in clocks]


async def swap_message(db: Sql, row: GameRow, message_id: int) -> int | None:
    """Note a posted board, and return the one that is now out of date."""
    query = "SELECT message_id, revision, ended_at FROM games WHERE id = ?"
    ((known, *state),) = await db.run(query, row.id)
    # Boards can land out of order: this one may be of an earlier moment, or an earlier message.
    if state != [row.revision, row.ended_at] or (known or 0) > message_id:
        return message_id
    await db.update(
        "games", row.id, {"message_id": message_id} | ({} if row.live else {"announced": 1})
    )
    return int(known) if known else None


async def unannounced(db: Sql, channel_id: int) -> list[Match]:
    return await db.all(
        to_match, f"{WITH_MOVES} WHERE channel_id = ? AND NOT announced", channel_id
    )


async def unannounced_channels(db: Sql) -> set[int]:
    return {row[0] for row in await db.run("SELECT channel_id FROM games WHERE NOT announced")}


async def channels_due(db: Sql, now: float) -> list[int]:
    query = "SELECT channel_id FROM games WHERE ended_at IS NULL AND wake_at <= ? LIMIT 100"
    return [row[0] for row in await db.run(query, now)]


async def next_wake(db: Sql) -> float | None:
    wake: float | None = await db.value("SELECT min(wake_at) FROM games WHERE ended_at IS NULL")
    return wake
