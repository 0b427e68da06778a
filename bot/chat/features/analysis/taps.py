"""The controls of an analysis board, and those that open one."""

from bot.chat.kit.taps import Tap
from bot.club.library import Source


class Analyse(Tap, action="analyse"):
    source: Source | None = None
    ply: int | None = None


class AnalysePuzzle(Tap, action="analyse-puzzle"):
    attempt_id: int


class Reopen(Tap, action="study"):
    study_id: int | None = None


class Go(Tap, action="study-go"):
    study_id: int
    node: int
    label: str  # two buttons may lead to the same node, and the ids in a message must differ


class Try(Tap, action="study-move"):
    study_id: int
    node: int
    nth: int
    text: str | None = None


class Advise(Tap, action="study-lines"):
    study_id: int
    node: int


class Tools(Tap, action="study-tools"):
    study_id: int
    node: int


class Change(Tap, action="study-edit"):
    study_id: int
    node: int
    what: str  # flip, promote or delete


class Download(Tap, action="study-pdn"):
    study_id: int


class PlayOn(Tap, action="study-play"):
    study_id: int
    node: int
    level: int | None = None  # with none, it is asked
