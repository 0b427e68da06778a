"""A start time, as people type it. Discord does not tell the bot anybody's time zone."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.club.common import DAY, HOUR, MINUTE, Refusal

FURTHEST_DAYS = 90
UNITS = {"d": DAY, "j": DAY, "h": HOUR, "m": MINUTE}
SPAN = re.compile(
    r"(\d{1,5}) ?(d(?:ays?)?|j(?:ours?)?|h(?:ours?|eures?|rs?)?|m(?:in|inutes?|ins|n)?) ?"
)
DELAY = re.compile(rf"(?P<said>in |dans |\+ ?)?(?P<spans>(?:{SPAN.pattern})+)(?P<minutes>\d\d)?")
STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
MOMENT = re.compile(
    r"(?:(?P<day>\d{4}-\d\d?-\d\d?|today|tomorrow|aujourd['’]hui|demain)[ t,]+)?(?:at |à )?"
    r"(?P<hour>\d\d?)(?: ?(?:heures?|[:h.]) ?(?P<minute>\d\d)?(?::\d\d)?)?"
    r" ?(?P<half>[ap]m\b)? ?(?P<zone>.*)"
)
OFFSET = re.compile(r"(?:utc|gmt|z)? ?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?")
# Whoever writes EST in July means the time in New York.
ALIASES = {
    "America/New_York": "et est edt", "America/Chicago": "ct cst cdt",
    "America/Denver": "mt mst mdt", "America/Los_Angeles": "pt pst pdt",
    "America/Toronto": "montreal quebec ottawa", "Europe/London": "bst uk londres",
    "Europe/Paris": "cet cest france", "Europe/Brussels": "bruxelles belgique",
    "Europe/Zurich": "geneve geneva suisse",
}  # fmt: skip


def read(text: str, now: float) -> float:
    typed = " ".join(text.casefold().split())
    try:
        when = _stamp(typed) or _after_delay(typed, now) or _moment(typed, now)
    except (ValueError, OverflowError):
        raise Refusal("start-unreadable") from None
    if not now < when <= now + FURTHEST_DAYS * DAY:
        raise Refusal("start-out-of-range", days=FURTHEST_DAYS)
    return when


def _stamp(typed: str) -> float | None:
    return int(found[1]) if (found := STAMP.fullmatch(typed)) else None


def _after_delay(typed: str, now: float) -> float | None:
    if not (found := DELAY.fullmatch(typed)):
        return None
    spans = SPAN.findall(found["spans"])
    if not found["said"] and [unit for _, unit in spans] == ["h"]:
        raise Refusal("start-hour-or-delay")  # in French, 20h is eight in the evening
    seconds = sum(int(count) * UNITS[unit[0]] for count, unit in spans)
    return now + seconds + int(found["minutes"] or 0) * MINUTE


def _moment(typed: str, now: float) -> float:
    if not (found := MOMENT.fullmatch(typed)):
        raise ValueError(typed)
    hour, day = int(found["hour"]), found["day"]
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "pm" else 0)
    clock = time(hour, int(found["minute"] or 0), tzinfo=_zone(found["zone"]))
    today = datetime.fromtimestamp(now, clock.tzinfo).date()
    if day and day[0].isdigit():
        return datetime.combine(date(*map(int, day.split("-"))), clock).timestamp()
    passed = not day and datetime.combine(today, clock).timestamp() <= now
    ahead = timedelta(days=passed or day in ("tomorrow", "demain"))
    return datetime.combine(today + ahead, clock).timestamp()


@cache
def _zones() -> dict[str, str]:
    """Index the time zones by full name, and by city."""
    names = sorted(available_timezones(), reverse=True)
    found = {name.rpartition("/")[2]: name for name in names} | {name: name for name in names}
    found = {key.casefold(): name for key, name in found.items()}
    found |= {alias: name for name, aliases in ALIASES.items() for alias in aliases.split()}
    return {key.replace("_", " "): name for key, name in found.items()}


def _zone(typed: str) -> tzinfo:
    if not typed:
        raise Refusal("start-no-zone")
    if found := OFFSET.fullmatch(typed):
        offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
        return timezone(-offset if found["sign"] == "-" else offset) if offset else UTC
    unaccented = unicodedata.normalize("NFKD", typed).encode("ascii", "ignore").decode()
    if not (name := _zones().get(unaccented.replace("_", " "))):
        raise ValueError(typed)
    return ZoneInfo(name)
