"""The threads in which a tournament's games are played."""

import logging

import discord

from bot.chat.delivery.outbox import Outbox, Priority
from bot.chat.gateway import GatewayHealth
from bot.chat.kit import permissions
from bot.chat.kit.call import Call
from bot.chat.kit.errors import UNDELIVERED, UNKNOWN_CHANNEL
from bot.chat.kit.post import clip
from bot.chat.kit.threads import MAX_PLAYER, archive_minutes
from bot.club.games.service import Games
from bot.club.tournaments.director import ParentGone, ThreadUnavailable
from data.games import boards, fixtures
from data.store import Store
from data.tournaments.state import Pairing, TournamentInfo

log = logging.getLogger(__name__)


class Threads:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        outbox: Outbox,
        gateway: GatewayHealth,
        games: Games,
    ) -> None:
        self._client = client
        self._store = store
        self._outbox = outbox
        self._gateway = gateway
        self._games = games

    def called(self, call: Call) -> None:
        """Anything that a player does in their game's thread shows that they have come."""
        if isinstance(call.interaction.channel, discord.Thread) and (
            game_id := fixtures.awaiting_arrival(self._store.read, call.place.channel_id)
        ):
            self._games.note_arrival(game_id, call.player.id)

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
                and self._unused(thread)
            ):
                return thread.id
        players = " – ".join(clip(name, MAX_PLAYER) for name in names)
        return await self._open(parent_id, f"{head}{players}{tail}", info.time)

    def _unused(self, thread: discord.Thread) -> bool:
        return not (thread.locked or boards.latest_game(self._store.read, thread.id))

    async def _open(self, parent_id: int, name: str, time: str) -> int:
        await self._outbox.turn(Priority.GAME)
        try:
            thread = await self._client.http.start_thread_without_message(
                parent_id,
                name=name,
                type=discord.ChannelType.public_thread.value,
                auto_archive_duration=archive_minutes(time),  # type: ignore[arg-type]
            )
        except UNDELIVERED as error:
            log.info("Could not open a thread: %s", error)
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                raise ParentGone from error
            if isinstance(error, discord.Forbidden):
                raise ThreadUnavailable("create_public_threads") from error
            raise ThreadUnavailable from error
        return int(thread["id"])
