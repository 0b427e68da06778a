"""The board picture. Cells are drawn large once, shrunk and kept, so a picture is only pasted."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from engine import Color, Game
from render import palette
from render.png import Strip, png, strip
from render.scene import Look, Scene
from render.shapes import draw_cell, label_style

BOARD_PIXELS = 720  # divides by 8, 10 and 12
BORDER = 8
SIDE = BOARD_PIXELS + 2 * BORDER
SUPERSAMPLING = 4


@cache
def font(pixels: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(pixels)


def write_label(cell: Image.Image, look: Look, label: str) -> None:
    height, drop, color = label_style(look)
    pixels = cell.width
    size = round(height * pixels * (0.8 if len(label) > 2 else 1))
    centre = (pixels / 2, pixels * (0.5 + drop))
    # The built-in font has no bold face: a thin stroke stands in for one.
    ImageDraw.Draw(cell).text(centre, label, color, font(size), "mm", stroke_width=size / 45)


@lru_cache(maxsize=512)
def _artwork(look: Look, pixels: int) -> Image.Image:
    return draw_cell(look, pixels * SUPERSAMPLING).reduce(SUPERSAMPLING)


@lru_cache(maxsize=2048)
def tile(look: Look, label: str, pixels: int) -> Image.Image:
    cell = _artwork(look, pixels).copy()
    write_label(cell, look, label)
    return palette.indexed(cell)


@cache
def _blank() -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE), palette.FRAME)
    image.paste(palette.LIGHT, (BORDER, BORDER, SIDE - BORDER, SIDE - BORDER))
    return palette.indexed(image)


def draw(scene: Scene) -> Image.Image:
    pixels = BOARD_PIXELS // scene.variant.board.size
    image = _blank().copy()
    for (row, col), look, label in scene.cells():
        image.paste(tile(look, label, pixels), (BORDER + col * pixels, BORDER + row * pixels))
    return image


@cache
def _frame() -> tuple[bytes, Strip]:
    """The palette, and the border above and below the board."""
    return bytes(_blank().getpalette() or ()), strip(_blank().crop((0, 0, SIDE, BORDER)))


@lru_cache(maxsize=2048)
def _row(cells: tuple[tuple[int, Look, str], ...], pixels: int) -> Strip:
    image = _blank().crop((0, BORDER, SIDE, BORDER + pixels))
    for col, look, label in cells:
        image.paste(tile(look, label, pixels), (BORDER + col * pixels, 0))
    return strip(image)


def scene_png(scene: Scene) -> bytes:
    """The picture that `draw` gives. Most of its rows were in an earlier one, and are reused."""
    size = scene.variant.board.size
    rows: list[list[tuple[int, Look, str]]] = [[] for _ in range(size)]
    for (row, col), look, label in scene.cells():
        rows[row].append((col, look, label))
    colors, border = _frame()
    return png(colors, [border, *(_row(tuple(row), BOARD_PIXELS // size) for row in rows), border])


def board_png(game: Game, *, bottom: Color = Color.WHITE) -> bytes:
    """The position with its last move and the pieces that must capture, as a PNG."""
    return scene_png(Scene.of(game, Color(bottom)))
