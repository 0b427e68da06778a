"""A puzzle or a drill, told to the page as a game against the bot."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.club.games import wording
from bot.locales import Words
from bot.web import positions
from bot.web.connection import Connection
from bot.web.positions import Json, plain
from engine import Color, Game

DISC = re.compile("[⚪⚫] ")  # the page shows the sides itself
REPLY_SECONDS = 0.5  # so that the eye can follow a move, and then its answer


@dataclass(frozen=True, kw_only=True)
class Exercise:
    id: int
    game: Game
    side: Color
    over: bool
    title: str
    player: str
    opponent: str
    status: str
    note: str
    allowed: Sequence[str]

    @property
    def revision(self) -> int:
        return 2 * len(self.game.moves) + self.over


def introduction(words: Words, shown: Exercise) -> Json:
    board = positions.board(words, shown.game.variant, shown.game.positions[0])
    about = {"game": shown.id, "side": shown.side, "bottom": shown.side, "terms": shown.title}
    return board | about | {"type": "game", "usual": ["hint"]}


def state(words: Words, shown: Exercise) -> Json:
    game, side = shown.game, shown.side
    names = {side: shown.player, side.other: shown.opponent}
    replied = game.moves and game.turn is side
    news = wording.played(words, game, len(game.moves) - 1, shown.opponent) if replied else ""
    return {
        "type": "state",
        "revision": shown.revision,
        "kept": 0,
        "plies": [positions.ply(game, ply) for ply in range(len(game.moves))],
        "turn": None if shown.over else game.turn,
        "legal": positions.legal(game) if game.turn is side and not shown.over else [],
        "clocks": None,
        "players": {color: {"name": name, "rating": None} for color, name in names.items()},
        "status": DISC.sub("", plain(shown.status)),
        "note": plain(shown.note),
        "news": plain(news),
        "requests": [],
        "allowed": shown.allowed,
    }


async def tell_move(
    connection: Connection, words: Words, before: Exercise, after: Exercise
) -> None:
    """The player's move, and then the reply."""
    plies = len(before.game.moves)
    if len(after.game.moves) == plies + 2:
        await connection.send(
            state(words, replace(before, game=after.game.at(plies + 1), allowed=()))
        )
        await asyncio.sleep(REPLY_SECONDS)
    await connection.send(state(words, after))


def taken_back(text: str) -> Json:
    return {"type": "refused", "reason": "taken-back", "text": plain(text), "final": False}


def hint(shown: Exercise, squares: Sequence[int]) -> Json:
    route = {"path": squares, "captured": [], "promotes": False}
    return {"type": "hint", "revision": shown.revision, "move": route}
