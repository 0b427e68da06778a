"""Challenges that wait for an answer, or for their message to show it."""

from dataclasses import dataclass
from enum import StrEnum

from data.games.state import Place, Player
from data.sql import Sql

WAITING = "status IN ('held', 'open')"


class Status(StrEnum):
    HELD = "held"  # refused for a busy channel; it is posted only if it moves to a thread
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    DIRECTED = "directed"  # its author chose an opponent, which made another challenge


@dataclass(frozen=True, kw_only=True)
class Challenge:
    id: int = 0
    guild_id: int
    channel_id: int
    challenger_id: int
    challenger_name: str
    opponent_id: int | None
    opponent_name: str = ""
    color: str
    variant: str
    start_fen: str | None
    rated: bool
    capped: bool = False
    time: str
    thread: bool
    language: str
    deadline: float
    status: str = Status.OPEN
    played_in: int | None = None
    message_id: int | None = None
    series: int | None = None
    games: int = 1
    ballots: bool = False
    barred: bool = False
    guest: bool = False
    site_id: int = 0
    seek: bool = False  # it is also offered to whoever seeks the same game

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id, self.guest, self.site_id)

    @property
    def challenger(self) -> Player:
        return Player(self.challenger_id, self.challenger_name)

    @property
    def waiting(self) -> bool:
        return self.status in (Status.HELD, Status.OPEN)


def add(db: Sql, challenge: Challenge) -> Challenge:
    return db.added("challenges", challenge)


def get(db: Sql, challenge_id: int) -> Challenge | None:
    return db.one(Challenge, "SELECT * FROM challenges WHERE id = ?", challenge_id)


def open_in(db: Sql, channel_id: int) -> list[Challenge]:
    query = "SELECT * FROM challenges WHERE channel_id = ? AND status = 'open'"
    return db.all(Challenge, query, channel_id)


def seeks_from(db: Sql, guild_id: int) -> list[Challenge]:
    """A server's own, and if it is open to other servers, theirs that are too. The oldest first."""
    opened = "SELECT guild_id FROM preferences WHERE other_servers"
    within = f"guild_id = ?1 OR (?1 IN ({opened}) AND guild_id IN ({opened}))"
    query = f"SELECT * FROM challenges WHERE seek AND status = 'open' AND ({within}) ORDER BY id"
    return db.all(Challenge, query, guild_id)


def seek_of(db: Sql, user_id: int) -> Challenge | None:
    query = "SELECT * FROM challenges WHERE seek AND status = 'open' AND challenger_id = ?"
    return db.one(Challenge, query, user_id)


def save(db: Sql, before: Challenge, after: Challenge) -> bool:
    """False if it is no longer as it was. What is known of its message is left alone."""
    changes = {name: value for name, value in vars(after).items() if name != "message_id"}
    return db.update("challenges", changes, id=before.id, status=before.status)


def note_message(db: Sql, challenge_id: int, message_id: int | None) -> None:
    db.update("challenges", {"message_id": message_id}, id=challenge_id)


def remove(db: Sql, challenge_id: int) -> None:
    db.run("DELETE FROM challenges WHERE id = ?", challenge_id)


def remove_all_of(db: Sql, user_id: int) -> None:
    db.run("DELETE FROM challenges WHERE ? IN (challenger_id, opponent_id)", user_id)


def lagging(db: Sql) -> list[int]:
    """Those whose message is missing or out of date."""
    unposted = "status = 'open' AND message_id IS NULL"
    return db.column(f"SELECT id FROM challenges WHERE NOT {WAITING} OR ({unposted})")


def due(db: Sql, now: float) -> list[Challenge]:
    return db.all(Challenge, f"SELECT * FROM challenges WHERE {WAITING} AND deadline <= ?", now)


def next_deadline(db: Sql, now: float) -> float | None:
    query = f"SELECT min(deadline) FROM challenges WHERE {WAITING} AND deadline > ?"
    deadline: float | None = db.value(query, now)
    return deadline
