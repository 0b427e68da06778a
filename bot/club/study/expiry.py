"""Deletes what has been kept for long enough. It runs at start, and then once a day."""

from bot.club.common import DAY
from bot.club.core import Core
from data import links
from data.sql import Sql
from data.study import own_puzzles, studies

BOARD_DAYS = 90  # since it was last opened
PROBLEM_DAYS, DRAFT_DAYS = 365, 1


async def remove_expired(core: Core) -> float:
    async def remove(db: Sql, now: float) -> None:
        await studies.remove_unseen(db, now - BOARD_DAYS * DAY)
        await own_puzzles.remove_old_sets(db, now - DRAFT_DAYS * DAY, now - PROBLEM_DAYS * DAY)
        await links.remove_expired(db, now)

    await core.store.write(remove, core.date())
    return core.clock.now() + DAY
