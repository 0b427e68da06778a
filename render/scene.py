"""What a picture shows, and what that puts on each cell of the board."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from engine import Color, Game, Move
from engine.board import Cell
from engine.position import Position
from engine.variants import Variant


class Style(IntEnum):  # hashed often, which a plain Enum is slow at
    LAST = auto()
    EARLIER = auto()  # the move before the last: a thinner line
    ADVICE = auto()  # a move that could be played: a dotted line with a hollow head


class Step(NamedTuple):
    """One cell's length of an arrow, placed relative to the cell that is being drawn."""

    start: Cell
    end: Cell
    style: Style
    head: bool


class Look(NamedTuple):
    """Everything on a cell but its number. Cells that look alike share one drawing."""

    dark: bool
    piece: Color | None = None
    king: bool = False
    must_capture: bool = False
    victim: Color | None = None  # a piece of this colour was captured here
    stop: Style | None = None  # an arrow starts, turns or ends here
    steps: tuple[Step, ...] = ()


class Row(NamedTuple):
    """All that one row of the picture depends on. Rows that are alike share one drawing."""

    squares: tuple[tuple[int, int, str], ...]  # the column, bit and label of each dark cell
    white: int
    black: int
    kings: int
    marks: tuple[tuple[int, Look], ...]  # by column

    def cells(self) -> Iterator[tuple[int, Look, str]]:
        """Each dark cell with its number, and each light one that an arrow touches."""
        marks = dict(self.marks)
        for col, bit, label in self.squares:
            piece = Color.WHITE if bit & self.white else Color.BLACK if bit & self.black else None
            extras = marks.pop(col)[3:] if col in marks else ()
            yield col, Look(True, piece, bool(bit & self.kings), *extras), label
        for col, look in marks.items():
            yield col, look, ""


@cache
def _layout(variant: Variant, bottom: Color) -> list[tuple[tuple[tuple[int, int, str], ...], int]]:
    """Each row's squares, and the mask of their bits."""
    board, scene = variant.board, Scene(variant, variant.start, bottom=bottom)
    rows: list[list[tuple[int, int, str]]] = [[] for _ in range(board.size)]
    for square, bit in board.bit.items():
        row, col = scene.cell(square)
        rows[row].append((col, bit, variant.label(square)))
    return [(tuple(row), sum(bit for _, bit, _ in row)) for row in rows]


@dataclass(frozen=True)
class Scene:
    variant: Variant
    position: Position
    arrows: tuple[tuple[Move, Style], ...] = ()
    victims: tuple[tuple[int, Color], ...] = ()
    must_capture: frozenset[int] = frozenset()
    bottom: Color = Color.WHITE

    @classmethod
    def of(cls, game: Game, bottom: Color = Color.WHITE, plies: int = 1) -> "Scene":
        """The game's position with its last move, or its last two."""
        recent = list(zip(game.moves[::-1], (Style.LAST, Style.EARLIER)[:plies], strict=False))
        losers = (game.turn, game.turn.other)
        return cls(
            game.variant,
            game.position,
            tuple(reversed(recent)),
            tuple(
                (sq, losers[age]) for age, (move, _) in enumerate(recent) for sq in move.captured
            ),
            frozenset(move.path[0] for move in game.legal_moves if move.captured),
            bottom,
        )

    def advising(self, move: Move) -> "Scene":
        return replace(self, arrows=(*self.arrows, (move, Style.ADVICE)))

    def cell(self, square: int) -> Cell:
        row, col = self.variant.board.cells[square]
        last = self.variant.board.size - 1
        return (row, col) if self.bottom is Color.WHITE else (last - row, last - col)

    def _marks(self) -> dict[Cell, Look]:
        """What is drawn on each cell that holds more than a piece. The piece is left out."""
        steps = self._steps()
        stops = {self.cell(square): style for move, style in self.arrows for square in move.path}
        victims = {self.cell(square): color for square, color in self.victims}
        alarms = set(map(self.cell, self.must_capture))
        return {
            cell: Look(
                False, None, False, cell in alarms, victims.get(cell), stops.get(cell),
                tuple(steps.get(cell, ())),
            )
            for cell in (*steps, *victims, *alarms)
        }  # fmt: skip

    def rows(self) -> list[Row]:
        """The picture's rows, from the top."""
        marks: list[list[tuple[int, Look]]] = [[] for _ in range(self.variant.board.size)]
        for (row, col), look in sorted(self._marks().items()):
            marks[row].append((col, look))
        white, black, kings, _ = self.position
        return [
            Row(squares, white & mask, black & mask, kings & mask, tuple(marked))
            for (squares, mask), marked in zip(
                _layout(self.variant, self.bottom), marks, strict=True
            )
        ]

    def cells(self) -> Iterator[tuple[Cell, Look, str]]:
        for number, row in enumerate(self.rows()):
            for col, look, label in row.cells():
                yield (number, col), look, label

    def _steps(self) -> dict[Cell, list[Step]]:
        touching = defaultdict(list)
        for move, style in self.arrows:
            route = _walk([self.cell(square) for square in move.path])
            for index, (a, b) in enumerate(pairwise(route), start=2):
                for row, col in product({a[0], b[0]}, {a[1], b[1]}):
                    start, end = (a[0] - row, a[1] - col), (b[0] - row, b[1] - col)
                    touching[row, col].append(Step(start, end, style, index == len(route)))
        return touching


def _walk(corners: list[Cell]) -> list[Cell]:
    """Every cell along a path, from its turning points."""
    route = corners[:1]
    for (row, col), (to_row, to_col) in pairwise(corners):
        length = max(abs(to_row - row), abs(to_col - col))
        down, right = (to_row - row) // length, (to_col - col) // length
        route += [(row + down * step, col + right * step) for step in range(1, length + 1)]
    return route
