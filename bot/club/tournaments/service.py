"""Keeps the tournaments: reads a sheet, saves a pure step from it, and says that it changed."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.club.common import Refusal, require_server
from bot.club.study.library import number_in
from bot.club.tournaments import entries
from bot.club.tournaments.matches import require_ballots_fit
from bot.runtime.cpu_queue import NOBODY, CpuQueue
from bot.runtime.events import Event
from data.admin import rulings
from data.games.state import Place, Player
from data.sql import Sql
from data.store import Store
from data.tournaments import tournaments
from data.tournaments.state import Format, Stage, Tournament, TournamentInfo

Step = Callable[[Tournament], Tournament]

LONGEST_NAME = 60
SEARCHED = 100


class ChannelTaken(Exception):
    def __init__(self, by: TournamentInfo) -> None:
        self.by = by


def _add(db: Sql, wanted: TournamentInfo) -> TournamentInfo:
    if other := tournaments.under_way_in(db, wanted.channel_id):
        raise ChannelTaken(other)
    return tournaments.add(db, wanted)


def require_in_charge(info: TournamentInfo, user_id: int, *, arbiter: bool) -> None:
    if not arbiter and user_id != info.organiser_id:
        raise Refusal("tournament-not-yours")


class Tournaments:
    def __init__(self, store: Store, cpu: CpuQueue) -> None:
        self.changed: Event[int] = Event()
        self._store = store
        self._cpu = cpu
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def create(self, wanted: TournamentInfo) -> TournamentInfo:
        require_server(wanted.guild_id)
        name = " ".join(wanted.name.split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("tournament-name", letters=LONGEST_NAME)
        if wanted.rounds is not None and wanted.format != Format.SWISS:
            raise Refusal("tournament-rounds")
        if wanted.ballots:
            require_ballots_fit(wanted.variant)
        made = await self._store.write(_add, replace(wanted, name=name, lots=secrets.randbits(62)))
        self.changed.emit(made.id)
        return made

    def visible(self, place: Place, tournament_id: int | None) -> TournamentInfo:
        found = tournaments.get(self._store.read, tournament_id or 0)
        if not found or found.guild_id != place.guild_id:
            raise Refusal("no-such-tournament")
        return found

    async def recent(self, guild_id: int) -> list[TournamentInfo]:
        return await self._store.query(tournaments.page, guild_id, SEARCHED)

    async def chosen(self, place: Place, text: str | None) -> TournamentInfo:
        """The one that an option names, by its name or its number, or else the channel's."""
        require_server(place.guild_id)
        if text is None:
            if not (own := tournaments.of_channel(self._store.read, place.channel_id)):
                raise Refusal("no-tournament")
            return self.visible(place, own)
        wanted = " ".join(text.casefold().split())
        with suppress(Refusal):
            if wanted.lstrip("#").isdecimal() or wanted.startswith("#"):
                return self.visible(place, number_in(wanted))
        named = (t for t in await self.recent(place.guild_id) if t.name.casefold() == wanted)
        return next(named, None) or self.visible(place, None)

    async def load(self, tournament_id: int) -> Tournament:
        if not (found := await self._store.query(tournaments.load, tournament_id)):
            raise Refusal("no-such-tournament")
        return found

    async def change(
        self,
        tournament_id: int,
        step: Step,
        also: Callable[[Sql], object] | None = None,
        *,
        slow: bool = False,
    ) -> Tournament:
        """Returns the sheet as it is stored afterwards. A `slow` step is taken off the loop."""
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            before = await self.load(tournament_id)
            work = partial(step, before)
            after = await self._cpu.run(NOBODY, work, always=True) if slow else work()
            if after == before:
                return before

            def save(db: Sql) -> None:
                if also:
                    also(db)
                tournaments.save(db, before, after)

            await self._store.write(save)
            self.changed.emit(tournament_id)
            return await self.load(tournament_id)

    async def join(self, info: TournamentInfo, player: Player) -> None:
        if info.rated and rulings.is_barred(self._store.read, info.guild_id, player.id):
            raise Refusal("tournament-barred")
        await self.change(info.id, partial(entries.join, player=player))

    async def leave_all(self, user_id: int, rated_in: int | None = None) -> None:
        """Every tournament, or else one server's rated ones."""
        for entered in await self._store.query(tournaments.entered_by, user_id):
            if not rated_in or (entered.rated and entered.guild_id == rated_in):
                with suppress(Refusal):  # it ended meanwhile
                    await self.change(entered.id, partial(entries.leave, user_id=user_id))

    async def channel_deleted(self, channel_id: int) -> None:
        """One that is running finds out when it opens its next game."""
        found = tournaments.under_way_in(self._store.read, channel_id)
        if found and found.stage == Stage.OPEN:
            with suppress(Refusal):
                await self.change(found.id, partial(entries.cancel, by=None))

    async def announce_erasure(self) -> None:
        for tournament_id in set(await self._store.query(tournaments.lagging)):
            self.changed.emit(tournament_id)
