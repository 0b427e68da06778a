"""The threads in which a tournament's games are played."""

import logging

import discord

from bot.chat.core import Chat
from bot.chat.delivery.outbox import RequestPriority
from bot.chat.kit import permissions, threads
from bot.chat.kit.call import Call
from bot.chat.kit.errors import UNDELIVERED, UNKNOWN_CHANNEL
from bot.club.games.boards import Boards
from bot.club.tournaments.director import ParentGone, ThreadUnavailable
from bot.club.tournaments.service import Tournaments
from data.tournaments.state import Pairing, TournamentInfo

log = logging.getLogger(__name__)


class Threads:
    def __init__(self, chat: Chat, tournaments: Tournaments, boards: Boards) -> None:
        self._client = chat.client
        self._outbox = chat.outbox
        self._gateway = chat.gateway
        self._background = chat.background
        self._tournaments = tournaments
        self._boards = boards
        chat.router.called.subscribe(self._called)

    def _called(self, call: Call) -> None:
        """Count anything that a player does in their game's thread as showing up."""
        if isinstance(call.interaction.channel, discord.Thread):
            who = (call.place.channel_id, call.player.id)
            self._background.start(self._tournaments.note_arrival(*who))

    async def thread_for(self, info: TournamentInfo, pairing: Pairing, names: list[str]) -> int:
        guild = self._client.get_guild(info.guild_id)
        if not guild or guild.unavailable or not self._gateway.is_up(guild.id):
            raise ThreadUnavailable
        parent_id = info.channel_id
        if missing := permissions.missing_in(self._client, parent_id, permissions.TOURNAMENT):
            raise ThreadUnavailable(*missing)
        head, tail = f"R{pairing.round} · ", f" · {pairing.id}"
        # Discord has no nonce for a thread: one made just before a crash is known by its name.
        for thread in guild.threads:
            ours = (thread.parent_id, thread.owner_id) == (parent_id, guild.me.id)
            if (
                ours
                and thread.name.startswith(head)
                and thread.name.endswith(tail)
                and not (thread.locked or await self._boards.ever_in(thread.id))
            ):
                return thread.id
        players = threads.players_title(*names)
        return await self._open(parent_id, f"{head}{players}{tail}", info.time)

    async def _open(self, parent_id: int, name: str, time: str) -> int:
        await self._outbox.turn(RequestPriority.GAME)
        try:
            parent = self._client.get_channel(parent_id)
            parent = parent or await self._client.fetch_channel(parent_id)
            if not isinstance(parent, discord.TextChannel):
                raise ParentGone
            return await threads.create(parent, name, time)
        except UNDELIVERED as error:
            log.info("Could not open a thread: %s", error)
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                raise ParentGone from error
            if isinstance(error, discord.Forbidden):
                raise ThreadUnavailable("create_public_threads") from error
            raise ThreadUnavailable from error
