"""The rules by doing: positions of one move, with the tempting illegal moves on offer too."""

from dataclasses import replace
from typing import NamedTuple

from bot.club.study.exercises import LESSON, Exercise, ExerciseAction, Solver
from engine import Game
from engine.variants import variant_named


class Lesson(NamedTuple):
    name: str  # of its two messages
    fen: str
    right: str  # moves, as are the others
    others: str

    def game(self, variant: str) -> Game:
        return Game.start(variant, self.fen)

    @property
    def offered(self) -> list[str]:
        return [*self.right.split(), *self.others.split()]


# A lesson's place in its course is in buttons' ids: add new ones at the end.
COURSES = {
    "english": (
        Lesson("move", "W:W22:B4", "22-17 22-18", "22-26 22-15"),
        Lesson("capture", "W:W22:B4,18", "22x15", "22-18 22-26"),
        Lesson("compulsory", "W:W22,28,29:B4,18", "22x15", "28-24 29-25"),
        Lesson("forward", "W:W18:B4,14,23", "18x9", "18x27 18-15"),
        Lesson("multiple", "W:W26:B4,14,22", "26x17x10", "26x17 26-23"),
        Lesson("choice", "W:W22:B4,10,17,18", "22x15x6", "22x13 22x15"),
        Lesson("crown", "W:W6,22:B12", "6-1 6-2", "22-17 22-18"),
        Lesson("crown-stops", "W:W11:B6,7,12", "11x2", "11x2x9 11-8"),
        Lesson("king", "W:WK15:B4", "15-18 15-19", "15-10 15-22"),
        Lesson("king-captures", "W:WK10:B4,14,22", "10x17x26", "10x17 10-6"),
        Lesson("safe", "W:W22:B15", "22-17", "22-18"),
        Lesson("block", "W:WK27:B28", "27-32", "27-23 27-24 27-31"),
    ),
    "international": (
        Lesson("move", "W:W32:B5", "32-27 32-28", "32-37 32-23"),
        Lesson("capture", "W:W32:B5,28", "32x23", "32-28 32-37"),
        Lesson("compulsory", "W:W32,45,46:B5,28", "32x23", "45-40 46-41"),
        Lesson("backward", "W:W28:B5,33", "28x39", "28-22 28-23"),
        Lesson("multiple", "W:W38:B5,22,32", "38x27x18", "38x27 38-33"),
        Lesson("majority", "W:W32:B5,19,27,28", "32x23x14", "32x21 32x23"),
        Lesson("crown", "W:W8,32:B15", "8-2 8-3", "32-27 32-28"),
        Lesson("passing", "W:W13:B7,8,15", "13x2x11", "13x2 13-9"),
        Lesson("flying", "W:WK46:B1", "46-14", "46-41 46-28 46-26"),
        Lesson("flying-captures", "W:WK46:B1,28", "46x23 46x14", "46-37 46-32"),
        Lesson("safe", "W:W32:B23", "32-27", "32-28"),
        Lesson("block", "W:WK44:B45", "44-50", "44-39 44-40 44-49"),
    ),
}


def course_for(variant: str) -> str:
    """Name the course for a variant: that of the same size of board."""
    return "english" if variant_named(variant).board.size == 8 else "international"


def lesson_key(course: str, number: int) -> str:
    return f"{course}.{number}"


def lesson_at(key: str) -> tuple[str, int]:
    course, _, number = key.partition(".")
    return course, int(number)


class Lessons:
    """Lessons as exercises. Nothing is stored: a lesson is the same each time it is opened."""

    async def load(self, solver: Solver, key: str) -> Exercise:
        words, (course, number) = solver.words, lesson_at(key)
        lesson, count = COURSES[course][number], len(COURSES[course])
        title = words(f"lesson-{lesson.name}-title")
        return Exercise(
            kind=LESSON,
            key=key,
            game=lesson.game(course),
            over=False,
            title=f"{title} · {number + 1}/{count} · {words(f'variant-{course}')}",
            status=words(f"lesson-{lesson.name}"),
            actions=(ExerciseAction.NEXT,) if number + 1 < count else (),
            offered=tuple(lesson.offered),
        )

    async def judge(self, solver: Solver, before: Exercise, tried: Game) -> Exercise:
        words, (course, number) = solver.words, lesson_at(before.key)
        lesson = COURSES[course][number]
        if not any(tried == before.game.play(right) for right in lesson.right.split()):
            verdict = words("lesson-not-asked", move=str(tried.moves[-1]))
            return replace(before, verdict=verdict, taken_back=True)
        status = "✅ " + words(f"lesson-{lesson.name}-done")
        if not before.actions:
            status += "\n" + words("lessons-over", side=tried.variant.first)
        return replace(before, game=tried, over=True, status=status)

    async def act(self, solver: Solver, before: Exercise, action: ExerciseAction) -> Exercise:
        course, number = lesson_at(before.key)
        return await self.load(solver, lesson_key(course, number + 1))
