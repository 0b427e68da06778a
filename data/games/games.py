"""Reading a game's state, and saving the step from one state to the next."""

import sqlite3
from dataclasses import replace
from functools import lru_cache
from typing import Any

from data.games import boards, fixtures, offers, positions
from data.games.state import Board, CalledOff, Clock, GameState, Pause, Player, Seat
from data.sql import Sql
from engine import Color, Ending, Game, Move, Outcome
from engine.fen import read_fen
from engine.variants import VARIANTS, variant_named

DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
# A row for each board, whose fields come last. Every command reads this, so it is one statement.
WITH_BOARDS = f"""
    SELECT games.*, EXISTS (SELECT 1 FROM offers WHERE offers.game_id = id) AS offered,
        {", ".join(f"boards.{name}" for name in Board._fields)}
    FROM games JOIN boards ON boards.game_id = id WHERE id = ?
"""


class Stale(Exception):
    """The game was written after the state that a change was made from."""


class Unreadable(Exception):
    """What is stored of a game makes no sense."""


def get(db: Sql, game_id: int, known: GameState | None = None) -> GameState | None:
    """`known` is an earlier reading, whose moves are used again if they cannot have changed."""
    try:
        if known and (rows := db.run(WITH_BOARDS, game_id)) and _same_moves(rows[0], known):
            return _state(db, rows, known.game, known.clocks_before)
        with db.snapshot():
            rows = db.run(WITH_BOARDS, game_id)
            return _state(db, rows, *_replay(db, rows[0])) if rows else None
    except DAMAGE as error:
        raise Unreadable(repr(error)) from error


def _same_moves(row: sqlite3.Row, known: GameState) -> bool:
    return (known.revision, known.start_fen) == (row["revision"], row["start_fen"])


def info_fields(row: sqlite3.Row) -> dict[str, Any]:
    """The fields of a GameInfo. A damaged row raises one of DAMAGE."""
    winner, reason, called_off = row["winner"], row["reason"], row["called_off"]
    white, black = (
        Seat(row[f"{side}_id"], row[f"{side}_name"], row[f"{side}_rating"], row[f"{side}_change"])
        for side in ("white", "black")
    )
    plain = ("id", "guild_id", "start_fen", "level", "language", "time", "started_at", "ended_at")
    return {name: row[name] for name in (*plain, "series")} | {
        "variant": VARIANTS[row["variant"]].name,
        "rated": bool(row["rated"]),
        "white": white,
        "black": black,
        "outcome": reason and Outcome(winner and Color(winner), Ending(reason)),
        "called_off": called_off and CalledOff(called_off),
        "aborter": row["aborter_id"] and Player(row["aborter_id"], row["aborter_name"]),
    }


def _state(
    db: Sql, rows: list[sqlite3.Row], game: Game, clocks_before: tuple[float, ...]
) -> GameState:
    row = rows[0]
    info, since = info_fields(row), row["since"]
    white, black, allowed = (float(row[name]) for name in ("white_clock", "black_clock", "allowed"))
    return GameState(
        **info,
        game=game.ended(info["outcome"]) if info["outcome"] else game,
        clock=Clock(white, black, allowed, since and float(since), bool(row["reminded"])),
        clocks_before=clocks_before,
        wake_at=float(row["wake_at"]),
        revision=int(row["revision"]),
        version=int(row["version"]),
        taken_back=bool(row["taken_back"]),
        offers=offers.of(db, row["id"]) if row["offered"] else (),
        boards=tuple(Board._make(each[-len(Board._fields) :]) for each in rows),
        fixture=fixtures.of(db, row["id"]) if row["fixture"] else None,
        present=bool(row["present"]),
        paused=row["paused"] and Pause(row["paused"]),
        sought=bool(row["sought"]),
    )


def _replay(db: Sql, row: sqlite3.Row) -> tuple[Game, tuple[float, ...]]:
    query = "SELECT path, captured, promotes, clock FROM moves WHERE game_id = ? ORDER BY ply"
    moves = db.run(query, row["id"])
    variant, fen = variant_named(row["variant"]), row["start_fen"]
    start = Game(variant, (read_fen(variant, fen) if fen else variant.start,), ())
    return start.after(*(_move(*move[:3]) for move in moves)), tuple(float(m[3]) for m in moves)


@lru_cache(maxsize=4096)  # games share most moves
def _move(path: str, captured: str, promotes: int) -> Move:
    return Move(tuple(map(int, path.split())), tuple(map(int, captured.split())), bool(promotes))


