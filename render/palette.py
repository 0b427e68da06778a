"""The colours, and the one palette that every tile and GIF frame shares."""

from functools import cache
from itertools import combinations

from PIL import Image

Rgb = tuple[int, int, int]

LIGHT = (240, 224, 192)
DARK = (144, 100, 68)
FRAME = (68, 44, 32)
IVORY = (252, 248, 236)
IVORY_SIDE = (200, 184, 156)
EBONY = (48, 44, 48)
EBONY_RING = (104, 100, 108)
INK = (16, 12, 12)
GOLD = (252, 196, 48)
RED = (216, 40, 36)
BLUE = (132, 212, 252)
GREEN = (112, 232, 140)

COLORS = (LIGHT, DARK, FRAME, IVORY, IVORY_SIDE, EBONY, EBONY_RING, INK, GOLD, RED, BLUE, GREEN)


@cache
def palette() -> Image.Image:
    """The shared palette: each colour, and three blends of each pair for anti-aliased edges."""
    blends = [
        tuple((a * quarter + b * (4 - quarter)) // 4 for a, b in zip(one, other, strict=True))
        for one, other in combinations(COLORS, 2)
        for quarter in (1, 2, 3)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for color in (*COLORS, *blends) for channel in color])
    return image


def indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=palette(), dither=Image.Dither.NONE)
