"""The stand-in's gateway: the socket down which events reach the bot."""

import asyncio
import itertools

from aiohttp import WSMsgType, web

from bot.demo.world import APPLICATION_ID, BOT, GUILD_ID, Interaction, Json, World, member

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, world: World) -> None:
        self.world = world
        self.socket: web.WebSocketResponse | None = None
        self.connected = asyncio.Event()
        self._sequence = itertools.count(1)

    @property
    def url(self) -> str:
        return self.world.url.replace("http", "ws", 1) + "/gateway"

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, frame.json())
        finally:
            if self.socket is socket:
                self.connected.clear()
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: Json) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] in (IDENTIFY, RESUME):
            if frame["d"]["token"] != self.world.token:
                await socket.close(code=4004)
                return
            self.socket = socket
            await (self._greet() if frame["op"] == IDENTIFY else self.send("RESUMED", {}))
            self.connected.set()

    async def _greet(self) -> None:
        ready = {
            "user": BOT,
            "guilds": [{"id": GUILD_ID, "unavailable": True}],
            "session_id": "demo",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": APPLICATION_ID, "flags": 0},
        }
        await self.send("READY", ready)
        channels = [each for each in self.world.channels.values() if "parent_id" not in each]
        guild = {"id": GUILD_ID, "name": "Demo", "channels": channels, "members": [member(BOT)]}
        guild["roles"] = [
            {"id": GUILD_ID, "name": "@everyone", "permissions": member(BOT)["permissions"]}
        ]
        await self.send("GUILD_CREATE", guild | {"unavailable": False, "member_count": 3})

    async def send(self, event: str, data: Json) -> None:
        if not self.socket:
            raise ConnectionResetError("the bot is not connected")
        frame = {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        await self.socket.send_json(frame)

    async def ask(self, interaction: Interaction, seconds: float = 3) -> Json:
        """Deliver an interaction, and wait as long as Discord would for its first response."""
        await self.send("INTERACTION_CREATE", interaction.payload)
        return await asyncio.wait_for(asyncio.shield(interaction.answer), seconds)
