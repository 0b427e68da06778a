"""A game being split off a file: which of the things that look like moves are its moves."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.pdn.notes import Notes
from engine.pdn.raw import MAX_PLIES, Kind, Written
from engine.pdn.tags import Tags, find_tag
from engine.pdn.tokens import CLOCK, SHORT_DATE
from engine.spelling import LOOKALIKES

# Enough to show that a game is too long, even if the last turns out to be its score.
KEPT_MOVES = MAX_PLIES + 2
HEADING_MOVES = 2  # with no word beside them, more than this are a game


def _date_or_time(text: str) -> bool:
    return bool(CLOCK.fullmatch(text) or SHORT_DATE.fullmatch(text))


def _paired(numbers: list[str]) -> Iterator[str]:
    """Join bare numbers into moves: `3228` is one, and so is `32 28`."""
    rest = iter(numbers)
    for number in rest:
        yield number if len(number) > 2 else f"{number} {next(rest, '')}".strip()


@dataclass
class Draft:
    tags: Tags = field(default_factory=dict)
    line: list[Written] = field(default_factory=list)
    notes: Notes | None = None
    unclosed: str = ""
    numbered: bool = False  # a move has come straight after a move number
    worded: bool = False  # there has been prose
    bare: bool = False  # its moves are written with no separator
    since_number: int | None = None  # moves since the last move number
    _digits: list[str] = field(default_factory=list)  # the latest run of bare numbers

    @property
    def from_the_start(self) -> bool:
        return not find_tag(self.tags, "FEN") and all(w.kind is not Kind.SETUP for w in self.line)

    def add(self, text: str, kind: Kind = Kind.MOVE) -> None:
        after_number = self.since_number == 0
        if not (self.line or after_number) and _date_or_time(text) and self.from_the_start:
            return  # no game opens with a capture
        if len(self.line) < KEPT_MOVES:
            self.line.append(Written(text.translate(LOOKALIKES), kind))
        if self.since_number is not None and kind is not Kind.SETUP:
            self.numbered |= after_number
            self.since_number += 1

    @property
    def written(self) -> int:
        """How many moves have come, with any bare numbers that may yet prove to be moves."""
        pending = self._digits if self.bare and len(self._digits) <= 4 else []
        return len(self.line) + len(list(_paired(pending)))

    def add_digits(self, text: str) -> None:
        if len(self._digits) < 2 * KEPT_MOVES:
            self._digits.append(text)

    def take_digits(self, number_next: bool) -> list[str]:
        """The moves among the bare numbers that have just ended. Others are years and times."""
        if not self._digits:
            return []
        moves, self._digits = list(_paired(self._digits)), []
        whole = all(len(move) > 2 for move in moves)
        if self.since_number is None:
            found = (
                moves if whole and len(moves) + len(self.line) > 1 and self._may_be_bare() else []
            )
        elif self.since_number == 0:  # what stands where a move should is reported, not skipped
            found = moves[:2]
        else:
            found = (
                moves[:1]
                if self.since_number == 1 and (self.bare or (number_next and whole))
                else []
            )
        self.bare |= bool(found)
        return found

    def _may_be_bare(self) -> bool:
        return self.bare or not self.line

    def at_move_one(self) -> bool:
        """On meeting move number 1, whether what came before was an earlier game.

        If not, it was a heading, and is dropped.
        """
        if self.numbered or (len(self.line) > HEADING_MOVES and not self.worded):
            while self.line and _date_or_time(self.line[-1].text):
                self.line.pop()
            return True
        # From a position, Black's move may come before White's first.
        self.line = [] if self.from_the_start else [w for w in self.line if w.kind is not Kind.MOVE]
        self.bare = False
        if self.notes:
            self.notes.restart(len(self.line))
        return False

    def finish(self) -> None:
        # Some scoring systems give results, such as 4-6, that look like moves.
        if self.line and self.line[-1].text == find_tag(self.tags, "Result"):
            self.line.pop()
