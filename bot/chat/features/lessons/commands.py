"""`/study learn`."""

from typing import Annotated

from bot.chat.features.games.turns import Turns
from bot.chat.features.lessons import views
from bot.chat.features.lessons.taps import FirstGame, LessonMove, OpenLesson
from bot.chat.kit import phrases
from bot.chat.kit.call import Call
from bot.chat.kit.commands import OneOf, command, on
from bot.club.advice import Adviser
from bot.club.games.play import Terms
from bot.club.servers import Servers
from bot.club.study.lessons import COURSES, attempt, course_for
from engine import MoveError
from engine.variants import variant_named

Course = Annotated[str, OneOf("variant", COURSES)]
EASIEST = 1


class LessonCommands:
    def __init__(self, servers: Servers, adviser: Adviser, turns: Turns) -> None:
        self._servers = servers
        self._adviser = adviser
        self._turns = turns

    @command("study")
    async def learn(self, call: Call, variant: Course | None = None) -> None:
        course = course_for(self._servers.variant(call.place, variant))
        await call.whisper(views.task(call.words, course, 0))

    @on(OpenLesson)
    async def open_lesson(self, call: Call, tap: OpenLesson) -> None:
        await call.update(views.task(call.words, tap.variant, tap.number))

    @on(LessonMove)
    async def move(self, call: Call, tap: LessonMove) -> None:
        words, at = call.words, (tap.variant, tap.number)
        lesson = COURSES[tap.variant][tap.number]
        try:
            played, right = attempt(tap.variant, lesson, tap.text)
        except MoveError as error:
            why = phrases.why_refused(words, lesson.game(tap.variant), error)
            await call.update(views.task(words, *at, f"❌ `{tap.text}` · {why}"))
            return
        if right:
            await call.update(views.done(words, *at, played, computer=self._adviser.on))
        else:
            await call.update(views.task(words, *at, words("lesson-not-asked", move=tap.text)))

    @on(FirstGame)
    async def first_game(self, call: Call, tap: FirstGame) -> None:
        terms = Terms(language=call.words.language, variant=variant_named(tap.variant).name)
        await self._turns.start_solo(call, terms, EASIEST)
