"""What an arbiter may do. Each act and its line in the log are one transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bot.club.common import MINUTE, Refusal
from bot.club.core import Core
from bot.club.games import interventions, play
from bot.club.games.service import Games, Step
from bot.club.records import rerating
from bot.club.tournaments import entries, rounds
from bot.club.tournaments.formats import FORMATS
from bot.club.tournaments.service import Tournaments
from bot.runtime.events import Event
from data.admin import rulings
from data.admin.rulings import Ruling
from data.common import Place, Player
from data.games.state import GameState, Pause
from data.records import bars
from data.sql import Sql
from data.tournaments import tournaments
from data.tournaments.state import Tournament
from engine import Color

LONGEST_REASON = 150
MOST_MINUTES = 7 * 24 * 60


class Official(NamedTuple):
    """Somebody who is known to be an arbiter, where they speak, and why."""

    player: Player
    place: Place
    language: str
    reason: str = ""


def _require_impartial(official: Official, state: GameState) -> None:
    if state.color_of(official.player.id):
        raise Refusal("arbiter-own-game")
    if state.solo:
        raise Refusal("arbiter-solo")


async def _require_correctable(db: Sql, tournament_id: int) -> None:
    tournament = await tournaments.load(db, tournament_id)
    if not tournament:
        return
    if not FORMATS[tournament.info.format].can_be_put_right(rounds.collected(tournament)):
        raise Refusal("result-too-late")


def told_in(state: GameState, here: Place) -> list[int]:
    """List where a ruling on a game is posted: its channels, or the arbiter's if they are gone."""
    left = [board.channel_id for board in state.boards if board.message_id or not board.closed]
    return left or [here.channel_id]


def _about(player: Player | None) -> dict[str, Any]:
    return {"player_id": player.id, "player_name": player.name} if player else {}


class Arbiter:
    def __init__(self, core: Core, games: Games, service: Tournaments) -> None:
        self.ruled: Event[Place] = Event()  # with where the arbiter spoke
        self._store = core.store
        self._date = core.date
        self._games = games
        self._tournaments = service

    def _ruling(self, official: Official, kind: str, **facts: Any) -> Ruling:
        reason = " ".join(official.reason.split())
        if len(reason) > LONGEST_REASON:
            raise Refusal("reason-too-long", letters=LONGEST_REASON)
        return Ruling(
            guild_id=official.place.guild_id,
            made_at=self._date(),
            kind=kind,
            language=official.language,
            author_id=official.player.id,
            author_name=official.player.name,
            reason=reason,
            **facts,
        )

    async def _rule_on(
        self, official: Official, state: GameState, step: Step, kind: str, **facts: Any
    ) -> None:
        _require_impartial(official, state)
        ruling = self._ruling(official, kind, game_id=state.id, **facts)

        async def record(db: Sql) -> None:
            if within := state.tournament:
                await _require_correctable(db, within.tournament_id)
                await tournaments.unsettle(db, within.tournament_id)
            await rulings.add(db, ruling, told_in(state, official.place))

        ended_too = kind in ("win", "draw", "void")
        await self._games.change(state.id, step, also=record, ended_too=ended_too)
        self.ruled.emit(official.place)

    async def decide(self, official: Official, state: GameState, winner: Color | None) -> None:
        step = partial(interventions.decide, winner=winner)
        seat = state.seat(winner) if winner else None
        named = {"player_id": seat.id, "player_name": seat.name} if seat else {}
        await self._rule_on(official, state, step, "win" if winner else "draw", **named)

    async def void(self, official: Official, state: GameState) -> None:
        await self._rule_on(official, state, interventions.void, "void")

    async def add_time(
        self, official: Official, state: GameState, minutes: int, player: Player | None
    ) -> None:
        if player and not state.color_of(player.id):
            raise Refusal("time-not-playing")
        colors = (play.side(state, player.id),) if player else tuple(Color)
        step = partial(interventions.add_time, colors=colors, seconds=minutes * MINUTE)
        kind = "time" if player else "time-both"
        await self._rule_on(official, state, step, kind, amount=minutes, **_about(player))

    async def pause_game(self, official: Official, state: GameState, *, paused: bool) -> None:
        within = state.tournament
        info = await self._store.read(tournaments.get, within.tournament_id) if within else None
        if info and info.paused and not paused:
            raise Refusal("paused-with-tournament")
        step = partial(interventions.pause if paused else interventions.resume, why=Pause.GAME)
        await self._rule_on(official, state, step, "pause" if paused else "resume")

    async def pause_tournament(
        self, official: Official, tournament_id: int, *, paused: bool
    ) -> None:
        kind = "pause-all" if paused else "resume-all"
        ruling = self._ruling(official, kind, tournament_id=tournament_id)
        channels: list[int] = []

        def step(tournament: Tournament) -> Tournament:
            live = [pairing for pairing in tournament.pairings if pairing.live]
            own = tournament.entry_of(official.player.id)
            if own and any(own.id in pairing.players for pairing in live):
                raise Refusal("arbiter-own-tournament")
            channels.extend([tournament.info.channel_id, *(p.thread_id or 0 for p in live)])
            return entries.pause(tournament, paused=paused)

        await self._tournaments.change(
            tournament_id, step, lambda db: rulings.add(db, ruling, channels)
        )
        self.ruled.emit(official.place)

    async def bar(self, official: Official, player: Player, *, refund: bool) -> None:
        ruling = self._ruling(official, "refund" if refund else "bar", **_about(player))

        async def act(db: Sql) -> Ruling:
            if not await bars.bar(db, ruling.guild_id, player.id) and not refund:
                raise Refusal("barred-already")
            ids = (ruling.guild_id, player.id, official.player.id)
            return replace(ruling, amount=await rerating.refund(db, *ids) if refund else 0)

        await self._rule_on_player(official, player, act)
        await self._tournaments.leave_all(player.id, rated_in=ruling.guild_id)

    async def unbar(self, official: Official, player: Player) -> None:
        ruling = self._ruling(official, "unbar", **_about(player))

        async def act(db: Sql) -> Ruling:
            if not await bars.unbar(db, ruling.guild_id, player.id):
                raise Refusal("not-barred")
            return ruling

        await self._rule_on_player(official, player, act)

    async def _rule_on_player(
        self, official: Official, player: Player, act: Callable[[Sql], Awaitable[Ruling]]
    ) -> None:
        if player.id == official.player.id:
            raise Refusal("arbiter-self")

        async def record(db: Sql) -> None:
            await rulings.add(db, await act(db), [official.place.channel_id])

        await self._store.write(record)
        self.ruled.emit(official.place)

    async def note_export(self, official: Official, player: Player | None, games: int) -> None:
        """Log an export. It changes nothing, so no channel is told."""
        kind = "export" if player else "export-all"
        ruling = self._ruling(official, kind, amount=games, **_about(player))
        await self._store.write(rulings.add, ruling, [])
