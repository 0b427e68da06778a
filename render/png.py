"""Palette images as PNG. ISA-L deflates a board ten times faster than Pillow, to the same size."""

import struct

from isal import isal_zlib
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
INDEXED_COLOR = 3


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )


def png(image: Image.Image) -> bytes:
    # Each row starts with its filter type. Cropping past the left edge adds that 0, "no filter".
    rows = image.crop((-1, 0, *image.size)).tobytes()
    return b"".join(
        (
            SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", *image.size, 8, INDEXED_COLOR, 0, 0, 0)),
            _chunk(b"PLTE", bytes(image.getpalette() or ())),
            _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
            _chunk(b"IEND", b""),
        )
    )
