"""Text from files, in the encodings that players and editors really save."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251", "cp866"]


def decode(data: bytes) -> str | None:
    """A file's text, with its line ends made plain; None if it is not text."""
    found = from_bytes(data, cp_isolation=ENCODINGS).best()
    if found is None:
        return None
    return str(found).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
