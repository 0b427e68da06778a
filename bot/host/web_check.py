"""What `dames check` says of the touch board: it goes to the public address as a player would."""

import errno
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address

import aiohttp
from aiohttp import web

from bot.web import routes
from bot.web.address import Address
from bot.web.listener import CannotListen, Listener

PATIENCE = aiohttp.ClientTimeout(total=5)
RECIPE = "See “The touch board” in docs/hosting.md."


async def report(address: Address | None) -> list[str]:
    """Try the touch board's address, and return what was found. Raises CannotListen."""
    if not address:
        return ["off (DAMES_WEB_URL is not set)"]
    async with _listening(address) as running:
        fault = await _try(address)
    said = [fault or f"{address.url} answers, and so does its socket"]
    if fault and running:
        said.append(f"port {address.port} is taken: if not by Dames, set DAMES_WEB_PORT")
    return said + _doubts(address)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _doubts(address: Address) -> list[str]:
    if _is_loopback(address.url.host or ""):
        return ["only this machine can open that address: players need a public one"]
    if address.url.scheme == "http":
        return ["without https, whoever is on a player's network can take their seat"]
    return []


async def _accept(request: web.Request) -> web.StreamResponse:
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.close()
    return socket


@asynccontextmanager
async def _listening(address: Address) -> AsyncIterator[bool]:
    """Stand in for the bot, unless the port is taken, as it is while the bot runs."""
    listener = Listener()
    try:
        taken = False
        try:
            await listener.open(address, routes.routes(address, _accept))
        except CannotListen as error:
            if not (taken := error.errno == errno.EADDRINUSE):
                raise
        yield taken
    finally:
        await listener.close()


async def _try(address: Address) -> str | None:
    url, inside = address.url, f"{address.host}, port {address.port}"
    try:
        async with aiohttp.ClientSession(timeout=PATIENCE) as session:
            async with session.get(url) as page:
                if page.status != 200 or b'id="board"' not in await page.read():
                    return (
                        f"{url} answers {page.status}, and not with the board: the proxy must "
                        f"send that path to {inside}. {RECIPE}"
                    )
            async with session.ws_connect(url / "socket", origin=address.origin):
                return None
    except aiohttp.WSServerHandshakeError:
        return f"the page loads, but the proxy does not pass WebSockets on. {RECIPE}"
    except aiohttp.ClientSSLError as error:
        return f"{url} has no valid certificate ({error.os_error}). {RECIPE}"
    except (aiohttp.ClientError, TimeoutError):
        return f"{url} cannot be reached from this machine. It must lead to {inside}. {RECIPE}"
