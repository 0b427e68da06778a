"""A page's conversation, from its link to its last frame."""

import logging
from collections.abc import AsyncIterator
from functools import partial

from aiohttp import WSCloseCode, web

from bot.club.study.passes import PREFIX as STUDY_PREFIX
from bot.locales import LANGUAGES, Words, words_in
from bot.runtime.background import Background
from bot.web import frames, routes
from bot.web.actions import Actions
from bot.web.address import Address
from bot.web.door import Door
from bot.web.line import Line
from bot.web.refusals import refusal
from bot.web.rooms import Page, Rooms
from bot.web.study.pages import StudyPages

log = logging.getLogger(__name__)


class Sockets:
    def __init__(
        self,
        address: Address,
        rooms: Rooms,
        actions: Actions,
        studies: StudyPages,
        background: Background,
    ) -> None:
        self.routes = routes.routes(address, self._serve)
        self._address = address
        self._rooms = rooms
        self._actions = actions
        self._studies = studies
        self._background = background
        self._door = Door()
        self._lines: set[Line] = set()
        self._serving = False

    async def start(self) -> None:
        if self._address.port is not None:
            await self._door.open(self._address, self.routes)
            log.info("The touch board is at %s", self._address.url)
        self._serving = True

    async def stop(self) -> None:
        self._serving = False
        for line in self._lines:
            line.cut()
        await self._door.close()

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if not self._serving:
            raise web.HTTPServiceUnavailable
        line = Line(request)
        await line.socket.prepare(request)
        self._lines.add(line)
        try:
            await self._converse(line)
        finally:
            self._lines.remove(line)
        return line.socket

    async def _converse(self, line: Line) -> None:
        words, arriving = words_in("en"), line.frames()
        code: int = WSCloseCode.OK
        try:
            if hello := await anext(arriving, None):
                if not isinstance(hello, frames.Hello) or hello.language not in LANGUAGES:
                    raise frames.Malformed
                words = words_in(hello.language)
                if hello.token.startswith(STUDY_PREFIX):
                    admitted = partial(self._door.admit, line.request)
                    await self._studies.converse(line, hello.token, words, arriving, admitted)
                else:
                    await self._play(line, hello, words, arriving)
        except ConnectionError:
            pass
        except Exception as error:
            await line.send(refusal(words, error, closing=True))
            code = WSCloseCode.POLICY_VIOLATION
        await line.close(code)

    async def _play(
        self, line: Line, hello: frames.Hello, words: Words, arriving: AsyncIterator[frames.Frame]
    ) -> None:
        page, hinting = self._rooms.enter(line, hello.token, words), None
        try:
            self._door.admit(line.request)
            self._rooms.look(page, looking=hello.looking)
            self._rooms.tell(page)
            async for frame in arriving:
                if not isinstance(frame, frames.Hint):
                    await self._answer(page, frame)
                elif not hinting or hinting.done():  # it takes long, and must hold up no move
                    hinting = self._background.start(self._act(page, frame))
        finally:
            self._rooms.leave(page)

    async def _answer(self, page: Page, frame: frames.Frame) -> None:
        if isinstance(frame, frames.Ping):
            pong = self._rooms.sync(page)
            self._rooms.look(page, looking=frame.looking and not page.dismissal)
            await page.line.send(pong)
        elif isinstance(frame, frames.Action):
            await self._act(page, frame)
        else:
            raise frames.Malformed

    async def _act(self, page: Page, action: frames.Action) -> None:
        try:
            self._rooms.require_admitted(page)
            answer = await self._actions.take(action, page.state, page.admission.player_id)
        except Exception as error:
            answer = refusal(page.words, error)
        if answer:
            await page.line.send(answer)
