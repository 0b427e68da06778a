"""`/dames review`."""

from functools import partial

import discord

from bot.chat.features.library import choosing
from bot.chat.features.library.views import unreadable
from bot.chat.features.reviews import views
from bot.chat.features.reviews.taps import Annotated, Review
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command, on
from bot.chat.kit.post import Post, Upload
from bot.chat.kit.progress import Progress
from bot.club.library import Library, Subject
from bot.club.reviews import Reviews
from bot.club.study.boards import Studies
from bot.runtime.workshop import Workshop
from engine.search import verdicts


class ReviewCommands:
    def __init__(
        self, library: Library, reviews: Reviews, studies: Studies, workshop: Workshop
    ) -> None:
        self._library = library
        self._reviews = reviews
        self._studies = studies
        self._workshop = workshop

    async def _recent(self, call: Call, typed: str) -> list[tuple[str, str]]:
        return await choosing.suggestions(self._library, call, typed)

    @command(game=_recent)
    async def review(
        self, call: Call, game: str | None = None, file: discord.Attachment | None = None
    ) -> None:
        source = await choosing.pick(self._library, call, Review(), game, file)
        await self.open_review(call, Review(source))

    @on(Review)
    async def open_review(self, call: Call, tap: Review) -> None:
        if not (subject := await choosing.load(self._library, call, Review(), tap.source)):
            return
        async with self._progress(call) as progress:
            await self._post(call, subject, await self._reviews.of(call.player, subject, progress))

    @on(Annotated)
    async def export(self, call: Call, tap: Annotated) -> None:
        if not (subject := await choosing.load(self._library, call, Annotated(), tap.source)):
            return
        async with self._progress(call) as progress:
            made = await self._reviews.of(call.player, subject, progress)
            text, error = await self._studies.annotated(call.words, call.player, subject, made)
            file = Upload(f"review-{subject.source.id}.pdn", text.encode())
            note = unreadable(call.words, error, subject.game) if error else ""
            await call.whisper(Post(note, uploads=[file]))

    def _progress(self, call: Call) -> Progress:
        return Progress(call, "review-progress", lambda: self._reviews.warm)

    async def _post(self, call: Call, subject: Subject, made: verdicts.Review) -> None:
        private = not subject.stored  # what was uploaded in private is answered in private
        draw = partial(views.posts, call.words if private else call.public_words, subject, made)
        for post in await self._workshop.run(call.player.id, draw):
            await call.reply(post, private=private)
