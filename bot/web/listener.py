"""The open port. Connections that have shown no link are bounded, and the oldest gives way."""

import asyncio
import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.web.address import Address

MOST_STRANGERS = 512
IDLE_SECONDS = 15


def _worth_logging(record: logging.LogRecord) -> bool:
    """Leave out the traceback that aiohttp logs for any stranger's malformed request."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log = logging.getLogger(__name__)
log.addFilter(_worth_logging)


class CannotListen(Exception):
    def __init__(self, address: Address, error: OSError) -> None:
        super().__init__(f"{address.host}, port {address.port}: {error.strerror or error}")
        self.errno = error.errno


class Listener:
    def __init__(self) -> None:
        self._strangers: dict[web.RequestHandler, None] = {}  # in the order of their arrival
        self._runner: web.AppRunner | None = None
        self._server: asyncio.Server | None = None

    async def open(self, address: Address, routes: list[web.RouteDef]) -> None:
        app = web.Application()
        app.add_routes(routes)
        self._runner = web.AppRunner(
            app, access_log=None, logger=log, keepalive_timeout=IDLE_SECONDS, shutdown_timeout=0.2
        )
        await self._runner.setup()
        try:
            self._server = await asyncio.get_running_loop().create_server(
                self._arrive, address.host, address.port or 0, backlog=MOST_STRANGERS
            )
        except OSError as error:
            raise CannotListen(address, error) from error

    def _arrive(self) -> web.RequestHandler:
        assert self._runner and self._runner.server
        if len(self._strangers) >= MOST_STRANGERS:
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            if oldest.transport:
                oldest.transport.abort()
        connection = self._runner.server()
        self._strangers[connection] = None
        return connection

    def admit(self, request: web.Request) -> None:
        self._strangers.pop(request.protocol, None)

    async def close(self) -> None:
        if self._server:
            self._server.close()
        if self._runner:
            await self._runner.cleanup()
        self._runner = self._server = None
