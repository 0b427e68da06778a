"""Who will not play whom."""

from bot.club.core import Core
from data.common import Place, Player
from data.lobby import blocks
from data.sql import Sql


async def _last_opponent(db: Sql, user_id: int, channel_id: int, blocked: bool) -> Player | None:
    for met in dict.fromkeys(await blocks.opponents(db, user_id, channel_id)):
        if not blocked or await blocks.stands(db, user_id, met.id):
            return met
    return None


class Blocks:
    def __init__(self, core: Core) -> None:
        self._store = core.store

    async def last_opponent(self, place: Place, user_id: int, *, blocked: bool) -> Player | None:
        """Find whom a player met last. Somebody from another server cannot be named otherwise."""
        return await self._store.scan(_last_opponent, user_id, place.channel_id, blocked)

    async def add(self, blocker_id: int, blocked_id: int) -> None:
        await self._store.write(blocks.add, blocker_id, blocked_id)

    async def remove(self, blocker_id: int, blocked_id: int) -> bool:
        """Lift a block, and say whether there was one."""
        return await self._store.write(blocks.remove, blocker_id, blocked_id)
