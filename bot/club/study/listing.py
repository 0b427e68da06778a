"""Finding a game in an uploaded file."""

import re
from collections import Counter
from dataclasses import dataclass

from bot.club.common import Refusal
from bot.club.paging import ListPage
from engine import Color
from engine.pdn.reader import PdnFile
from engine.pdn.replay import Record
from engine.pdn.tags import player_in
from engine.spelling import unaccented

PAGE_SIZE = 25
MAX_SEARCH = 40  # it has to fit in a button's id


@dataclass(frozen=True)
class FileListing:
    search: str
    found: int
    page: ListPage
    games: list[tuple[int, Record]]  # each with its number in the file
    players: list[tuple[str, int]]  # the most frequent, with how many games they have


def _plain(text: str) -> str:
    """Without accents, case or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(text).casefold()))


def search_key(text: str) -> str:
    return _plain(text)[:MAX_SEARCH]


def listing(file: PdnFile, search: str, number: int) -> FileListing:
    """The games whose players' names hold every word of the search, a page at a time."""
    wanted, found, players = search.split(), [], Counter[str]()
    for raw in file.games:
        names = [player_in(raw.tags, color) for color in Color]
        players.update(name for name in names if search_key(name))
        both = _plain(" ".join(names))
        if all(word in both for word in wanted):
            found.append(raw.number)
    if not found:
        raise Refusal("file-no-player", games=len(file.games))
    page = ListPage.nearest(number, len(found), PAGE_SIZE)
    shown = [(n, file.read(file.games[n - 1])) for n in found[page.offset :][: page.size]]
    return FileListing(search, len(found), page, shown, players.most_common(PAGE_SIZE))
