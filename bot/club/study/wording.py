"""What the chat and the touch board both say of an analysis board."""

import re
from collections.abc import Sequence

from bot.locales import Words
from engine import Color, Game, Move
from engine.pdn.tags import Tags, player_in
from engine.search.analysis import BestLine
from engine.tree import Node
from engine.variants import VARIANTS, Variant

MAX_NAME = 40
COMMAND = re.compile(r"\[%[^\]]*\]")  # for other programs, as in [%clk 0:03:00]


def title(words: Words, variant: str, tags: Tags) -> str:
    first = VARIANTS[variant].first
    names = [player_in(tags, color, first)[:MAX_NAME] for color in (first, first.other)]
    players = " – ".join(name or "?" for name in names) if any(names) else None
    return " · ".join(filter(None, (players, words(f"variant-{variant}"))))


def comment(text: str) -> str:
    return " ".join(COMMAND.sub("", text).split())


def move_number(variant: Variant, before: Node) -> str:
    return f"{before.number}{'.' if before.position.turn is variant.first else '…'}"


def numbered(game: Game, moves: Sequence[Move], symbols: Sequence[str] = ()) -> str:
    """Moves that go on from a game, as on a score sheet."""
    variant, turn, number = game.variant, game.turn, game.move_number(len(game.moves))
    words = [] if turn is variant.first or not moves else [f"{number}…"]
    for ply, move in enumerate(moves):
        words += [f"{number}."] if turn is variant.first else []
        words.append(variant.write(move) + "".join(symbols[ply : ply + 1]))
        turn = turn.other
        number += turn is variant.first
    return " ".join(words)


def _leader(white: float) -> tuple[Color, int]:
    return Color.WHITE if white > 0.5 else Color.BLACK, round(100 * max(white, 1 - white))


def chances(words: Words, white: float) -> str:
    side, percent = _leader(white)
    percent = min(percent, 99)  # only the tables are sure
    return words("chances-level") if percent == 50 else words("chances", side=side, percent=percent)


def verdict(words: Words, line: BestLine) -> str:
    if line.lacked_tables:
        return words("chances-guessed", chances=chances(words, line.chances))
    if not line.exact:
        return chances(words, line.chances)
    side, percent = _leader(line.chances)
    return words("exact-draw") if percent == 50 else words("exact-win", side=side)


def status(words: Words, game: Game) -> str:
    if not (outcome := game.outcome):
        return words("to-move", side=game.turn)
    if outcome.winner:
        return words("exact-win", side=outcome.winner)
    return words("study-over", reason=outcome.reason.value)
