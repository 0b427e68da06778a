"""Keeps the games: reads a state, saves a pure step from it, and says that the game changed."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.clocks import CONTROLS, Now
from bot.club.records import ratings, rerating
from bot.runtime.background import Background
from bot.runtime.clock import PlayClock
from bot.runtime.cpu_queue import NOBODY, CpuQueue
from bot.runtime.events import Event
from bot.runtime.outages import Outages
from data.games import boards, games
from data.games.boards import Posted
from data.games.state import Board, CalledOff, GameState, Place
from data.sql import Sql
from data.store import Store

log = logging.getLogger(__name__)

Step = Callable[[GameState, Now], GameState]
Also = Callable[[Sql], None]  # what must be part of the same transaction
Result = TypeVar("Result")

CACHED_PLIES = 60_000  # about 20 MB


class Seen(NamedTuple):
    """The game that a player acts on, and the revision that they were looking at, if it matters."""

    game_id: int
    revision: int | None = None


class ClockStart(NamedTuple):
    series: int
    wake_at: float  # when to look at the game again
    on_page: bool


class ChannelBusy(Exception):
    def __init__(self, board: Board) -> None:
        self.board = board


def require_free(db: Sql, channel_id: int) -> None:
    if board := boards.live_in(db, channel_id):
        raise ChannelBusy(board)


def _add(db: Sql, state: GameState, also: Also | None) -> GameState:
    for board in state.boards:
        require_free(db, board.channel_id)
    if also:
        also(db)
    return games.add(db, state)


def _save(db: Sql, before: GameState, after: GameState, also: Also | None) -> GameState:
    """A result and both its ratings are one transaction."""
    if not after.live:
        after = ratings.rate(db, after) if before.live else rerating.rerate(db, before, after)
    after = games.save(db, before, after)
    if also:
        also(db)
    return after


class Games:
    def __init__(
        self,
        store: Store,
        clock: PlayClock,
        outages: Outages,
        cpu: CpuQueue,
        background: Background,
    ) -> None:
        self.changed: Event[GameState] = Event()  # it began, changed or ended
        self.concluded: Event[GameState] = Event()  # a board has shown its end
        self.clock_started: Event[ClockStart] = Event()
        self.channel_lost: Event[int] = Event()
        self.player_erased: Event[int] = Event()
        self._store = store
        self._clock = clock
        self._outages = outages
        self._cpu = cpu
        self._background = background
        self._known: LRUCache[int, GameState] = LRUCache(
            CACHED_PLIES, lambda state: min(len(state.game.moves) + 20, CACHED_PLIES)
        )

    def get(self, game_id: int) -> GameState:
        try:
            state = games.get(self._store.read, game_id, self._known.get(game_id))
            if state and state.time not in CONTROLS:
                raise games.Unreadable(f"no time control is named {state.time!r}")
        except games.Unreadable as error:
            log.error("Game %d cannot be read, and is set aside: %s", game_id, error)
            self._background.start(self._set_aside(game_id))
            raise Refusal("game-unreadable") from None
        if not state:
            raise Refusal("no-such-game")
        self._known[game_id] = state
        return state

    async def _set_aside(self, game_id: int) -> None:
        await self._store.write(games.set_aside, game_id, self._clock.date())

    def visible(self, place: Place, game_id: int) -> GameState:
        """A game shown in this server, or in this conversation: no other can be seen from here."""
        state = self.get(game_id)
        if state.guild_id:
            seen = state.guild_id in (place.guild_id, place.site_id)
        else:
            servers = {board.guild_id for board in state.boards if board.guild_id}
            seen = place.guild_id in servers or bool(state.board_in(place.channel_id))
        if not seen:
            raise Refusal("no-such-game")
        return state

    def latest_in(self, place: Place) -> GameState:
        """The channel's live game, or else its last."""
        if not (latest := boards.latest_game(self._store.read, place.channel_id)):
            raise Refusal("no-game")
        return self.get(latest[0])

    def latest_of(self, series: int) -> GameState:
        """A game's last rematch, or else itself."""
        return self.get(games.latest_of(self._store.read, series))

    def live_in(self, place: Place) -> Seen:
        game_id, live = boards.latest_game(self._store.read, place.channel_id) or (0, False)
        if not live:
            raise Refusal("no-game")
        return Seen(game_id)

    async def live_places(self) -> list[Place]:
        return [Place(*ids) for ids in await self._store.query(boards.live_channels)]

    def now(self, state: GameState | None = None) -> Now:
        spent = 0.0
        if state and state.clock.since is not None:
            spent = self._outages.elapsed(state.turn_board.guild_id, state.clock.since)
        return Now(self._clock.date(), self._clock.now(), spent)

    def time_passes(self, state: GameState) -> bool:
        return self._clock.running and not self._outages.under_way(state.turn_board.guild_id)

    async def begin(self, state: GameState, also: Also | None = None) -> GameState:
        return self._committed(await self._store.write(_add, state, also))

    async def change(
        self,
        game_id: int,
        step: Step,
        owner: int = NOBODY,
        *,
        also: Also | None = None,
        ended_too: bool = False,
    ) -> GameState:
        """Save one step of a live game. If another was saved meanwhile, take this one again."""
        while True:
            before = self.get(game_id)
            if not (before.live or ended_too):
                raise Refusal("old-game")
            work = partial(step, before, self.now(before))
            after = await self._cpu.attempt(owner, work, always=True)
            if after is before:
                return before
            with suppress(games.Stale):
                return self._committed(await self._store.write(_save, before, after, also))

    def _committed(self, state: GameState) -> GameState:
        self._known[state.id] = state
        self.changed.emit(state)
        return state

    async def act(self, seen: Seen, player_id: int, step: Step) -> GameState:
        """A player's step, if it is in time and they saw the game as it is."""
        late = False

        def guarded(state: GameState, now: Now) -> GameState:
            nonlocal late
            if late := play.seconds_left(state, now) <= 0:  # the timer may be late; the rule is not
                return play.run_out(state, now)
            if seen.revision not in (None, state.revision):
                raise Refusal("old-board")
            _ = state.game.legal_moves  # if they are long to find, the CPU queue does it
            return step(state, now)

        after = await self.change(seen.game_id, guarded, player_id)
        if late:
            raise Refusal("too-late")
        return after

    async def current(self, seen: Seen, player_id: int) -> GameState:
        """A live game, to look at and not to change."""
        return await self.act(seen, player_id, lambda state, now: state)

    async def shown(self, state: GameState, board: Board, posted: Posted) -> Posted | None:
        """Note that a board shows this state, which starts the clock if it is the mover's.

        Returns the message that is now out of date.
        """

        def note(db: Sql) -> Posted | None:
            where = (state.id, board.channel_id, state.revision, posted)
            return boards.note_shown(db, *where, final=not state.live)

        if board.serves(state.game.turn):
            outdated = await self._start_clock(state, note, on_page=posted.edited)
        else:
            outdated = await self._store.jot(note)
        if not state.live:
            self.concluded.emit(state)
        return outdated

    def note_arrival(self, game_id: int, player_id: int) -> None:
        """They have done something at this game, so they have shown up for it."""

        async def note() -> None:
            with suppress(Refusal):  # it has ended
                await self.change(game_id, partial(play.arrive, player_id=player_id))

        self._background.start(note())

    def shown_on_page(self, state: GameState) -> None:
        """The mover has the turn in front of them, which starts its clock too."""
        if state.clock.since is None and not state.paused:
            self._background.start(self._start_clock(state, lambda db: None, on_page=True))

    async def _start_clock(
        self, state: GameState, also: Callable[[Sql], Result], *, on_page: bool
    ) -> Result:
        now = self.now()
        running = state.clock._replace(since=now.play_time)
        wake_at = CONTROLS[state.time].wake_at(running, now)

        def note(db: Sql) -> Result:
            if state.live:
                games.start_clock(db, state.id, state.revision, now.play_time, wake_at)
            return also(db)

        result = await self._store.jot(note)
        if state.live:
            self.clock_started.emit(ClockStart(state.series_id, wake_at, on_page))
        return result

    async def channel_deleted(self, channel_id: int) -> None:
        """Nobody can go on playing there: keep the game in the record, with no result."""
        self.channel_lost.emit(channel_id)
        if latest := boards.latest_game(self._store.read, channel_id):
            await self._store.jot(boards.close_channel, channel_id)
            with suppress(Refusal):  # it was over already
                await self.change(latest[0], partial(play.call_off, why=CalledOff.UNREACHABLE))

    async def channel_locked(self, channel_id: int, locked: bool) -> None:
        board = boards.live_in(self._store.read, channel_id)
        if board and board.locked != locked:
            await self._store.write(boards.set_locked, channel_id, locked)
