"""The pages that are open on each game. A page is sent the newest state, never a backlog."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from bot.club.common import Refusal
from bot.club.games import play
from bot.club.games.attendance import Attendance
from bot.club.games.opponent import Opponent
from bot.club.games.service import ClockStart, Games
from bot.club.lobby.challenges import Challenges
from bot.club.lobby.rematches import Rematches
from bot.club.passes import Admission, Passes
from bot.locales import Words
from bot.runtime.background import Background
from bot.runtime.cpu_queue import NOBODY, CpuQueue
from bot.runtime.throttle import Throttle
from bot.web import views
from bot.web.connection import Connection
from bot.web.positions import Json
from bot.web.refusals import refusal
from bot.web.views import Viewer
from data.games.state import GameState

MOST_PAGES = 2000
MOST_SPECTATORS = 1500  # so that they never take a player's place
MOST_FOR_A_SEAT, MOST_FOR_A_LINK = 4, 100
SECONDS_AN_ENTRY = 0.5  # for each link, after as many at once as it may have pages


@dataclass(eq=False)
class Page:
    connection: Connection
    admission: Admission
    words: Words
    state: GameState
    told: GameState | None = None  # the last state that it was sent
    looking: bool = False
    lags: bool = False
    telling: asyncio.Task[None] | None = None
    dismissal: Refusal | None = None

    @property
    def viewer(self) -> Viewer:
        player_id = self.admission.player_id
        return Viewer(self.words, self.state.color_of(player_id) if player_id else None)


def _kept(told: GameState | None, state: GameState) -> int:
    """How many of the moves that a page has are still the game's."""
    if not told or told.id != state.id:
        return 0
    before, after = told.game.moves, state.game.moves
    shorter = min(len(before), len(after))
    if before[:shorter] == after[:shorter]:
        return shorter
    return next(ply for ply in range(shorter) if before[ply] != after[ply])


class Rooms:
    def __init__(
        self,
        games: Games,
        challenges: Challenges,
        rematches: Rematches,
        opponent: Opponent,
        passes: Passes,
        attendance: Attendance,
        cpu: CpuQueue,
        background: Background,
    ) -> None:
        self._games = games
        self._rematches = rematches
        self._opponent = opponent
        self._passes = passes
        self._attendance = attendance
        self._cpu = cpu
        self._background = background
        self._pages: defaultdict[int, list[Page]] = defaultdict(list)  # by series
        self._open = 0
        self._entries = Throttle(time.monotonic, MOST_FOR_A_LINK, SECONDS_AN_ENTRY)
        games.changed.subscribe(self._changed)
        games.clock_started.subscribe(self._clock_started)
        challenges.rematch_changed.subscribe(self._refresh)
        opponent.held_up.subscribe(self._refresh)
        passes.revoked.subscribe(self._check_passes)
        games.player_erased.subscribe(self._erased)

    def enter(self, connection: Connection, token: str, words: Words) -> Page:
        admission = self._passes.admit(token)
        # Those who watch by a player's link must not be able to lock the player out.
        self._entries.spend(admission.of.id * 2 + admission.seated)
        room = self._pages.get(admission.of.series, [])
        alike = [page for page in room if page.admission == admission and not page.dismissal]
        if admission.seated and len(alike) >= MOST_FOR_A_SEAT:
            self.dismiss(alike[0], Refusal("opened-elsewhere"))
        elif len(alike) >= MOST_FOR_A_LINK or self._open >= (
            MOST_PAGES if admission.seated else MOST_SPECTATORS
        ):
            raise Refusal("web-full")
        page = Page(connection, admission, words, self._games.latest_of(admission.of.series))
        self._pages[admission.of.series].append(page)
        self._open += 1
        return page

    def leave(self, page: Page) -> None:
        self.look(page, looking=False)
        series = page.admission.of.series
        self._pages[series].remove(page)
        self._open -= 1
        if not self._pages[series]:
            del self._pages[series]

    def look(self, page: Page, *, looking: bool) -> None:
        player_id = page.admission.player_id
        if player_id and looking != page.looking:
            page.looking = looking
            if looking:
                self._attendance.arrive(page.admission.of.series, player_id)
                self._note_arrival(page, page.state)
            else:
                self._attendance.leave(page.state, player_id)

    def dismiss(self, page: Page, why: Refusal) -> None:
        page.dismissal = why
        self.look(page, looking=False)
        self.tell(page)

    def _check_passes(self, series: int) -> None:
        for page in self._pages.get(series, ()):
            try:
                self._passes.require_valid(page.admission)
            except Refusal as why:
                self.dismiss(page, why)

    def _changed(self, state: GameState) -> None:
        for page in self._pages.get(state.series_id, ()):
            if state.id >= page.state.id:
                page.state = state
                self.tell(page)

    def _refresh(self, series: int) -> None:
        if series in self._pages:
            with suppress(Refusal):
                self._changed(self._games.latest_of(series))

    def _erased(self, player_id: int) -> None:
        for series, pages in list(self._pages.items()):
            if any(page.state.color_of(player_id) for page in pages):
                self._check_passes(series)
                self._refresh(series)

    def _clock_started(self, start: ClockStart) -> None:
        """Pages that were told of this turn while its mover attended have a running clock."""
        if start.series in self._pages and not start.on_page:
            self._refresh(start.series)

    def clocks(self, state: GameState) -> Json | None:
        running = state.clock.since is not None or self._attendance.attended(state)
        now = self._games.now(state)
        return views.clocks(state, now, running=running and self._games.time_passes(state))

    def require_admitted(self, page: Page) -> None:
        if page.dismissal:
            raise page.dismissal
        self._passes.require_valid(page.admission)

    def sync(self, page: Page) -> Json:
        """The answer to a ping. An outage stops a clock with no event, so it is read again."""
        self.require_admitted(page)
        state = self._games.get(page.state.id)
        return {"type": "pong", "revision": state.revision, "clocks": self.clocks(state)}

    def tell(self, page: Page) -> None:
        page.lags = True
        if not page.telling:
            page.telling = self._background.start(self._catch_up(page))

    async def _catch_up(self, page: Page) -> None:
        try:
            while page.lags and not page.dismissal:
                page.lags = False
                await self._send_state(page, page.state)
            if page.dismissal:
                await page.connection.send(refusal(page.words, page.dismissal, closing=True))
                await page.connection.close()
        finally:
            page.telling = None

    async def _send_state(self, page: Page, state: GameState) -> None:
        viewer, told, times = page.viewer, page.told, self.clocks(state)
        rematch = None if state.live else self._rematches.asked(state)
        kept, excuse = _kept(told, state), self._opponent.excuse(state.id)
        update = await self._cpu.attempt(
            NOBODY, lambda: views.update(state, viewer, kept, times, rematch, excuse), always=True
        )
        if not told or told.id != state.id:
            await page.connection.send(views.introduction(state, viewer))
        await page.connection.send(update)
        page.told = state
        if page.looking and viewer.side is state.game.turn and state.live:
            self._games.shown_on_page(state)
        elif page.looking:
            self._note_arrival(page, state)

    def _note_arrival(self, page: Page, state: GameState) -> None:
        if (second := play.awaited(state)) and second == page.admission.player_id:
            self._games.note_arrival(state.id, second)
