"""The puzzle of the day, as a channel sees it."""

from functools import partial

from discord import ButtonStyle as Style

from bot.chat.core import Chat
from bot.chat.delivery.outbox import RequestPriority
from bot.chat.delivery.pending import PendingMessage
from bot.chat.kit import phrases
from bot.chat.kit.call import Call, MessageKind
from bot.chat.kit.errors import best_effort
from bot.chat.kit.post import Post, lines, timestamp
from bot.chat.study.taps import SolveDaily
from bot.club.common import DAY
from bot.club.study import StudyServices
from bot.club.study.puzzles import task
from bot.locales import Words, words_in
from data.common import Place
from data.study.dailies import Daily, DailyMessage
from data.study.own_puzzles import SHOT
from data.study.puzzles import Attempt
from engine.puzzles import collection
from render.scene import Scene


def _text(words: Words, daily: Daily, solvers: int | None) -> str:
    start = collection(daily.variant)[daily.puzzle_id].after(0)
    noon = timestamp((daily.day + 0.5) * DAY, "D")
    return lines(
        words("daily-title", date=noon, variant=words(f"variant-{daily.variant}")),
        task(words, start, SHOT),
        None if solvers is None else words("daily-solvers", count=solvers),
    )


def _post(words: Words, daily: Daily, solvers: int) -> Post:
    game = collection(daily.variant)[daily.puzzle_id].after(0)
    solve = SolveDaily(daily.variant, daily.puzzle_id).button(words("daily-solve"), Style.primary)
    picture = phrases.picture(words, game, Scene.of(game, game.turn))
    return Post(_text(words, daily, solvers), [[solve]], [picture])


class DailyPosts:
    """Posts it when asked and in a server's daily channel, and keeps its count of solvers."""

    kind = MessageKind.DAILY

    def __init__(self, chat: Chat, club: StudyServices) -> None:
        self._outbox = chat.outbox
        self._servers = chat.servers
        self._dailies = club.dailies
        club.dailies.due.subscribe(partial(chat.delivery.nudge, self.kind))
        club.puzzles.solved.subscribe(lambda solved: chat.background.start(self._recount(solved)))

    async def reply(self, call: Call, variant: str) -> None:
        daily = await self._dailies.today(call.place, variant)
        sent = await call.reply(_post(call.public_words, daily, await self._dailies.solvers(daily)))
        with best_effort("note the daily puzzle's message"):
            await self._posted(daily, call.place.channel_id, call.words.language, sent)

    async def lagging(self) -> list[int]:
        return await self._dailies.lagging()

    async def pending(self, subject_id: int) -> list[PendingMessage]:
        daily = await self._dailies.find(subject_id)
        if not daily or not (channel_id := daily.owed_to):
            return []
        language = self._servers.preferences(daily.guild_id).daily_language
        message = PendingMessage(
            name=f"daily {daily.day} {channel_id}",
            place=Place(daily.guild_id, channel_id),
            language=language,
            post=partial(_post, daily=daily, solvers=await self._dailies.solvers(daily)),
            done=partial(self._posted, daily, channel_id, language),
            priority=RequestPriority.DAILY,
        )
        return [message]

    async def _posted(self, daily: Daily, channel_id: int, language: str, sent: int | None) -> None:
        """Record a message. It alone keeps the count in its channel, so the last loses its own."""
        if earlier := await self._dailies.posted(daily, DailyMessage(channel_id, sent, language)):
            await self._rewrite(daily, earlier, None)

    async def _recount(self, solved: Attempt) -> None:
        if daily := await self._dailies.of_attempt(solved):
            for message in await self._dailies.messages(daily):
                await self._rewrite(daily, message, await self._dailies.solvers(daily))

    async def _rewrite(self, daily: Daily, message: DailyMessage, solvers: int | None) -> None:
        words = words_in(self._servers.language(daily.guild_id, message.language))
        if message.message_id:
            with best_effort("count the daily puzzle's solvers"):
                where = (Place(daily.guild_id, message.channel_id), message.message_id)
                text = _text(words, daily, solvers)
                await self._outbox.edit(*where, RequestPriority.DAILY, content=text)
