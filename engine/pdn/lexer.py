"""Splits a file into games, each as its tags and its main line's text. Knows no rules."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.board import Color
from engine.pdn.errors import PdnError, PdnFault
from engine.text import decode

MAX_BYTES = 32 * 2**20
MAX_DEPTH = 100  # of nested variations

PLAYER_TAGS = {Color.WHITE: ("White", "Bianco", "Blancs"), Color.BLACK: ("Black", "Nero", "Noirs")}
SQUARE = r"(?:[a-l][0-9]{1,2}|[0-9]{1,3})"
# No alternative looks far ahead and then fails, so the time is linear whatever the input.
TOKEN = re.compile(
    rf"""
      (?P<tag> \[[ \t]*+(?P<name>\w++)[ \t]*+ "
          (?: (?P<value>(?:\\.|[^"\\\n])*+) "[ \t]*+\] | (?P<loose>[^\[\]\n]*+) \] ) )
    | (?P<comment> \{{ (?:[^}}\n]++ | \n(?!\[\w++\ "))*+ (?P<closed>\}})? )
    | (?P<result> (?:1/2\ ?-\ ?1/2 | ½-½ | 0[.,]5-0[.,]5 | [012]-[012])(?![0-9x:-])
          | (?<![0-9!?])\* )
    | (?P<move> {SQUARE} (?:\ {{0,2}}[-–—‑x×х:]\ {{0,2}}{SQUARE})++ | (?:[a-l][0-9]{{1,2}}){{2,}}+ )
    | (?P<number> [0-9]++\.)
    | (?P<open> \( ) | (?P<close> \) )
    | \[[^\[\]\n]*+\] | (?:^%|;)[^\n]*+ | [^\W0-9]++ | [0-9]++
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


class Written(NamedTuple):
    text: str
    bracketed: bool = False  # alone in round brackets: a variation, or a reply in French notation


@dataclass
class RawGame:
    number: int
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[Written] = field(default_factory=list)
    unclosed: str = ""  # the bracket that cut the game short

    def tag(self, *names: str) -> str:
        return find_tag(self.tags, *names)


def find_tag(tags: dict[str, str], *names: str) -> str:
    """The first of these tags that has a value, in any letter case."""
    values = {name.lower(): value.strip() for name, value in tags.items()}
    return next(filter(None, (values.get(name.lower()) for name in names)), "")


def player_in(tags: dict[str, str], color: Color) -> str:
    return find_tag(tags, *PLAYER_TAGS[color])


class _Splitter:
    def __init__(self) -> None:
        self.games: list[RawGame] = []
        self.game = RawGame(1)
        self.depth = 0
        self.aside: list[re.Match[str]] = []  # what the open variation holds

    def end_game(self) -> None:
        game = self.game
        if self.depth:
            game.unclosed = game.unclosed or "("
        # Some scoring systems give results, such as 4-6, that look like moves.
        if game.moves and game.moves[-1].text == game.tag("Result"):
            game.moves.pop()
        if game.tags or game.moves or game.unclosed:
            self.games.append(game)
        self.game, self.depth = RawGame(len(self.games) + 1), 0

    def take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if kind == "tag":
            self._tag(token)
        elif kind in ("open", "close"):
            self._bracket(kind)
        elif kind == "comment":
            self.game.unclosed = self.game.unclosed if token["closed"] else "{"
        elif self.depth:
            self.aside += [token] if kind else []
        elif kind == "move":
            self.game.moves.append(Written(token[0]))
        elif kind == "result":
            if token[0] != "*" and (self.game.tags or self.game.moves):
                self.game.tags.setdefault("Result", token[0])
            self.end_game()

    def _tag(self, token: re.Match[str]) -> None:
        if self.game.moves or self.game.unclosed or token["name"] in self.game.tags:
            self.end_game()
        loose = token["loose"]  # a value whose own quotes were not escaped
        value = (
            loose.strip()[:-1] if loose is not None else re.sub(r'\\(["\\])', r"\1", token["value"])
        )
        self.game.tags[token["name"]] = value

    def _bracket(self, kind: str) -> None:
        if kind == "open":
            self.aside = self.aside if self.depth else []
            self.depth += 1
            if self.depth > MAX_DEPTH:
                raise PdnError(
                    PdnFault.TOO_DEEP, f"(over {MAX_DEPTH} levels)", number=self.game.number
                )
        elif self.depth:
            self.depth -= 1
            if not self.depth and [token.lastgroup for token in self.aside] == ["move"]:
                self.game.moves.append(Written(self.aside[0][0], bracketed=True))


def split_games(data: bytes) -> list[RawGame]:
    if len(data) > MAX_BYTES:
        raise PdnError(PdnFault.TOO_LARGE, f"(over {MAX_BYTES >> 20} MB)")
    splitter = _Splitter()
    for token in TOKEN.finditer(decode(data).replace("\u00a0", " ")):
        splitter.take(token)
    splitter.end_game()
    return splitter.games
