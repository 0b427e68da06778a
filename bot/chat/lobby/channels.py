"""Where an accepted challenge or seek can be played: in its channel, or in a new thread."""

import logging

import discord

from bot.chat.core import Chat
from bot.chat.delivery.outbox import RequestPriority
from bot.chat.kit import permissions, threads
from bot.chat.kit.call import Call
from bot.chat.kit.errors import UNDELIVERED
from data.common import Place
from data.lobby.challenges import Challenge

log = logging.getLogger(__name__)


class Channels:
    def __init__(self, chat: Chat) -> None:
        self._client = chat.client
        self._outbox = chat.outbox
        self._outages = chat.outages

    def reachable(self, place: Place) -> bool:
        # A channel that was deleted, like a thread that was archived, is not in the cache.
        allowed = permissions.missing_in(self._client, place.channel_id) == []
        return allowed and not self._outages.under_way(place.guild_id)

    def _parent(self, place: Place) -> discord.TextChannel | None:
        parent = threads.parent_of(self._client.get_channel(place.channel_id))
        barred = parent and permissions.missing_in(self._client, parent.id, permissions.NEW_THREAD)
        return None if barred else parent

    def takes_threads(self, place: Place) -> bool:
        return self._parent(place) is not None

    async def thread(self, place: Place, seek: Challenge) -> int | None:
        parent = self._parent(place)
        return await self._open(parent, seek) if parent else None

    async def thread_from(self, call: Call, accepted: Challenge) -> int | None:
        """Open a thread where a challenge is accepted: under its invitation, if that can be."""
        if threads.obstacle(call) or not (parent := threads.parent_of(call.interaction.channel)):
            return None
        under = accepted.message_id if parent.id == accepted.channel_id else None
        return await self._open(parent, accepted, under)

    async def _open(
        self, parent: discord.TextChannel, accepted: Challenge, under: int | None = None
    ) -> int | None:
        players = threads.players_title(accepted.challenger_name, accepted.opponent_name)
        await self._outbox.turn(RequestPriority.GAME)
        try:  # the number tells a pair's threads apart
            return await threads.create(parent, f"{players} · {accepted.id}", accepted.time, under)
        except UNDELIVERED as error:
            log.info("Could not open a thread: %s", error)
            return None
