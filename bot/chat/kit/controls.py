"""The menus and buttons that several features use."""

from collections.abc import Callable, Container, Sequence
from typing import Protocol

from discord import ButtonStyle as Style

from bot.chat.kit.post import Control, Rows
from bot.chat.kit.taps import MAX_OPTIONS, Option, Tap, option
from bot.club.games import wording
from bot.club.paging import ListPage
from bot.locales import Words
from engine import Move
from render.scene import Scene

MOST_MENUS = 4  # of a message's five rows
MOST_BUTTONS, ROW = 15, 5
LONGEST_IN_ID = 50  # of an id's 100 characters
ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗", (0, -1): "←",
    (0, 1): "→", (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip

Numbered = Callable[[int], Tap]


class MoveTap(Protocol):
    def __call__(self, nth: int, text: str | None = None) -> Tap: ...


def menus(prompt: str, options: Sequence[Option], tap: Numbered) -> Rows:
    """Spread options over menus. Each has a number, since the ids in a message must differ."""
    starts = range(0, len(options), MAX_OPTIONS)[:MOST_MENUS]
    return [[tap(n).menu(prompt, options[n : n + MAX_OPTIONS])] for n in starts]


def arrow(scene: Scene, path: Sequence[int]) -> str:
    """The direction of its first step or jump, as the picture shows it."""
    (row, col), (to_row, to_col) = map(scene.cell, path[:2])
    return ARROWS[(to_row > row) - (to_row < row), (to_col > col) - (to_col < col)]


def _label(words: Words, scene: Scene, move: Move, *, alone: bool) -> str:
    label = f"{arrow(scene, move.path)} {scene.variant.write(move)}"
    if alone and (effect := wording.effect(words, scene.variant, move)):
        return f"{label} · {effect}"
    return f"{label} 👑" if move.promotes else label


def moves(
    words: Words, scene: Scene, offered: Sequence[Move], tap: MoveTap, green: Container[object] = ()
) -> Rows:
    """A button for each move, by piece and then from left to right; menus if they are too many."""
    if not offered:
        return []
    variant, texts = scene.variant, {move.path: str(move) for move in offered}
    if len(offered) > MOST_BUTTONS or max(map(len, texts.values())) > LONGEST_IN_ID:
        options = [option(variant.write(m), m, wording.effect(words, variant, m)) for m in offered]
        return menus(words("choose-move"), options, tap)
    ordered = sorted(offered, key=lambda move: (move.path[0], scene.cell(move.path[1])[1]))
    alone = len(offered) == 1
    buttons = [
        tap(0, texts[move.path]).button(
            _label(words, scene, move, alone=alone),
            Style.success if move in green else Style.primary,
        )
        for move in ordered
    ]
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def pager(words: Words, page: ListPage, turn_to: Numbered) -> list[Control]:
    if page.pages == 1:
        return []
    return [
        turn_to(page.number - 1).button(words("previous"), off=not page.number),
        turn_to(page.number).button(f"{page.number + 1} / {page.pages}", off=True),
        turn_to(page.number + 1).button(words("next"), off=page.number == page.pages - 1),
    ]
