"""What a picture shows, and what that puts on each cell of the board."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, product
from typing import NamedTuple

from engine import Color, Game, Move
from engine.board import Cell
from engine.position import Position
from engine.variants import Variant


class Style(Enum):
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

    def cells(self) -> Iterator[tuple[Cell, Look, str]]:
        """Each dark cell with its number, and each light one that an arrow touches."""
        steps = self._steps()
        stops = {square: style for move, style in self.arrows for square in move.path}
        victims = dict(self.victims)
        white, black, kings, _ = self.position
        for square, bit in self.variant.board.bit.items():
            cell = self.cell(square)
            piece = Color.WHITE if bit & white else Color.BLACK if bit & black else None
            look = Look(
                True,
                piece,
                bool(bit & kings),
                square in self.must_capture,
                victims.get(square),
                stops.get(square),
                tuple(steps.pop(cell, ())),
            )
            yield cell, look, self.variant.label(square)
        for cell, touching in steps.items():
            yield cell, Look(False, steps=tuple(touching)), ""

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
