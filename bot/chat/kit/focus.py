"""The private board that each person saw last in a channel, for `/move` to play on."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache

from bot.chat.kit.call import Call
from bot.club.common import HOUR, Refusal
from engine import Game


class PrivateBoard(NamedTuple):
    """An analysis board or an exercise."""

    game: Game
    play: Callable[[Call, str], Awaitable[None]]  # does what that move's button would


# Reads the board anew, since its page may have moved it on. It finds none once that is over.
Find = Callable[[Call], Awaitable[PrivateBoard | None]]


class Focus:
    """Remembers each person's private board, in memory only: its buttons outlive that."""

    def __init__(self) -> None:
        self._last: TTLCache[tuple[int, int], Find] = TTLCache(maxsize=2000, ttl=HOUR)
        self.otherwise: Find | None = None  # looks for a stored one

    def note(self, call: Call, find: Find) -> None:
        self._last[call.player.id, call.place.channel_id] = find

    def noted(self, call: Call) -> bool:
        return (call.player.id, call.place.channel_id) in self._last

    async def board(self, call: Call) -> PrivateBoard | None:
        find = self._last.get((call.player.id, call.place.channel_id), self.otherwise)
        with suppress(Refusal):  # it has been erased
            return await find(call) if find else None
        return None

    def clear(self, user_id: int, channel_id: int) -> None:
        self._last.pop((user_id, channel_id), None)
