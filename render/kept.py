"""A cache of small images. They are mostly flat colour, and take far less room deflated."""

import zlib
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps

from PIL import Image

Drawing = Callable[..., Image.Image]


def kept(most: int) -> Callable[[Drawing], Drawing]:
    """Make a decorator that caches up to `most` of a function's images.

    Each call gives an image of its own, to draw on. A palette is not kept.
    """

    def keeping(draw: Drawing) -> Drawing:
        @lru_cache(most)
        def packed(*key: Hashable) -> tuple[str, tuple[int, int], bytes]:
            image = draw(*key)
            return image.mode, image.size, zlib.compress(image.tobytes(), 1)

        @wraps(draw)
        def unpacked(*key: Hashable) -> Image.Image:
            mode, size, deflated = packed(*key)
            return Image.frombytes(mode, size, zlib.decompress(deflated))

        return unpacked

    return keeping
