"""The private board that `/move` plays on, when the channel's game has no use for the move."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cachetools import TTLCache

from bot.chat.kit.call import Call
from bot.club.common import HOUR
from engine import Game
from engine.position import Position
from engine.variants import Variant

# Does what the button of that move would.
Play = Callable[[Call, str], Awaitable[None]]


class Practice(NamedTuple):
    variant: Variant
    position: Position  # and not a game, which may be long
    play: Play

    def game(self) -> Game:
        return Game.from_position(self.variant, self.position)


class Focus:
    """The last one that each person saw in a channel. Once it is forgotten, its buttons remain."""

    def __init__(self) -> None:
        self._last: TTLCache[tuple[int, int], Practice] = TTLCache(maxsize=2000, ttl=HOUR)

    def note(self, call: Call, game: Game, play: Play, *, over: bool = False) -> None:
        if over:
            self.clear(call)
        else:
            self._last[_key(call)] = Practice(game.variant, game.position, play)

    def clear(self, call: Call) -> None:
        self._last.pop(_key(call), None)

    def of(self, call: Call) -> Practice | None:
        return self._last.get(_key(call))


def _key(call: Call) -> tuple[int, int]:
    return call.player.id, call.place.channel_id
