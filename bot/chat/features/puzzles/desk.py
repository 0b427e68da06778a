"""A move in a puzzle, tapped or typed, and the daily puzzle's count of solvers."""

from functools import partial

from bot.chat.features.puzzles import views
from bot.chat.features.web.links import Links
from bot.chat.kit.call import Call
from bot.chat.kit.errors import best_effort
from bot.chat.kit.focus import Focus, Practice
from bot.chat.kit.post import Post
from bot.chat.outbox import Outbox, Urgency
from bot.club.puzzles import wording
from bot.club.puzzles.attempts import Solver, Solving
from bot.club.puzzles.keeper import Puzzles
from bot.club.servers import Servers
from bot.locales import words_in
from bot.runtime.background import Background
from data import dailies
from data.dailies import Daily, DailyMessage
from data.puzzles import OPEN, Attempt
from data.state import Place
from data.store import Store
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
        return views.solving_post(call.words, solving, link, note)

    async def answer(self, attempt_id: int, ply: int, call: Call, move: str) -> None:
        judged = await self._puzzles.try_move(self.solver(call), attempt_id, ply, move)
        await call.show(await self.post(call, judged.solving, wording.verdict(call.words, judged)))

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
        text = views.daily_text(words, daily, solvers)
        if message.message_id:
            with best_effort("count the daily puzzle's solvers"):
                where = (Place(daily.guild_id, message.channel_id), message.message_id)
                await self._outbox.edit(*where, Urgency.DAILY, content=text)
