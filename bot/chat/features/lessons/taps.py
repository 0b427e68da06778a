"""The controls of a lesson. They hold all that there is to know, so nothing is stored."""

from bot.chat.kit.taps import Tap


class OpenLesson(Tap, action="lesson"):
    variant: str
    number: int  # from 0


class LessonMove(Tap, action="lesson-move"):
    variant: str
    number: int
    text: str


class FirstGame(Tap, action="first-game"):
    variant: str
