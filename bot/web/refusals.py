"""Any failure, as a frame that says why."""

from bot.club.common import as_refusal
from bot.locales import Words
from bot.web.positions import Json, plain

ON_THE_PAGE = {"old-board": "game-moved-on", "abort-too-late": "game-moved-on"}
PASSING = ("web-full", "slow-down")  # after these, a page tries again by itself


def refusal(words: Words, error: Exception, *, closing: bool = False) -> Json:
    """Make the frame for a failure. After a `final` one, connecting again is useless."""
    why = as_refusal(error)
    text = plain(words(ON_THE_PAGE.get(why.key, why.key), **why.facts))
    final = closing and why.key not in PASSING
    return {"type": "refused", "reason": why.key, "text": text, "final": final}
