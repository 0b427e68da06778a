"""Each server's settings, and the erasing of a server that the bot has left."""

from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.club.common import DAY, Refusal, require_server
from bot.runtime.events import Event
from data import departures, preferences
from data.games.state import Place
from data.preferences import Preferences
from data.sql import Sql
from data.store import Store

REMEMBERED = 4096
ERASED_AFTER_DAYS = 30


class Servers:
    def __init__(self, store: Store, date: Callable[[], float]) -> None:
        self.changed: Event[Preferences] = Event()
        self._store = store
        self._date = date
        self._known: LRUCache[int, Preferences] = LRUCache(REMEMBERED)  # every board reads them
        self._left: dict[int, float] = {}

    def load(self) -> None:
        self._left = departures.dates(self._store.read)

    def preferences(self, guild_id: int) -> Preferences:
        if guild_id not in self._known:
            self._known[guild_id] = preferences.get(self._store.read, guild_id)
        return self._known[guild_id]

    def language(self, guild_id: int, otherwise: str) -> str:
        """Public messages follow the server's setting, if it has one."""
        return self.preferences(guild_id).language or otherwise

    def variant(self, place: Place, chosen: str | None) -> str:
        return chosen or self.preferences(place.guild_id).variant

    async def change(
        self, guild_id: int, changes: dict[str, object], *, manager: bool
    ) -> Preferences:
        require_server(guild_id)
        if not manager:
            raise Refusal("managers-only")

        def save(db: Sql) -> Preferences:
            changed = replace(preferences.get(db, guild_id), **changes)  # type: ignore[arg-type]
            preferences.put(db, changed)
            return changed

        self._known[guild_id] = changed = await self._store.write(save)
        self.changed.emit(changed)
        return changed

    async def with_data(self) -> set[int]:
        return await self._store.query(departures.known_servers) | self._left.keys()

    def has_left(self, guild_id: int) -> bool:
        return guild_id in self._left

    async def note_left(self, guild_id: int) -> None:
        """Its days to erasure are counted from now."""
        self._left[guild_id] = now = self._date()
        await self._store.jot(departures.put, guild_id, now)

    async def note_back(self, guild_id: int) -> None:
        if self._left.pop(guild_id, None):
            await self._store.write(departures.remove, guild_id)
            self.changed.emit(self.preferences(guild_id))

    async def erase_due(self, absent: Callable[[int], bool]) -> float | None:
        """Erase the servers whose time has come, and return the seconds until the next one's.

        `absent` must know it for sure: the bot may have been invited back while it was down.
        """
        kept_since = self._date() - ERASED_AFTER_DAYS * DAY
        for guild_id, left_at in list(self._left.items()):
            if left_at <= kept_since and absent(guild_id):
                while await self._store.write(departures.erase_some, guild_id):
                    pass
                await self._store.scrub()
                self._left.pop(guild_id, None)
                self._known.pop(guild_id, None)
        return min((at - kept_since for at in self._left.values() if at > kept_since), default=None)
