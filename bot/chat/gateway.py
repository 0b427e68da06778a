"""Whether each shard's connection is alive, and since when it has not been."""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

import discord

from bot.chat.internals import ShardSocket
from bot.runtime.background import Background
from bot.runtime.clock import PlayClock
from bot.runtime.events import Event
from bot.runtime.outages import Outages
from data.outages import Zone

ANSWER_SECONDS = 3  # for a heartbeat to come back
PROBE_SECONDS = 1  # between extra heartbeats: a connection may send 120 frames a minute
QUIET_SECONDS = 50  # a live connection is never quiet for longer: heartbeats are 41 s apart


class Health(Enum):
    DOWN = auto()
    LOADING = auto()  # connected, and its servers are arriving
    UP = auto()
    SILENT = auto()


@dataclass
class _Shard:
    zone: Zone
    health: Health = Health.DOWN
    socket: ShardSocket | None = None
    heard_at: float = 0  # in play time
    probed_at: float = -math.inf
    probe: asyncio.Task[object] | None = None
    heard: asyncio.Event = field(default_factory=asyncio.Event)


class GatewayHealth:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        clock: PlayClock,
        outages: Outages,
        background: Background,
    ) -> None:
        self.up: Event[Zone] = Event()
        self._client = client
        self._clock = clock
        self._outages = outages
        self._background = background
        self._shards: list[_Shard] = []

    def _shard_of(self, guild_id: int) -> _Shard | None:
        return next((shard for shard in self._shards if shard.zone.covers(guild_id)), None)

    def is_up(self, guild_id: int) -> bool:
        shard = self._shard_of(guild_id)
        return shard is not None and shard.health is Health.UP

    async def on_shard_connect(self, shard_id: int) -> None:
        if not self._shards:
            count = self._client.shard_count or 1
            self._shards = [_Shard(Zone(shard=number, shards=count)) for number in range(count)]
            for shard in self._shards:
                self._outages.begin(shard.zone)
            self._clock.release("starting")
        shard = self._shards[shard_id]
        shard.health, shard.heard_at = Health.LOADING, self._clock.now()
        shard.socket = ShardSocket(self._client, shard_id, partial(self._heard, shard))

    async def on_shard_ready(self, shard_id: int) -> None:
        if self._shards[shard_id].health is Health.LOADING:
            self._recovered(self._shards[shard_id])

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)
        await self.on_shard_ready(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if not self._shards:
            return
        shard = self._shards[shard_id]
        if shard.health is Health.UP:
            # If Discord closed it in good order, it was alive to the end. Any other had been dead
            # for as long as it was silent.
            closed = shard.socket and shard.socket.closed_in_order
            orderly = closed and self._clock.now() - shard.heard_at < QUIET_SECONDS
            self._outages.begin(shard.zone, None if orderly else shard.heard_at)
        shard.health = Health.DOWN
        shard.heard.set()

    def _recovered(self, shard: _Shard) -> None:
        shard.health = Health.UP
        self._outages.end(shard.zone)
        self.up.emit(shard.zone)

    def _heard(self, shard: _Shard) -> None:
        shard.heard_at = self._clock.now()
        shard.heard.set()
        if shard.health is Health.SILENT:
            self._recovered(shard)

    async def confirm(self, guild_id: int) -> None:
        """Return once the server's connection has proved alive, or its outage is on record."""
        shard = self._shard_of(guild_id)
        if shard and shard.health is Health.UP:
            if not shard.probe or shard.heard.is_set():
                shard.heard.clear()
                shard.probe = self._background.start(self._probe(shard))
            await asyncio.shield(shard.probe)

    async def _probe(self, shard: _Shard) -> None:
        now = self._clock.now()
        shard.probed_at = max(now, shard.probed_at + PROBE_SECONDS)
        await asyncio.sleep(shard.probed_at - now)
        with suppress(TimeoutError, OSError, discord.ConnectionClosed):
            async with asyncio.timeout(ANSWER_SECONDS):
                if shard.socket and not shard.heard.is_set():
                    await shard.socket.send_heartbeat()
                await shard.heard.wait()
        if shard.health is Health.UP and shard.heard_at < now:
            shard.health = Health.SILENT
            self._outages.begin(shard.zone, shard.heard_at)
