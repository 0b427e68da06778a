"""A move in a puzzle, tapped or typed, and the daily puzzle's count of solvers."""

from functools import partial

from bot.chat.delivery.outbox import Outbox, Priority
from bot.chat.delivery.pending import PendingMessage
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.errors import best_effort
from bot.chat.kit.focus import Focus, Practice
from bot.chat.kit.links import Links
from bot.chat.kit.options import PuzzleVariant
from bot.chat.kit.post import Post
from bot.chat.study import puzzle_views
from bot.chat.study.taps import GiveUp, NextPuzzle, PuzzleHint, PuzzleMove, SolveDaily
from bot.club.servers import Servers
from bot.club.study import puzzle_wording
from bot.club.study.attempts import MovedOn, Solver, Solving
from bot.club.study.daily import Dailies
from bot.club.study.puzzle_choice import nearest_variant
from bot.club.study.puzzles import Puzzles
from bot.locales import words_in
from bot.runtime.background import Background
from data.games.state import Place
from data.sql import Sql
from data.store import Store
from data.study import dailies
from data.study.dailies import Daily, DailyMessage
from data.study.puzzles import OPEN, Attempt
from data.study_passes import PUZZLE


class PuzzleDesk:
    def __init__(
        self,
        store: Store,
        outbox: Outbox,
        background: Background,
        servers: Servers,
        puzzles: Puzzles,
        links: Links,
        focus: Focus,
    ) -> None:
        self._store = store
        self._outbox = outbox
        self._servers = servers
        self._puzzles = puzzles
        self._links = links
        self._focus = focus
        puzzles.solved.subscribe(lambda solving: background.start(self._recount(solving.attempt)))

    def solver(self, call: Call) -> Solver:
        return self._puzzles.solver(call.place, call.player)

    def open_for(self, call: Call) -> Practice | None:
        """It is stored, so it takes typed moves in any channel and after a restart."""
        if not (solving := self._puzzles.in_progress(self.solver(call))):
            return None
        play = partial(self.answer, solving.attempt.id, solving.attempt.ply)
        return Practice(solving.game, play)

    async def post(self, call: Call, solving: Solving, note: str | None = None) -> Post:
        self._focus.clear(call.player.id, call.place.channel_id)
        attempt = solving.attempt
        link = await self._links.to(call, PUZZLE, attempt.id) if attempt.state == OPEN else []
        return puzzle_views.solving_post(call.words, solving, link, note)

    async def answer(self, attempt_id: int, ply: int, call: Call, move: str) -> None:
        judged = await self._puzzles.try_move(self.solver(call), attempt_id, ply, move)
        await call.show(
            await self.post(call, judged.solving, puzzle_wording.verdict(call.words, judged))
        )

    async def _recount(self, solved: Attempt) -> None:
        if daily := dailies.latest_with(self._store.read, solved.guild_id, solved.puzzle_id):
            for message in dailies.messages(self._store.read, daily):
                await self._rewrite(daily, message, dailies.solvers(self._store.read, daily))

    async def posted(self, daily: Daily, message: DailyMessage) -> None:
        """One message a channel keeps the count. The one before it there loses its own."""
        if earlier := await self._store.jot(dailies.note_message, daily, message):
            await self._rewrite(daily, earlier, None)

    async def _rewrite(self, daily: Daily, message: DailyMessage, solvers: int | None) -> None:
        words = words_in(self._servers.language(daily.guild_id, message.language))
        text = puzzle_views.daily_text(words, daily, solvers)
        if message.message_id:
            with best_effort("count the daily puzzle's solvers"):
                where = (Place(daily.guild_id, message.channel_id), message.message_id)
                await self._outbox.edit(*where, Priority.DAILY, content=text)


class PuzzleCommands:
    def __init__(
        self, store: Store, servers: Servers, puzzles: Puzzles, dailies: Dailies, desk: PuzzleDesk
    ) -> None:
        self._store = store
        self._servers = servers
        self._puzzles = puzzles
        self._dailies = dailies
        self._desk = desk

    @command()
    async def puzzle(
        self, call: Call, variant: PuzzleVariant | None = None, daily: bool = False
    ) -> None:
        chosen = nearest_variant(self._servers.variant(call.place, variant))
        if daily:
            await self._show_daily(call, chosen)
        else:
            solving = await self._puzzles.begin_next(
                self._desk.solver(call), chosen, strict=bool(variant)
            )
            await call.reply_privately(await self._desk.post(call, solving))

    async def _show_daily(self, call: Call, variant: str) -> None:
        daily = await self._dailies.today(call.place.guild_id, variant)
        post = puzzle_views.daily_post(
            call.public_words, daily, dailies.solvers(self._store.read, daily)
        )
        message = DailyMessage(call.place.channel_id, await call.reply(post), call.words.language)
        with best_effort("note the daily puzzle's message"):
            await self._desk.posted(daily, message)

    @on(NextPuzzle)
    async def next_puzzle(self, call: Call, tap: NextPuzzle) -> None:
        solving = await self._puzzles.begin_next(self._desk.solver(call), tap.variant)
        await call.reply_privately(await self._desk.post(call, solving))

    @on(SolveDaily)
    async def solve_daily(self, call: Call, tap: SolveDaily) -> None:
        solving = await self._puzzles.begin(self._desk.solver(call), tap.variant, tap.puzzle_id)
        await call.reply_privately(await self._desk.post(call, solving))

    @on(PuzzleMove)
    async def move(self, call: Call, tap: PuzzleMove) -> None:
        await self._desk.answer(tap.attempt_id, tap.ply, call, tap.text or "")

    @on(PuzzleHint)
    @on(GiveUp)
    async def help(self, call: Call, tap: PuzzleHint | GiveUp) -> None:
        asked, give_up = (self._desk.solver(call), tap.attempt_id, tap.ply), isinstance(tap, GiveUp)
        solving = await self._puzzles.ask_help(*asked, give_up=give_up)
        note = None if give_up else puzzle_views.hint(call.words, solving)
        await call.update(await self._desk.post(call, solving, note))

    @on(MovedOn)
    async def catch_up(self, call: Call, moved: MovedOn) -> None:
        post = await self._desk.post(call, moved.solving, call.words("puzzle-moved-on"))
        await call.show(post)


class DailyMessages:
    def __init__(self, store: Store, servers: Servers, desk: PuzzleDesk) -> None:
        self._store = store
        self._servers = servers
        self._desk = desk

    def lagging(self, db: Sql) -> list[int]:
        return dailies.lagging(db)

    def pending(self, subject_id: int) -> list[PendingMessage]:
        daily = dailies.get(self._store.read, subject_id)
        if not daily or not (channel_id := daily.owed_to):
            return []
        solvers = dailies.solvers(self._store.read, daily)
        language = self._servers.preferences(daily.guild_id).daily_language
        message = PendingMessage(
            name=f"daily {daily.day} {channel_id}",
            place=Place(daily.guild_id, channel_id),
            language=language,
            post=partial(puzzle_views.daily_post, daily=daily, solvers=solvers),
            done=lambda posted: self._desk.posted(
                daily, DailyMessage(channel_id, posted, language)
            ),
            priority=Priority.DAILY,
        )
        return [message]
