"""Play time: seconds that pass only while the process runs and can write. Deadlines are kept in it.

So no stop is charged to anybody, and no deadline has to be rewritten after one.
"""

import asyncio
import itertools
import logging
import math
import time
from collections.abc import Callable

from bot.runtime.events import Event
from data import meta
from data.sql import StoreError
from data.store import Store

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5
FROZEN_SECONDS = 1.5  # this long without a tick, the process was suspended or stalled
TICKS_A_SAVE = 10  # a crash gives the player to move at most this many ticks extra


class PlayClock:
    def __init__(self, store: Store, date: Callable[[], float]) -> None:
        self.date = date  # Unix time, for the record
        self.resumed: Event[None] = Event()
        self._store = store
        self._holds = {"starting"}
        self._time = 0.0
        self._read_at = 0.0
        self._longest_step = math.inf  # a gap means nothing until the ticks begin
        self._loaded = False

    @property
    def running(self) -> bool:
        return not self._holds

    def now(self) -> float:
        last, self._read_at = self._read_at, time.monotonic()
        step = self._read_at - last
        if self.running and step <= self._longest_step:
            self._time += step
        return self._time

    def hold(self, reason: str) -> None:
        self.now()
        self._holds.add(reason)

    def release(self, reason: str) -> None:
        if reason in self._holds:
            self.now()
            self._holds.remove(reason)
            if self.running:
                self.resumed.emit(None)

    async def load(self) -> None:
        saved = await self._store.read(meta.get, "play_time")
        self._time = float(saved or 0)
        self._loaded = True

    async def save(self) -> None:
        """Store the play time. While this fails no move can be saved either, so the clock stops."""
        try:
            await self._store.write(meta.put, "play_time", repr(self.now()), durable=False)
        except StoreError as error:
            if "storage" not in self._holds:
                log.warning("The database cannot be written, so the clocks are stopped: %s", error)
            self.hold("storage")
        else:
            self.release("storage")

    async def tick(self) -> None:
        self._longest_step = FROZEN_SECONDS
        for ticks in itertools.count(1):
            await asyncio.sleep(TICK_SECONDS)
            self.now()
            if ticks % TICKS_A_SAVE == 0:
                await self.save()

    async def stop(self) -> None:
        self.hold("stopped")
        if self._loaded:
            self._loaded = False
            await self.save()
