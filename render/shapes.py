"""Draws one cell. Lengths are fractions of the cell, measured from its centre."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from engine import Color
from render import palette as p
from render.palette import Rgb
from render.scene import Look, Step, Style

Point = tuple[float, float]

ARROW_COLORS = {Style.LAST: p.GOLD, Style.EARLIER: p.BLUE, Style.ADVICE: p.GREEN}
ARROW_WIDTHS = {Style.LAST: 0.15, Style.EARLIER: 0.08, Style.ADVICE: 0.15}
# The face, the side and the engraved ring of each colour's pieces.
PIECE_COLORS = {
    Color.WHITE: (p.IVORY, p.IVORY_SIDE, p.IVORY_SIDE),
    Color.BLACK: (p.EBONY, p.INK, p.EBONY_RING),
}
CROWN = ((-0.2, -0.13), (-0.26, -0.39), (-0.11, -0.28), (0, -0.46), (0.11, -0.28), (0.26, -0.39),
         (0.2, -0.13))  # fmt: skip
OUTLINE = 0.018


class Pen:
    def __init__(self, pixels: int, background: Rgb) -> None:
        self.pixels = pixels
        self.image = Image.new("RGB", (pixels, pixels), background)
        self.draw = ImageDraw.Draw(self.image)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [((x + 0.5) * self.pixels, (y + 0.5) * self.pixels) for x, y in points]

    def disc(self, radius: float, fill: Rgb, x: float = 0, y: float = 0, squash: float = 1) -> None:
        box = ((x - radius, y - radius * squash), (x + radius, y + radius * squash))
        self.draw.ellipse(self._scaled(box), fill)

    def line(self, points: Iterable[Point], width: float, fill: Rgb) -> None:
        self.draw.line(self._scaled(points), fill, round(width * self.pixels), joint="curve")

    def polygon(self, points: tuple[Point, ...], fill: Rgb, outline: Rgb) -> None:
        self.line((*points, *points[:2]), 2 * OUTLINE, outline)
        self.draw.polygon(self._scaled(points), fill)


def draw_cell(look: Look, pixels: int) -> Image.Image:
    pen = Pen(pixels, p.DARK if look.dark else p.LIGHT)
    if look.must_capture:
        _alarm(pen)
    for step in look.steps:
        _shaft(pen, step)
    if look.victim and not look.piece:
        _victim(pen, look.victim)
    elif look.stop and not look.piece:
        pen.disc(0.29, ARROW_COLORS[look.stop])
    elif look.steps and look.dark and not look.piece:
        pen.disc(0.27, p.DARK)  # the arrow gives way to the number
    if look.piece:
        if look.stop:
            pen.disc(0.485, ARROW_COLORS[look.stop])
        (_king if look.king else _man)(pen, look.piece)
    for step in look.steps:
        if step.head:
            _head(pen, step)
    return pen.image


def label_style(look: Look) -> tuple[float, float, Rgb]:
    """The height of a cell's number, how far below the centre it sits, and its colour."""
    color = look.piece or look.victim
    if color:
        ink = p.INK if color is Color.WHITE else p.IVORY
        if not look.piece:
            return 0.34, 0, ink
        return (0.34, 0.04, ink) if look.king else (0.38, -0.03, ink)
    return 0.38, 0, p.INK if look.stop else p.LIGHT


def _counter(pen: Pen, color: Color, radius: float, y: float, depth: float, squash: float) -> None:
    """A draughtsman seen from a little above, with its face centred on `y`."""
    face, side, ring = PIECE_COLORS[color]
    edge = p.FRAME if color is Color.WHITE else ring
    for extra, lower, upper in ((OUTLINE, edge, edge), (0, side, face)):
        pen.disc(radius + extra, lower, y=y + depth, squash=squash)
        pen.disc(radius + extra, upper, y=y, squash=squash)


def _man(pen: Pen, color: Color) -> None:
    face, _, ring = PIECE_COLORS[color]
    _counter(pen, color, 0.39, -0.03, 0.065, 0.96)
    pen.disc(0.325, ring, y=-0.03, squash=0.96)
    pen.disc(0.305, face, y=-0.03, squash=0.96)


def _king(pen: Pen, color: Color) -> None:
    _counter(pen, color, 0.41, 0.1, 0.07, 0.72)
    _counter(pen, color, 0.41, -0.05, 0.07, 0.72)
    pen.polygon(CROWN, p.GOLD, p.INK)


def _victim(pen: Pen, color: Color) -> None:
    """A small piece, crossed out."""
    for flip in (1, -1):
        for width, reach, fill in ((0.17, 0.37, p.IVORY), (0.12, 0.352, p.RED)):
            pen.line(((-reach, -reach * flip), (reach, reach * flip)), width, fill)
    pen.disc(0.29, p.RED)
    pen.disc(0.245, PIECE_COLORS[color][0])


def _alarm(pen: Pen) -> None:
    """A red square with a pale border, under a piece that must capture."""
    pen.draw.rectangle((0, 0, pen.pixels, pen.pixels), p.RED)
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner = ((0.44 * x, 0.24 * y), (0.44 * x, 0.44 * y), (0.24 * x, 0.44 * y))
        pen.line(corner, 0.06, p.IVORY)


def _along(step: Step, back: float, aside: float = 0) -> Point:
    """The point `back` from the end of a step, and `aside` from its line."""
    (y0, x0), (y1, x1) = step.start, step.end
    length = math.hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    return x1 - dx * back - dy * aside, y1 - dy * back + dx * aside


def _shaft(pen: Pen, step: Step) -> None:
    length = math.dist(step.start, step.end)
    width, color = ARROW_WIDTHS[step.style], ARROW_COLORS[step.style]
    stop = 0.6 if step.head else 0
    if step.style is Style.ADVICE:
        for back in (length * dot / 7 for dot in range(8)):
            if back >= stop:
                pen.disc(width / 2 + OUTLINE, p.FRAME, *_along(step, back))
                pen.disc(width / 2, color, *_along(step, back))
    else:
        for extra, fill in ((2 * OUTLINE, p.FRAME), (0, color)):
            pen.line((_along(step, length), _along(step, stop)), width + extra, fill)


def _head(pen: Pen, step: Step) -> None:
    corners = (_along(step, 0.36), _along(step, 0.72, 0.21), _along(step, 0.72, -0.21))
    pen.polygon(corners, ARROW_COLORS[step.style], p.FRAME)
    if step.style is Style.ADVICE:
        hollow = (_along(step, 0.5), _along(step, 0.65, 0.085), _along(step, 0.65, -0.085))
        pen.polygon(hollow, p.FRAME, p.FRAME)
