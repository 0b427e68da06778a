"""Runs the tournaments. Each time, it reads what is due from the database, and does that."""

from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.club.common import MINUTE, Refusal
from bot.club.core import Core
from bot.club.games import interventions, play
from bot.club.games.service import Games, Step
from bot.club.records import ratings
from bot.club.tournaments import entries, rounds
from bot.club.tournaments.service import Tournaments
from bot.runtime.background import log_failure
from data.common import Player
from data.games.state import CalledOff, ChannelBoard, GameKind, GameState, Pause, TournamentGame
from data.sql import Sql
from data.tournaments import tournaments
from data.tournaments.state import Pairing, Stage, Tournament, TournamentInfo
from engine.variants import VARIANTS

RETRY_SECONDS = 5


class ThreadUnavailable(Exception):
    """A thread cannot be had just now, perhaps for want of these permissions."""

    def __init__(self, *lacks: str) -> None:
        self.lacks = lacks


class ParentGone(Exception):
    """The tournament's channel has been deleted."""


class ThreadOpener(Protocol):
    async def thread_for(self, info: TournamentInfo, pairing: Pairing, names: list[str]) -> int:
        """Return the pairing's thread. Raises ThreadUnavailable or ParentGone."""


async def _require_wanted(db: Sql, pairing_id: int) -> None:
    if not await tournaments.may_open(db, pairing_id):
        raise Refusal("tournament-over")


def _owed(tournament: Tournament, pairing: Pairing) -> Step | None:
    """What must be done to a live game for it to agree with its tournament."""
    info = tournament.info
    if info.over:
        return partial(play.call_off, why=CalledOff.CANCELLED)
    if gone := [each for each in pairing.players if each in tournament.withdrawn]:
        first = VARIANTS[info.variant].first
        return partial(play.concede, color=first if gone[0] == pairing.first else first.other)
    if info.paused and not pairing.paused:
        return partial(interventions.pause, why=Pause.TOURNAMENT)
    if pairing.paused == Pause.TOURNAMENT and not info.paused:
        return partial(interventions.resume, why=Pause.TOURNAMENT)
    return None


class Director:
    def __init__(
        self, core: Core, games: Games, service: Tournaments, threads: ThreadOpener
    ) -> None:
        self._store = core.store
        self._clock = core.clock
        self._background = core.background
        self._games = games
        self._tournaments = service
        self._threads = threads
        self._wanted: dict[int, bool] = {}  # for each that is in hand, whether to look again
        self.alarm = core.alarm(self._look_at_all)
        service.changed.subscribe(lambda info: self._nudge(info.id))
        games.changed.subscribe(self._game_changed)

    def _game_changed(self, state: GameState) -> None:
        if state.tournament and not state.live:
            self._nudge(state.tournament.tournament_id)

    async def _look_at_all(self) -> None:
        for info in await self._store.scan(tournaments.unsettled):
            self._nudge(info.id)

    def _look_again_in(self, seconds: float) -> None:
        self.alarm.wake_by(self._clock.now() + seconds)

    def _nudge(self, tournament_id: int) -> None:
        if tournament_id not in self._wanted:
            self._background.start(self._attend(tournament_id))
        self._wanted[tournament_id] = True

    async def _attend(self, tournament_id: int) -> None:
        try:
            while self._wanted[tournament_id]:
                self._wanted[tournament_id] = False
                with suppress(Refusal):  # what changed meanwhile has nudged it again
                    await self._do_next(tournament_id)
        except Exception as error:
            log_failure(f"Tournament {tournament_id} must wait", error)
            self._look_again_in(MINUTE)
        finally:
            del self._wanted[tournament_id]

    def _progress(self, tournament: Tournament) -> Tournament:
        starts_at = tournament.info.starts_at
        if tournament.info.stage == Stage.OPEN and starts_at and starts_at <= self._clock.date():
            tournament = entries.start_on_time(tournament)
        return rounds.progress(tournament)

    async def _do_next(self, tournament_id: int) -> None:
        tournament = await self._tournaments.change(tournament_id, self._progress, slow=True)
        info = tournament.info
        if info.stage == Stage.OPEN and info.starts_at:
            # Play time falls behind the date while the machine sleeps, so the date is read often.
            self._look_again_in(min(info.starts_at - self._clock.date(), 5 * MINUTE))
        owed = {
            p.game_id: _owed(tournament, p) for p in tournament.pairings if p.game_id and p.live
        }
        for game_id in await self._store.read(tournaments.strays, tournament_id):
            owed[game_id] = partial(play.call_off, why=CalledOff.CANCELLED)
        for game_id, step in owed.items():
            if step:
                with suppress(Refusal):  # it ended meanwhile
                    await self._games.change(game_id, step)
        # One game at a time, so that a pause or a withdrawal need not wait for a whole round's.
        waiting = next((pairing for pairing in tournament.pairings if pairing.unopened), None)
        if waiting and info.stage == Stage.RUNNING and not info.paused:
            await self._try_to_open(tournament, waiting)

    async def _try_to_open(self, tournament: Tournament, pairing: Pairing) -> None:
        change = partial(self._tournaments.change, tournament.info.id)
        try:
            await self._open(tournament, pairing)
        except ParentGone:
            await change(partial(entries.cancel, by=None))
        except ThreadUnavailable as wait:
            self._look_again_in(MINUTE if wait.lacks else RETRY_SECONDS)
            if wait.lacks:
                await change(partial(entries.note_lack, permissions=" ".join(wait.lacks)))
        else:
            if tournament.info.lacks:
                await change(partial(entries.note_lack, permissions=""))
            self._tournaments.changed.emit(tournament.info)

    async def _open(self, tournament: Tournament, pairing: Pairing) -> None:
        info, entrants = tournament.info, {each.id: each for each in tournament.entrants}
        first, second = (
            Player(entrants[p].user_id or 0, entrants[p].name) for p in pairing.players
        )
        thread_id = await self._threads.thread_for(info, pairing, [first.name, second.name])
        pair, now = (first.id, second.id), self._games.now()
        casual = await self._store.scan(ratings.why_casual, info.guild_id, pair, now.date)
        color = VARIANTS[info.variant].first
        earlier = (
            p.game_id for p in tournament.of_round(pairing.round) if p.place == pairing.place
        )
        state = play.begin(
            GameKind.TOURNAMENT,
            play.opening(info.variant, pairing.ballot),
            {color: first, color.other: second},
            (ChannelBoard(info.guild_id, thread_id, thread=True),),
            now,
            time=info.time,
            language=info.language,
            rated=info.rated and not casual,
            series=next(earlier),  # a link to their first game follows them to the second
            ballot=pairing.ballot,
            tournament=TournamentGame(info.id, pairing.id, pairing.round, info.name),
        )
        await self._games.begin(state, partial(_require_wanted, pairing_id=pairing.id))
