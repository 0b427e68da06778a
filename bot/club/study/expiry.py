"""Deletes what has been kept for long enough. It looks at start, and then once a day."""

from bot.club.common import DAY
from bot.runtime.alarm import Alarm
from bot.runtime.background import Background
from bot.runtime.clock import PlayClock
from data import study_passes
from data.sql import Sql
from data.store import Store
from data.study import own_puzzles, studies

BOARD_DAYS = 90  # since it was last opened
PROBLEM_DAYS, DRAFT_DAYS = 365, 1


def _remove_old(db: Sql, now: float) -> None:
    studies.remove_unseen(db, now - BOARD_DAYS * DAY)
    own_puzzles.remove_old_sets(db, now - DRAFT_DAYS * DAY, now - PROBLEM_DAYS * DAY)
    study_passes.remove_expired(db, now)


class Expiry:
    def __init__(self, store: Store, clock: PlayClock, background: Background) -> None:
        self._store = store
        self._clock = clock
        self._alarm = Alarm(clock, background, self._sweep)

    async def _sweep(self) -> float:
        await self._store.write(_remove_old, self._clock.date())
        return self._clock.now() + DAY
