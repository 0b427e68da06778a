"""A palette PNG, joined from strips that are deflated apart, so that each can be kept and reused.

Pillow can only deflate a whole picture, and ISA-L does it ten times faster, to the same size.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

try:
    from isal import isal_zlib as zlib
except ImportError:  # it is not built for every machine
    import zlib  # type: ignore[no-redef]

SIGNATURE = b"\x89PNG\r\n\x1a\n"
INDEXED_COLOR = 3
ZLIB_HEADER, LAST_BLOCK = b"\x78\x01", b"\x03\x00"  # RFC 1950, and an empty block of RFC 1951
ADLER_BASE = 65521


class Strip(NamedTuple):
    width: int
    height: int
    deflated: bytes
    adler: int


def strip(scanlines: Image.Image) -> Strip:
    """Deflate some rows of a picture. The image's first column holds each line's filter type."""
    rows = scanlines.tobytes()
    deflater = zlib.compressobj(2, wbits=-zlib.MAX_WBITS)
    # This flush ends on a byte without ending the stream, so that any strip may follow.
    deflated = deflater.compress(rows) + deflater.flush(zlib.Z_FULL_FLUSH)
    return Strip(scanlines.width - 1, scanlines.height, deflated, zlib.adler32(rows))


def _adler(strips: Sequence[Strip]) -> bytes:
    """The checksum of all the rows, from each strip's own."""
    low, high = 1, 0
    for width, height, _, adler in strips:
        high += (adler >> 16) + (width + 1) * height * (low - 1)
        low += (adler & 0xFFFF) - 1
    return struct.pack(">HH", high % ADLER_BASE, low % ADLER_BASE)


def _chunk(kind: bytes, body: bytes) -> bytes:
    named = kind + body
    return struct.pack(">I", len(body)) + named + struct.pack(">I", zlib.crc32(named))


def png(palette: bytes, strips: Sequence[Strip]) -> bytes:
    size = (strips[0].width, sum(each.height for each in strips))
    stream = (ZLIB_HEADER, *(each.deflated for each in strips), LAST_BLOCK, _adler(strips))
    return b"".join(
        (
            SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, INDEXED_COLOR, 0, 0, 0)),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", b"".join(stream)),
            _chunk(b"IEND", b""),
        )
    )
