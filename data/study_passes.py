"""The links that have been given out to an analysis board, a puzzle or a drill."""

from dataclasses import dataclass

from data.games.state import Place, Player
from data.sql import Sql

KEPT_A_USER = 30
BOARD, PUZZLE, ENDING = "board", "puzzle", "ending"


@dataclass(frozen=True)
class StudyPass:
    user_id: int
    name: str
    guild_id: int
    channel_id: int
    guest: bool
    site_id: int
    kind: str
    subject: str
    expires: int
    id: int = 0

    @property
    def player(self) -> Player:
        return Player(self.user_id, self.name)

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id, bool(self.guest), self.site_id)


def alike(db: Sql, wanted: StudyPass, lasting_to: float) -> StudyPass | None:
    query = """
        SELECT * FROM study_passes
        WHERE user_id = ? AND channel_id = ? AND kind = ? AND subject = ? AND expires > ?
    """
    same = (wanted.user_id, wanted.channel_id, wanted.kind, wanted.subject)
    return db.one(StudyPass, query, *same, lasting_to)


def add(db: Sql, new: StudyPass) -> StudyPass:
    newest = "SELECT id FROM study_passes WHERE user_id = ?1 ORDER BY id DESC LIMIT ?2"
    extra = f"DELETE FROM study_passes WHERE user_id = ?1 AND id NOT IN ({newest})"
    db.run(extra, new.user_id, KEPT_A_USER - 1)
    return db.added("study_passes", new)


def get(db: Sql, pass_id: int) -> StudyPass | None:
    return db.one(StudyPass, "SELECT * FROM study_passes WHERE id = ?", pass_id)


def point(db: Sql, pass_id: int, kind: str, subject: str) -> None:
    db.update("study_passes", {"kind": kind, "subject": subject}, id=pass_id)


def remove_expired(db: Sql, now: float) -> None:
    db.run("DELETE FROM study_passes WHERE expires <= ?", now)
