"""The standings: as a list, as a crosstable as narrow as a phone, and as CSV."""

import csv
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from io import StringIO

from bot.chat.kit.controls import pager
from bot.chat.kit.post import Post, lines, literal
from bot.chat.tournaments import views
from bot.chat.tournaments.taps import Crosstable, TurnStandings
from bot.club.paging import ListPage
from bot.club.tournaments.formats import FORMATS
from bot.club.tournaments.scoring import Score
from bot.club.tournaments.standings import TableRow, standings
from bot.locales import Words
from data.tournaments.state import Tournament

ROWS = 12
CELLS_WIDTH, NAME_WIDTH = 20, 8  # with the numbers, 35 characters
SIGNS = "-=+"


def _title(words: Words, tournament: Tournament) -> str:
    return f"### {literal(tournament.info.name)}\n{views.stage(words, tournament.info)}"


def ranking(words: Words, tournament: Tournament, number: int) -> Post:
    info, table = tournament.info, standings(tournament)
    page, best = ListPage.nearest(number, len(table), ROWS), views.medallists(tournament)
    rows = [
        " · ".join(
            [
                views.ranked(words, x, views.name(words, x.entrant), medals=x in best),
                *map(str, x.breaks),
            ]
        )
        for x in table[page.offset : page.offset + ROWS]
    ]
    breaks = FORMATS[info.format].tie_breaks
    explained = words(FORMATS[info.format].rule or f"explain-{breaks[0]}")
    header = " · ".join(words(f"column-{name}") for name in ("points", *breaks))
    text = lines(
        _title(words, tournament),
        f"-# {header}",
        *rows,
        f"-# {words('explain-points')} {explained}",
    )
    grid = Crosstable(info.id, page.number).button(words("button-crosstable"))
    turning = pager(words, page, partial(TurnStandings, info.id))
    return Post(text, [turning, [grid] if tournament.pairings else []])


def _against(line: TableRow, other: TableRow) -> str:
    if line is other:
        return "×"
    return "".join(str(s.points) for s in line.scores if s.opponent == other.entrant.id) or "."


def _in_round(scores: Sequence[Score], number: int, rows: dict[int | None, int]) -> str:
    own = [score for score in scores if score.round == number]
    return f"{rows[own[0].opponent]}{''.join(SIGNS[s.points] for s in own)}" if own else "."


def _columns(
    tournament: Tournament, table: list[TableRow]
) -> tuple[int, Callable[[TableRow, int], str]]:
    """Count a crosstable's columns, one an opponent or one a round, and give what fills a cell."""
    if FORMATS[tournament.info.format].all_play_all:
        return len(table), lambda line, column: _against(line, table[column])
    rows: dict[int | None, int] = {line.entrant.id: n for n, line in enumerate(table, start=1)}
    rows[None] = 0
    return tournament.info.round, lambda line, column: _in_round(line.scores, column + 1, rows)


def _short_name(line: TableRow) -> str:
    """Shorten a name for a code block, which it must not be able to end.

    It ends its row, so that a wide letter moves nothing.
    """
    kept = (c for c in line.entrant.name if c != "`" and unicodedata.category(c)[0] != "C")
    return "".join(kept)[:NAME_WIDTH] or "?"


def crosstable(words: Words, tournament: Tournament, number: int, across: int) -> Post:
    table, info = standings(tournament), tournament.info
    page, (count, cell) = ListPage.nearest(number, len(table), ROWS), _columns(tournament, table)
    shown = table[page.offset : page.offset + ROWS]
    cells = [[cell(line, column) for column in range(count)] for line in shown]
    width = 1 + max(len(text) for row in [*cells, [str(count)]] for text in row)
    part = ListPage.nearest(across, count, CELLS_WIDTH // width)
    wanted, margin = slice(part.offset, part.offset + part.size), len(str(len(table)))

    def row(first: object, texts: Sequence[object], points: object, name: str) -> str:
        middle = "".join(f"{text:>{width}}" for text in texts[wanted])
        return f"{first:>{margin}}{middle} {points:>3} {name}".rstrip()

    grid = [row("", range(1, count + 1), "Pts", "")]
    for n, (line, texts) in enumerate(zip(shown, cells, strict=True), start=page.offset + 1):
        grid.append(row(n, texts, line.points, _short_name(line)))
    legend = words("legend-opponents" if FORMATS[info.format].all_play_all else "legend-rounds")
    more = Crosstable(info.id, page.number, (part.number + 1) % part.pages)
    others = [TurnStandings(info.id, page.number).button(words("button-standings"))]
    others += [more.button(words("button-columns"))] if part.pages > 1 else []
    turning = pager(words, page, lambda to: Crosstable(info.id, to, part.number))
    return Post(
        lines(_title(words, tournament), "```", *grid, "```", f"-# {legend}"), [turning, others]
    )


def _as_text(name: str) -> str:
    """Keep a name as text in a CSV file.

    A spreadsheet would take =, +, - or @ for a formula, and 007 for a number.
    """
    return name if name[:1].isalpha() else f"'{name}"


def standings_csv(words: Words, tournament: Tournament) -> bytes:
    columns = ("rank", "name", "points", *FORMATS[tournament.info.format].tie_breaks, "withdrawn")
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(words(f"column-{name}") for name in columns)
    for rank, entrant, points, breaks, _ in standings(tournament):
        name = _as_text(entrant.name or words("former-player"))
        writer.writerow([rank, name, points, *breaks, int(entrant.withdrawn)])
    return text.getvalue().encode("utf-8-sig")  # the mark makes Excel read accents
