"""Any failure, as a frame that says why."""

import logging

from bot.club.common import Refusal
from bot.locales import Words
from bot.runtime.throttle import TooSoon
from bot.web import frames
from bot.web.connection import Flooding
from bot.web.positions import Json, plain
from data.sql import StoreError

log = logging.getLogger(__name__)

ON_THE_PAGE = {"old-board": "game-moved-on", "abort-too-late": "game-moved-on"}
PASSING = ("web-full", "slow-down")  # after these, a page tries again by itself


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case TooSoon():
            return Refusal(error.key, seconds=error.seconds)
        case Flooding():
            return Refusal("slow-down", seconds=1)
        case frames.Malformed():
            return Refusal("frame-malformed")
        case StoreError():
            log.warning("The database refused a request: %s", error)
            return Refusal("not-saved")
    log.error("Unexpected fault", exc_info=error)
    return Refusal("apology")


def refusal(words: Words, error: Exception, *, closing: bool = False) -> Json:
    """After a final one, connecting again is useless."""
    why = _as_refusal(error)
    text = plain(words(ON_THE_PAGE.get(why.key, why.key), **why.facts))
    final = closing and why.key not in PASSING
    return {"type": "refused", "reason": why.key, "text": text, "final": final}
