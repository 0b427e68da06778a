"""What the services share: the store, the time, the channel locks and a voice."""

import asyncio
from collections.abc import Callable
from typing import Protocol
from weakref import WeakValueDictionary

from bot.services.alarm import Alarm, Background
from bot.services.throttle import Throttle
from data.challenges import Challenge
from data.store import Store


class Announcer(Protocol):
    """Says what happened when no command is waiting for an answer."""

    async def challenge_lapsed(self, challenge: Challenge) -> None: ...


class Core:
    def __init__(self, store: Store, now: Callable[[], float], announcer: Announcer) -> None:
        self.store = store
        self.now = now
        self.announcer = announcer
        self.background = Background()
        self.alarm = Alarm(now, self.background)
        self.throttle = Throttle(now, burst=20, seconds_each=0.5, key="slow-down")
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, channel_id: int) -> asyncio.Lock:
        """Held while a channel's game is read, checked and written."""
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def close(self) -> None:
        await self.background.stop()
        self.alarm.clear()
        await self.store.close()
