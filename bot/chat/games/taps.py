"""The controls of a board. Those of the features that it leads to are theirs."""

from bot.chat.kit.taps import Tap
from data.games.state import OfferKind
from engine import Color


class Play(Tap, action="move"):
    game_id: int
    revision: int
    nth: int = 0  # of its message's menus
    text: str | None = None  # with none, the only legal move


class Practise(Tap, action="practise"):
    text: str


class Piece(Tap, action="piece"):
    game_id: int
    revision: int
    nth: int
    square: int | None = None


class Here(Tap, action="here"):
    game_id: int
    revision: int


class View(Tap, action="view"):
    game_id: int
    revision: int


class Resign(Tap, action="resign"):
    game_id: int
    revision: int


class ReallyResign(Tap, action="resign-yes"):
    game_id: int


class AskDraw(Tap, action="draw"):
    game_id: int
    revision: int


class AskTakeback(Tap, action="takeback"):
    game_id: int
    revision: int


class Answer(Tap, action="answer"):
    game_id: int
    revision: int
    color: Color
    kind: OfferKind
    said: str  # yes or no


class Hint(Tap, action="hint"):
    game_id: int
    revision: int


class TryLevel(Tap, action="level"):
    game_id: int
    level: int


class OpenBoard(Tap, action="open"):
    game_id: int
