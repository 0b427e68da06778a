"""`/dames seek` and `/dames block`."""

import discord
from discord import ButtonStyle as Style

from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.service import Delivery
from bot.chat.kit import permissions, threads
from bot.chat.kit.call import Call, player_of
from bot.chat.kit.commands import command, on
from bot.chat.kit.options import TimeName, VariantName
from bot.chat.kit.post import Post, literal
from bot.chat.kit.taps import NeverMind
from bot.chat.lobby import views
from bot.chat.lobby.taps import Block, ReallyBlock, Seek
from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.play import Terms
from bot.club.games.service import Games
from bot.club.lobby.seeks import Seeks
from bot.club.servers import Servers
from bot.runtime.outages import Outages
from data.games import history
from data.games.state import GameState, Place, Player
from data.lobby import blocks
from data.lobby.challenges import Challenge
from data.sql import Sql
from data.store import Store


def _opponent(state: GameState, call: Call) -> Player:
    seat = state.seat(play.side(state, call.player.id).other)
    if not seat.id:
        raise Refusal("block-whom")
    return Player(seat.id, seat.name)


def _last_opponent(db: Sql, call: Call, *, blocked: bool) -> Player | None:
    """Somebody from another server cannot be named, so this is the way to reach them."""
    met = history.opponents(db, call.player.id, call.place.channel_id)
    return next((e for e in met if not blocked or blocks.stands(db, call.player.id, e.id)), None)


class SeekCommands:
    def __init__(
        self, store: Store, delivery: Delivery, servers: Servers, games: Games, seeking: Seeks
    ) -> None:
        self._store = store
        self._delivery = delivery
        self._servers = servers
        self._games = games
        self._seeks = seeking

    @command()
    async def seek(
        self, call: Call, variant: VariantName | None = None, time: TimeName | None = None
    ) -> None:
        words, place, interaction = call.words, call.place, call.interaction
        missing = permissions.missing_to_post(interaction.app_permissions, interaction.channel)
        if self._servers.has_left(place.guild_id):
            raise Refusal("server-only")
        if place.guild_id and missing:
            raise Refusal("seek-forbidden", permissions=permissions.named(words, missing))
        terms = Terms(language=words.language, variant=variant, time=time)
        if state := await self._seeks.seek(place, call.player, terms):
            board = state.board_of(play.side(state, call.player.id))
            if board.thread:
                await call.reply_privately(
                    Post(words("game-in-thread", thread=f"<#{board.channel_id}>"))
                )
            return
        await self._delivery.flush(call)
        if others := await self._seeks.waiting(place, call.player):
            await call.reply_privately(views.waiting(words, others))

    @on(Seek)
    async def tap_seek(self, call: Call, tap: Seek) -> None:
        await self.seek(call, tap.variant, tap.time)

    @command()
    async def block(
        self, call: Call, player: discord.User | None = None, undo: bool = False
    ) -> None:
        if player and player.id == call.player.id:
            raise Refusal("block-whom")
        whom = player and player_of(player)
        whom = whom or await self._store.query(_last_opponent, call, blocked=undo)
        if not whom:
            raise Refusal("block-whom")
        await call.reply_privately(await self._block(call, whom, undo=undo))

    async def _block(self, call: Call, whom: Player, *, undo: bool = False) -> Post:
        pair, key = (call.player.id, whom.id), "blocked"
        if undo:
            key = "unblocked" if await self._store.write(blocks.remove, *pair) else "not-blocked"
        else:
            await self._store.write(blocks.add, *pair)
        return Post(call.words(key, player=literal(whom.name)))

    @on(Block)
    async def tap_block(self, call: Call, tap: Block) -> None:
        whom = _opponent(self._games.visible(call.place, tap.game_id), call)
        confirm = ReallyBlock(tap.game_id).button(call.words("button-block"), Style.danger)
        keep = NeverMind().button(call.words("cancel"))
        question = call.words("block-sure", player=literal(whom.name))
        await call.reply_privately(Post(question, [[confirm, keep]]))

    @on(ReallyBlock)
    async def confirm_block(self, call: Call, tap: ReallyBlock) -> None:
        await call.update(await self._block(call, _opponent(self._games.get(tap.game_id), call)))


class Channels:
    def __init__(self, client: discord.Client, outbox: Outbox, outages: Outages) -> None:
        self._client = client
        self._outbox = outbox
        self._outages = outages

    def reachable(self, place: Place) -> bool:
        """A channel that was deleted, like a thread that was archived, is not in the cache."""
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
        return await threads.create(self._outbox, parent, seek) if parent else None
