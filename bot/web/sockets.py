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
from bot.web.connection import Connection
from bot.web.listener import Listener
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
        self._listener = Listener()
        self._connections: set[Connection] = set()
        self._serving = False

    async def start(self) -> None:
        if self._address.port is not None:
            await self._listener.open(self._address, self.routes)
            log.info("The touch board is at %s", self._address.url)
        self._serving = True

    async def stop(self) -> None:
        self._serving = False
        for connection in self._connections:
            connection.cut()
        await self._listener.close()

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if not self._serving:
            raise web.HTTPServiceUnavailable
        connection = Connection(request)
        await connection.socket.prepare(request)
        self._connections.add(connection)
        try:
            await self._converse(connection)
        finally:
            self._connections.remove(connection)
        return connection.socket

    async def _converse(self, connection: Connection) -> None:
        words, arriving = words_in("en"), connection.frames()
        code: int = WSCloseCode.OK
        try:
            if hello := await anext(arriving, None):
                if not isinstance(hello, frames.Hello) or hello.language not in LANGUAGES:
                    raise frames.Malformed
                words = words_in(hello.language)
                if hello.token.startswith(STUDY_PREFIX):
                    admitted = partial(self._listener.admit, connection.request)
                    await self._studies.converse(connection, hello.token, words, arriving, admitted)
                else:
                    await self._play(connection, hello, words, arriving)
        except ConnectionError:
            pass
        except Exception as error:
            await connection.send(refusal(words, error, closing=True))
            code = WSCloseCode.POLICY_VIOLATION
        await connection.close(code)

    async def _play(
        self,
        connection: Connection,
        hello: frames.Hello,
        words: Words,
        arriving: AsyncIterator[frames.Frame],
    ) -> None:
        page, hinting = self._rooms.enter(connection, hello.token, words), None
        try:
            self._listener.admit(connection.request)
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
            await page.connection.send(pong)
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
            await page.connection.send(answer)
