from datetime import datetime

import pytest

from bot.club.common import Refusal
from bot.club.tournaments.start_time import read

NOW = datetime.fromisoformat("2027-01-30 18:00Z").timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("in 30 min", "01-30 18:30"),
        ("30m", "01-30 18:30"),
        ("Dans 1h30", "01-30 19:30"),
        ("+2h", "01-30 20:00"),
        ("2 hours", "01-30 20:00"),
        ("dans\u00a02 jours", "02-01 18:00"),
        ("1d 2h", "01-31 20:00"),
        ("20:30 UTC", "01-30 20:30"),
        ("17:00 GMT", "01-31 17:00"),
        ("20h30 Paris", "01-30 19:30"),
        ("demain à 20h Europe/Paris", "01-31 19:00"),
        ("tomorrow 8pm New York", "02-01 01:00"),
        ("2027-04-01 20:30 paris", "04-01 18:30"),
        ("2027-02-01T09:00:00+05:30", "02-01 03:30"),
        ("20h30 Montréal", "01-31 01:30"),
        ("20 heures Genève", "01-30 19:00"),
        ("8pm PST", "01-31 04:00"),
        ("2027-04-01 8pm EST", "04-02 00:00"),
        ("21:00 UTC-3", "01-31 00:00"),
        (f"<t:{int(NOW) + 60}:F>", "01-30 18:01"),
    ],
)
def test_a_start_as_people_type_it(typed, meant):
    assert read(typed, NOW) == datetime.fromisoformat(f"2027-{meant}Z").timestamp()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20:30", "no-zone"),
        ("8pm", "no-zone"),
        ("20h", "hour-or-delay"),
        ("20h30", "hour-or-delay"),
        ("25:00 UTC", "unreadable"),
        ("20:00 Atlantis", "unreadable"),
        ("02/03 20:00 UTC", "unreadable"),
        ("2027-01-01 20:00 UTC", "out-of-range"),
        ("in 400 days", "out-of-range"),
    ],
)
def test_a_start_that_is_unclear_names_the_cause(typed, cause):
    with pytest.raises(Refusal, match=f"start-{cause}"):
        read(typed, NOW)
