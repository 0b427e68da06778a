"""A study page's conversation, once it has shown its link."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping

from bot.club.common import Refusal
from bot.club.study.passes import StudyPasses
from bot.locales import Words
from bot.runtime.background import Background
from bot.runtime.throttle import Throttle
from bot.web import frames
from bot.web.connection import Connection
from bot.web.refusals import refusal
from bot.web.study.desk import Desk, Visitor

MOST_PAGES, MOST_FOR_A_USER = 500, 6
SLOW = (frames.Analyse, frames.Review)  # one of each at a time, and they hold up no move


class StudyPages:
    def __init__(
        self,
        passes: StudyPasses,
        desks: Mapping[str, Callable[[Visitor], Desk]],
        throttle: Throttle,
        background: Background,
    ) -> None:
        self._passes = passes
        self._desks = desks
        self._throttle = throttle
        self._background = background
        self._open: defaultdict[int, list[Visitor]] = defaultdict(list)

    def _enter(self, visitor: Visitor) -> None:
        user_id = visitor.held.user_id
        self._throttle.spend(user_id)
        if len(self._open.get(user_id, ())) >= MOST_FOR_A_USER:
            self._background.start(_dismiss(self._open[user_id].pop(0)))
        elif sum(map(len, self._open.values())) >= MOST_PAGES:
            raise Refusal("web-full")
        self._open[user_id].append(visitor)

    def _leave(self, visitor: Visitor) -> None:
        user_id = visitor.held.user_id
        self._open[user_id] = [other for other in self._open[user_id] if other is not visitor]
        if not self._open[user_id]:
            del self._open[user_id]

    async def converse(
        self,
        connection: Connection,
        token: str,
        words: Words,
        arriving: AsyncIterator[frames.Frame],
        admitted: Callable[[], None],
    ) -> None:
        visitor = Visitor(connection, self._passes.admit(token), words)
        self._enter(visitor)
        try:
            admitted()
            desk = self._desks[visitor.held.kind](visitor)
            await desk.open()
            slow: dict[type, asyncio.Task[None]] = {}
            async for frame in arriving:
                self._passes.admit(token)  # it may have expired, or its holder been erased
                if isinstance(frame, frames.Ping):
                    await connection.send({"type": "pong", "revision": -1, "clocks": None})
                elif not isinstance(frame, SLOW):
                    await self._take(visitor, desk, frame)
                elif type(frame) not in slow or slow[type(frame)].done():
                    slow[type(frame)] = self._background.start(self._take(visitor, desk, frame))
        finally:
            self._leave(visitor)

    async def _take(self, visitor: Visitor, desk: Desk, frame: frames.Frame) -> None:
        try:
            if not isinstance(frame, (frames.Visit, frames.Analyse)):  # these have their own limits
                self._throttle.spend(visitor.held.user_id)
            await desk.take(frame)
        except Exception as error:
            await visitor.connection.send(refusal(visitor.words, error))


async def _dismiss(visitor: Visitor) -> None:
    await visitor.connection.send(refusal(visitor.words, Refusal("studies-open"), closing=True))
    await visitor.connection.close()