def _turn_columns(state: GameState) -> dict[str, object]:
    white, black, allowed, since, reminded = state.clock
    clock = {"white_clock": white, "black_clock": black, "allowed": allowed, "since": since}
    counts = {"revision": state.revision, "version": state.version, "taken_back": state.taken_back}
    waits = {"wake_at": state.wake_at, "present": state.present, "paused": state.paused}
    position = positions.key(state.game.variant.board, state.game.position)
    return clock | counts | waits | {"reminded": reminded, "position": position}


def _end_columns(state: GameState) -> dict[str, object]:
    columns: dict[str, object] = {"ended_at": state.ended_at, "called_off": state.called_off}
    winner, reason = (state.outcome.winner, state.outcome.reason) if state.outcome else (None, None)
    aborter_id, aborter_name = state.aborter or (None, None)
    columns |= {"winner": winner, "reason": reason}
    columns |= {"aborter_id": aborter_id, "aborter_name": aborter_name}
    for color in Color:
        seat = state.seat(color)
        columns |= {f"{color}_rating": seat.rating, f"{color}_change": seat.change}
    return columns


def add(db: Sql, state: GameState) -> GameState:
    """Store a new game, and return it with its id."""
    terms = ("guild_id", "variant", "start_fen", "level", "rated", "language", "time", "started_at")
    row = {name: getattr(state, name) for name in (*terms, "series", "sought")} | _turn_columns(
        state
    )
    for color in Color:
        row |= {f"{color}_id": state.seat(color).id, f"{color}_name": state.seat(color).name}
    state = replace(state, id=db.add("games", row | {"fixture": bool(state.fixture)}))
    _save_moves(db, 0, state)
    if state.fixture:
        fixtures.add(db, state.id, state.fixture)
    for board in state.boards:
        boards.add(db, state.id, board)
    return state


def save(db: Sql, before: GameState, after: GameState) -> GameState:
    """The one way in which a game changes. Raises Stale unless `before` is still what is stored."""
    after = replace(after, version=before.version + 1)
    columns = _turn_columns(after) if after.live else _turn_columns(after) | _end_columns(after)
    if not db.update("games", columns, id=before.id, version=before.version):
        raise Stale
    _save_moves(db, len(before.game.moves), after)
    for offer in after.offers:
        if offer not in before.offers:
            offers.put(db, after.id, offer)
    if not after.live:
        boards.release(db, after.id)
    return after


def _save_moves(db: Sql, stored: int, state: GameState) -> None:
    moves = state.game.moves
    if len(moves) < stored:
        db.run("DELETE FROM moves WHERE game_id = ? AND ply > ?", state.id, len(moves))
    for ply in range(stored, len(moves)):
        move = moves[ply]
        path, captured = (" ".join(map(str, squares)) for squares in (move.path, move.captured))
        values = (state.id, ply + 1, path, captured, move.promotes, state.clocks_before[ply])
        db.run("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", *values)


def start_clock(db: Sql, game_id: int, revision: int, since: float, wake_at: float) -> None:
    """Unless it runs already, or the game has moved on or is paused."""
    statement = """UPDATE games SET since = ?, wake_at = ?, version = version + 1
                   WHERE id = ? AND revision = ? AND since IS NULL AND paused IS NULL"""
    db.run(statement, since, wake_at, game_id, revision)


def set_aside(db: Sql, game_id: int, now: float) -> None:
    """End a game that cannot be read, and free its channels. Its moves are left as they are."""
    statement = "UPDATE games SET ended_at = ?, called_off = ? WHERE id = ? AND ended_at IS NULL"
    db.run(statement, now, CalledOff.UNREADABLE, game_id)
    db.run("UPDATE boards SET live = 0, closed = 1 WHERE game_id = ?", game_id)
    db.run("UPDATE offers SET shown = status WHERE game_id = ?", game_id)


def latest_of(db: Sql, series: int) -> int:
    return int(db.value("SELECT max(id) FROM games WHERE series = ?", series) or series)


def due(db: Sql, now: float) -> list[int]:
    return db.column("SELECT id FROM games WHERE ended_at IS NULL AND wake_at <= ?", now)


def next_wake(db: Sql, now: float) -> float | None:
    query = "SELECT min(wake_at) FROM games WHERE ended_at IS NULL AND wake_at > ?"
    wake = db.value(query, now)
    return wake if isinstance(wake, float) else None


def live_solo(db: Sql) -> list[int]:
    query = "SELECT id FROM games INDEXED BY games_by_wake WHERE ended_at IS NULL AND level"
    return db.column(query)
