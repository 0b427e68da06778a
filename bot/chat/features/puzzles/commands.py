"""`/dames puzzle`, and the taps that solve one."""

from bot.chat.features.puzzles import views
from bot.chat.features.puzzles.desk import PuzzleDesk
from bot.chat.features.puzzles.taps import GiveUp, NextPuzzle, PuzzleHint, PuzzleMove, SolveDaily
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.errors import best_effort
from bot.chat.kit.options import PuzzleVariant
from bot.club.puzzles.attempts import MovedOn
from bot.club.puzzles.choice import nearest_variant
from bot.club.puzzles.daily import Dailies
from bot.club.puzzles.keeper import Puzzles
from bot.club.servers import Servers
from data import dailies
from data.dailies import DailyMessage
from data.store import Store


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
            await call.whisper(await self._desk.post(call, solving))

    async def _show_daily(self, call: Call, variant: str) -> None:
        daily = await self._dailies.today(call.place.guild_id, variant)
        post = views.daily_post(call.public_words, daily, dailies.solvers(self._store.read, daily))
        message = DailyMessage(call.place.channel_id, await call.reply(post), call.words.language)
        with best_effort("note the daily puzzle's message"):
            await self._desk.posted(daily, message)

    @on(NextPuzzle)
    async def next_puzzle(self, call: Call, tap: NextPuzzle) -> None:
        solving = await self._puzzles.begin_next(self._desk.solver(call), tap.variant)
        await call.whisper(await self._desk.post(call, solving))

    @on(SolveDaily)
    async def solve_daily(self, call: Call, tap: SolveDaily) -> None:
        solving = await self._puzzles.begin(self._desk.solver(call), tap.variant, tap.puzzle_id)
        await call.whisper(await self._desk.post(call, solving))

    @on(PuzzleMove)
    async def move(self, call: Call, tap: PuzzleMove) -> None:
        await self._desk.answer(tap.attempt_id, tap.ply, call, tap.text or "")

    @on(PuzzleHint)
    @on(GiveUp)
    async def help(self, call: Call, tap: PuzzleHint | GiveUp) -> None:
        asked, give_up = (self._desk.solver(call), tap.attempt_id, tap.ply), isinstance(tap, GiveUp)
        solving = await self._puzzles.ask_help(*asked, give_up=give_up)
        note = None if give_up else views.hint(call.words, solving)
        await call.update(await self._desk.post(call, solving, note))

    @on(MovedOn)
    async def catch_up(self, call: Call, moved: MovedOn) -> None:
        post = await self._desk.post(call, moved.solving, call.words("puzzle-moved-on"))
        await call.show(post)
