"""The controls of a drill."""

from bot.chat.kit.taps import Tap


class ListEndings(Tap, action="endings"):
    variant: str


class OpenEnding(Tap, action="ending"):
    name: str | None = None


class RestartEnding(Tap, action="ending-again"):
    name: str


class EndingMove(Tap, action="ending-move"):
    name: str
    ply: int
    nth: int
    text: str | None = None


class EndingHint(Tap, action="ending-hint"):
    name: str
