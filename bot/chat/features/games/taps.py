"""The controls of a board. Those of the features that it leads to are theirs."""

from bot.chat.kit.taps import Tap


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
