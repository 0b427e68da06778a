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


async def get(db: Sql, user_id: int, ending: str) -> Drill:
    query = "SELECT * FROM drills WHERE user_id = ? AND ending = ?"
    return await db.one(Drill, query, user_id, ending) or Drill(user_id, ending)


async def put(db: Sql, drill: Drill) -> None:
    await db.insert("drills", vars(drill), replace=True)


async def passed(db: Sql, user_id: int) -> set[str]:
    return set(await db.column("SELECT ending FROM drills WHERE user_id = ? AND passed", user_id))
