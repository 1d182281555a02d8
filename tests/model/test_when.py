from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from stortok_bot.model.when import When

HOME = "Europe/Stockholm"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(HOME)).timestamp()


FRIDAY_AFTERNOON = at("2027-03-26 15:00")  # clocks go forward on the Sunday


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        (When(20 * 60), ["2027-03-26 20:00"]),
        (When(9 * 60), ["2027-03-27 09:00"]),
        (When(8 * 60, either_half=True), ["2027-03-26 20:00", "2027-03-27 08:00"]),
        (When(20 * 60, weekday=4), ["2027-03-26 20:00"]),
        (When(14 * 60, weekday=4), ["2027-04-02 14:00"]),
        (When(days_ahead=2), ["2027-03-28 08:00"]),
        (When(19 * 60, day=18, month=1), ["2028-01-18 19:00"]),
        (When(15 * 60, zone="America/New_York"), ["2027-03-26 20:00"]),
        (When(seconds_ahead=3600), ["2027-03-26 16:00"]),
        (When(14 * 60, days_ahead=0), []),
        (When(day=31, month=4), []),
    ],
)
def test_a_time_means_its_next_coming(when, expected):
    assert when.moments(FRIDAY_AFTERNOON, HOME) == tuple(map(at, expected))


def test_a_time_of_day_cannot_be_told_without_a_zone():
    assert When(20 * 60).moments(FRIDAY_AFTERNOON, None) == ()
    assert When(20 * 60, zone=HOME).moments(FRIDAY_AFTERNOON, None) == (at("2027-03-26 20:00"),)
