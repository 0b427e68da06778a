"""Where each player stands in each classic ending."""

from dataclasses import dataclass

from data.sql import Sql


@dataclass(frozen=True)
class Drill:
    user_id: int
    ending: str
    moves: str = ""
    slips: int = 0
    passed: bool = False


def get(db: Sql, user_id: int, ending: str) -> Drill:
    query = "SELECT * FROM drills WHERE user_id = ? AND ending = ?"
    return db.one(Drill, query, user_id, ending) or Drill(user_id, ending)


def put(db: Sql, drill: Drill) -> None:
    db.insert("drills", vars(drill), replace=True)


def passed(db: Sql, user_id: int) -> set[str]:
    return set(db.column("SELECT ending FROM drills WHERE user_id = ? AND passed", user_id))
