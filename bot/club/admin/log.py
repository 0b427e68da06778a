"""The arbiters' log: reading it, and the rulings that channels are still to be told of."""

from bot.club.common import require_server
from bot.club.core import Core
from bot.club.paging import ListPage
from data.admin import rulings
from data.admin.rulings import Ruling
from data.common import Place

A_PAGE = 3  # with the longest names and reasons, a message holds no more


class RulingLog:
    def __init__(self, core: Core) -> None:
        self._store = core.store

    async def page(self, place: Place, number: int) -> tuple[ListPage, list[Ruling]]:
        """Read a page of it. Anybody may, as every ruling was announced."""
        require_server(place)
        count = await self._store.scan(rulings.count, place.guild_id)
        page = ListPage.nearest(number, count, A_PAGE)
        return page, await self._store.scan(rulings.page, place.guild_id, A_PAGE, page.offset)

    async def lagging(self) -> list[int]:
        return await self._store.scan(rulings.lagging)

    async def owed(self, guild_id: int) -> list[tuple[int, Ruling]]:
        return await self._store.read(rulings.owed, guild_id)

    async def posted(self, ruling: Ruling, channel_id: int) -> None:
        await self._store.write(rulings.note_posted, ruling.id, channel_id, durable=False)
