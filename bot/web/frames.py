"""What a page may send. Each frame is a JSON object with a `type`, and that class's fields."""

import json
from dataclasses import dataclass
from inspect import get_annotations
from typing import ClassVar, dataclass_transform

from bot.club.common import Refusal

MAX_BYTES = 8192  # for a comment

KINDS: dict[str, type["Frame"]] = {}


class Malformed(Refusal):
    def __init__(self) -> None:
        super().__init__("frame-malformed")


@dataclass_transform(frozen_default=True)
class Frame:
    fields: ClassVar[dict[str, type]]

    def __init_subclass__(cls, kind: str | None = None) -> None:
        cls.fields = getattr(cls, "fields", {}) | get_annotations(cls)
        dataclass(frozen=True)(cls)
        if kind:
            KINDS[kind] = cls


class Hello(Frame, kind="hello"):
    token: str
    language: str
    looking: bool


class Ping(Frame, kind="ping"):
    looking: bool  # the page is in view, and was touched lately


class Action(Frame):
    """Something that a player does, with the game and the revision that they were looking at."""

    game: int
    revision: int


class Play(Action, kind="move"):
    move: str


class Ask(Action, kind="ask"):
    what: str  # draw, takeback or rematch; in a puzzle or a drill, the name of its button


class Answer(Action, kind="answer"):
    what: str
    yes: bool


class Resign(Action, kind="resign"):
    pass


class Abort(Action, kind="abort"):
    pass


class Hint(Action, kind="hint"):
    pass


class AtNode(Frame):
    """Something done on an analysis board, at one of its tree's nodes."""

    node: int


class Visit(AtNode, kind="visit"):
    pass


class Try(AtNode, kind="try"):
    move: str


class Edit(AtNode, kind="edit"):
    what: str  # promote or delete


class Annotate(AtNode, kind="annotate"):
    comment: str
    mark: int  # 0 for none


class Analyse(AtNode, kind="analyse"):
    pass


class PlayOn(AtNode, kind="play-on"):
    level: int


class SetUp(Frame, kind="set-up"):
    fen: str


class Review(Frame, kind="review"):
    pass


class Download(Frame, kind="download"):
    pass


def read(text: object) -> Frame:
    try:
        given = json.loads(text) if isinstance(text, str) else None
        kind = KINDS[given.pop("type")]  # type: ignore[union-attr]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Malformed from None
    assert given is not None
    if {name: type(value) for name, value in given.items()} != kind.fields:
        raise Malformed
    return kind(**given)
