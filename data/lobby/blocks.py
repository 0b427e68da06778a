"""Who will not play whom. Only a hash is kept, so a block outlives either player's erasure."""

import hashlib

from data.sql import Sql


def _digest(blocker_id: int, blocked_id: int) -> str:
    return hashlib.sha256(f"{blocker_id} blocks {blocked_id}".encode()).hexdigest()


def add(db: Sql, blocker_id: int, blocked_id: int) -> None:
    db.run("INSERT OR IGNORE INTO blocks VALUES (?)", _digest(blocker_id, blocked_id))


def remove(db: Sql, blocker_id: int, blocked_id: int) -> bool:
    return db.changes("DELETE FROM blocks WHERE digest = ?", _digest(blocker_id, blocked_id))


def stands(db: Sql, blocker_id: int, blocked_id: int) -> bool:
    return bool(db.value("SELECT 1 FROM blocks WHERE digest = ?", _digest(blocker_id, blocked_id)))


def between(db: Sql, one: int, other: int) -> bool:
    return stands(db, one, other) or stands(db, other, one)
