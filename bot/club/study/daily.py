"""The puzzle of the day: one a variant for a whole server, changing at midnight UTC."""

import random

from bot.club.common import DAY, require_server
from bot.club.servers import Servers
from bot.club.study.puzzle_choice import nearest_variant
from bot.runtime.alarm import Alarm
from bot.runtime.background import Background
from bot.runtime.clock import PlayClock
from bot.runtime.events import Event
from data import preferences
from data.sql import Sql
from data.store import Store
from data.study import dailies
from data.study.dailies import Daily
from engine.puzzles import collection

HARDEST = 1900  # it is for everybody
SERVERS_AT_ONCE = 25  # in one transaction, which moves must wait for


def _today(db: Sql, guild_id: int, day: int, variant: str) -> Daily:
    if chosen := dailies.of_day(db, guild_id, day, variant):
        return chosen
    fair = {key for key, puzzle in collection(variant).items() if puzzle.rating <= HARDEST}
    puzzle_id = random.choice(list(fair - dailies.puzzles_used(db, guild_id) or fair))
    return dailies.add(db, Daily(guild_id=guild_id, day=day, variant=variant, puzzle_id=puzzle_id))


def _owe(db: Sql, guild_ids: list[int], day: int) -> list[int]:
    owed = []
    for guild_id in guild_ids:
        chosen = preferences.get(db, guild_id)
        if chosen.daily_channel:
            daily = _today(db, guild_id, day, nearest_variant(chosen.variant))
            dailies.owe(db, daily, chosen.daily_channel)
            owed.append(daily.id)
    return owed


class Dailies:
    def __init__(
        self, store: Store, clock: PlayClock, background: Background, servers: Servers
    ) -> None:
        self.owed: Event[int] = Event()
        self._store = store
        self._clock = clock
        self._alarm = Alarm(clock, background, self._hand_out)
        servers.changed.subscribe(
            lambda chosen: self._alarm.ring() if chosen.daily_channel else None
        )

    @property
    def _day(self) -> int:
        return int(self._clock.date() // DAY)

    async def today(self, guild_id: int, variant: str) -> Daily:
        require_server(guild_id)
        return await self._store.write(_today, guild_id, self._day, variant)

    async def _hand_out(self) -> float | None:
        day = self._day
        subscribers = await self._store.query(dailies.subscribers, day)
        due = [guild_id for guild_id, served in subscribers if not served]
        for start in range(0, len(due), SERVERS_AT_ONCE):
            for daily_id in await self._store.write(
                _owe, due[start : start + SERVERS_AT_ONCE], day
            ):
                self.owed.emit(daily_id)
        return self._clock.now() + (day + 1) * DAY - self._clock.date() if subscribers else None
