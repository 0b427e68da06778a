"""The stand-in as a server on loopback, and the switch that points discord.py at it."""

import socket
from collections.abc import Iterable
from typing import cast

import discord.gateway
import discord.http
from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.demo.gateway import Gateway
from bot.demo.rest import Rest
from bot.demo.world import World

HOST = "127.0.0.1"
MAX_REQUEST = 11 * 2**20


def redirect_discord(url: str) -> None:
    """Point this process's discord.py at the stand-in at `url`, for good."""
    discord.http.Route.BASE = f"{url}/api"
    gateway = URL(url).with_scheme("ws") / "gateway"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway


class StandIn:
    def __init__(self, token: str) -> None:
        self.world = World(token)
        self.gateway = Gateway(self.world)
        self.app = web.Application(middlewares=[self._own_page_only], client_max_size=MAX_REQUEST)
        self.app.add_routes(Rest(self.world, self.gateway).routes())
        self.app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        self.app.router.add_get("/files/{id}", self._file)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.2)
        self._socket: socket.socket | None = None

    def bind(self, port: int = 0) -> str:
        """Take a port, so that the address is known before the routes are."""
        self._socket = socket.create_server((HOST, port))
        self.world.url = f"http://{HOST}:{self._socket.getsockname()[1]}"
        return self.world.url

    async def start(self, port: int = 0, routes: Iterable[web.AbstractRouteDef] = ()) -> str:
        if not self._socket:
            self.bind(port)
        self.app.add_routes(routes)
        await self._runner.setup()
        await web.SockSite(self._runner, cast(socket.socket, self._socket)).start()
        return self.world.url

    async def stop(self) -> None:
        await self._runner.cleanup()

    @web.middleware
    async def _own_page_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse requests from another site's page, even one that rebinds its name to loopback."""
        own = (self.world.url, self.world.url.replace(HOST, "localhost"))
        if f"http://{request.host}" not in own or request.headers.get("Origin", own[0]) not in own:
            raise web.HTTPForbidden
        response = await handler(request)
        if not response.prepared:
            policy = "default-src 'self'; frame-ancestors 'none'"
            response.headers.setdefault("Content-Security-Policy", policy)
            response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    async def _file(self, request: web.Request) -> web.Response:
        data = self.world.files.get(request.match_info["id"])
        if data is None:
            raise web.HTTPNotFound
        kinds = {b"\x89PNG": "image/png", b"GIF8": "image/gif"}
        return web.Response(body=data, content_type=kinds.get(data[:4], "application/octet-stream"))
