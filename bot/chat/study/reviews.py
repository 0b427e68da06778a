"""`/dames review`."""

from functools import partial

import discord

from bot.chat.core import Chat
from bot.chat.games.taps import OpenReview
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.post import Post, Upload
from bot.chat.kit.progress import Progress
from bot.chat.study import review_views
from bot.chat.study.choosing import GameChooser
from bot.chat.study.replay_views import unreadable
from bot.chat.study.taps import ExportReview
from bot.club.study import StudyServices
from bot.club.study.library import LoadedGame
from engine.search import verdicts


class ReviewCommands:
    def __init__(self, chat: Chat, club: StudyServices, chooser: GameChooser) -> None:
        self._cpu = chat.cpu
        self._reviews = club.reviews
        self._studies = club.studies
        self._chooser = chooser

    async def _recent(self, call: Call, typed: str) -> list[tuple[str, str]]:
        return await self._chooser.suggestions(call, typed)

    @command(game=_recent)
    async def review(
        self, call: Call, game: str | None = None, file: discord.Attachment | None = None
    ) -> None:
        source = await self._chooser.pick(call, OpenReview(), game, file)
        await self.open_review(call, OpenReview(source))

    @on(OpenReview)
    async def open_review(self, call: Call, tap: OpenReview) -> None:
        if not (loaded := await self._chooser.load(call, OpenReview(), tap.source)):
            return
        async with self._progress(call) as progress:
            await self._post(call, loaded, await self._reviews.of(call.player, loaded, progress))

    @on(ExportReview)
    async def export(self, call: Call, tap: ExportReview) -> None:
        if not (loaded := await self._chooser.load(call, ExportReview(), tap.source)):
            return
        async with self._progress(call) as progress:
            made = await self._reviews.of(call.player, loaded, progress)
            text, error = await self._studies.annotated(call.words, call.player, loaded, made)
            file = Upload(f"review-{loaded.source.id}.pdn", text.encode())
            note = unreadable(call.words, error, loaded.game) if error else ""
            await call.reply_privately(Post(note, uploads=[file]))

    def _progress(self, call: Call) -> Progress:
        return Progress(call, "review-progress", lambda: self._reviews.warm)

    async def _post(self, call: Call, loaded: LoadedGame, made: verdicts.Review) -> None:
        private = not loaded.stored  # what was uploaded in private is answered in private
        draw = partial(
            review_views.posts, call.words if private else call.public_words, loaded, made
        )
        for post in await self._cpu.run(call.player.id, draw):
            await call.reply(post, private=private)
