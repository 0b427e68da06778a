"""The controls that open a review, and export it."""

from bot.chat.kit.taps import Tap
from bot.club.library import Source


class Review(Tap, action="review"):
    source: Source | None = None


class Annotated(Tap, action="annotated"):
    """The review as a PDN file."""

    source: Source | None = None
