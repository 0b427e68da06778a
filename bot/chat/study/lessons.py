"""`/study learn`."""

from functools import partial
from typing import Annotated

from bot.chat.games.solo import ComputerTurns
from bot.chat.kit import phrases
from bot.chat.kit.call import Call
from bot.chat.kit.commands import OneOf, command, on
from bot.chat.kit.focus import Focus, Practice
from bot.chat.study import lesson_views
from bot.chat.study.taps import FirstGame, LessonMove, OpenLesson
from bot.club.games.adviser import Adviser
from bot.club.games.play import Terms
from bot.club.servers import Servers
from bot.club.study.lessons import COURSES, attempt, course_for
from engine import MoveError
from engine.variants import variant_named

Course = Annotated[str, OneOf("variant", COURSES)]
EASIEST = 1


class LessonCommands:
    def __init__(
        self, servers: Servers, adviser: Adviser, turns: ComputerTurns, focus: Focus
    ) -> None:
        self._servers = servers
        self._adviser = adviser
        self._turns = turns
        self._focus = focus

    async def _ask(self, call: Call, course: str, number: int, note: str | None = None) -> None:
        self._focus.note(call, partial(self._find, course, number))
        await call.show(lesson_views.task(call.words, course, number, note))

    async def _find(self, course: str, number: int, call: Call) -> Practice:
        return Practice(COURSES[course][number].game(course), partial(self._play, course, number))

    @command("study")
    async def learn(self, call: Call, variant: Course | None = None) -> None:
        await self._ask(call, course_for(self._servers.variant(call.place, variant)), 0)

    @on(OpenLesson)
    async def open_lesson(self, call: Call, tap: OpenLesson) -> None:
        await self._ask(call, tap.variant, tap.number)

    @on(LessonMove)
    async def move(self, call: Call, tap: LessonMove) -> None:
        await self._play(tap.variant, tap.number, call, tap.text)

    async def _play(self, course: str, number: int, call: Call, move: str) -> None:
        words, lesson = call.words, COURSES[course][number]
        try:
            played, right = attempt(course, lesson, move)
        except MoveError as error:
            why = phrases.why_refused(words, lesson.game(course), error)
            await self._ask(call, course, number, f"❌ `{move}` · {why}")
            return
        if right:
            await call.show(
                lesson_views.done(words, course, number, played, computer=self._adviser.on)
            )
        else:
            await self._ask(call, course, number, words("lesson-not-asked", move=move))

    @on(FirstGame)
    async def first_game(self, call: Call, tap: FirstGame) -> None:
        terms = Terms(language=call.words.language, variant=variant_named(tap.variant).name)
        await self._turns.start_solo(call, terms, EASIEST)
