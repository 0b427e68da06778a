"""A position to show, with the arrows that somebody typed."""

import re
from contextlib import suppress
from itertools import pairwise

from bot.club.common import Refusal
from bot.club.games.play import position_of
from engine import Color, Game, Move, MoveError, spelling
from engine.board import Board
from engine.pdn.tokens import TOKEN
from render.scene import Scene, Style

MOST_ARROWS = 12
LONGEST_TEXT = 300


def _arrow_texts(text: str) -> list[str]:
    """Split typed arrows. Commas always part arrows, and spaces do where each has its own dash."""
    found: list[str] = []
    for part in filter(str.strip, re.split("[,;]", re.sub("->|[>→➡]", "-", text))):
        tokens = [t for t in TOKEN.finditer(part) if t.lastgroup in ("move", "digits", "stray")]
        dashed = tokens and all(token.lastgroup == "move" for token in tokens)
        runs = tokens and all(len(token[0]) > 3 for token in tokens)
        found += [token[0] for token in tokens] if dashed or runs else [part.strip()]
    return found


def _straight(board: Board, start: int, end: int) -> bool:
    down, right = (abs(a - b) for a, b in zip(board.cells[start], board.cells[end], strict=True))
    return start != end and (down == right or not (down and right))


def _arrow(game: Game, text: str) -> Move:
    """Read one arrow. A legal move is drawn along its route. Any other arrow joins its squares."""
    board = game.variant.board
    with suppress(MoveError):
        return game.play(text).moves[-1]
    try:
        squares = spelling.joined(spelling.readings(board, text)[0])
    except MoveError:
        raise Refusal("arrow-unreadable", arrow=text[:20].replace("`", "")) from None
    if not all(_straight(board, *ends) for ends in pairwise(squares)):
        raise Refusal("arrow-crooked", arrow="-".join(map(game.variant.label, squares)))
    return Move(squares)


def diagram(variant: str, position: str, arrows: str, bottom: Color) -> tuple[Game, Scene]:
    game, texts = position_of(variant, position), _arrow_texts(arrows[:LONGEST_TEXT])
    if len(texts) > MOST_ARROWS or len(arrows) > LONGEST_TEXT:
        raise Refusal("arrows-too-many", most=MOST_ARROWS)
    drawn = tuple((_arrow(game, text), Style.LAST) for text in texts)
    return game, Scene(game.variant, game.position, drawn, bottom=bottom)
