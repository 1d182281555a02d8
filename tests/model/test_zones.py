from datetime import UTC, datetime

import pytest

from stortok_bot.model.zones import (
    best_guess,
    cities_with_time_of,
    named,
    offset_of,
    one_city_for_each_time,
)

WINTER = datetime(2027, 1, 13, 12, tzinfo=UTC).timestamp()
SUMMER = datetime(2027, 7, 13, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("offset", "language", "now", "zone"),
    [
        ("+01:00", "sv", WINTER, "Europe/Stockholm"),
        ("+02:00", "sv", SUMMER, "Europe/Stockholm"),
        ("+01:00", "en", SUMMER, "Europe/London"),
        ("+03:00", "ru", SUMMER, "Europe/Moscow"),
        ("-05:00", "en", WINTER, "America/New_York"),
        ("+05:30", "en", WINTER, "Asia/Kolkata"),
        ("+05:15", "en", WINTER, "+05:15"),
        ("Europe/Oslo", "en", WINTER, "Europe/Oslo"),
    ],
)
def test_an_offset_becomes_the_likeliest_city(offset, language, now, zone):
    assert named(offset, language, now) == zone


def test_cities_that_agree_today_are_told_apart_by_their_summer_time():
    assert cities_with_time_of("+01:00", "sv", WINTER) == ["Europe/Stockholm", "Africa/Lagos"]


@pytest.mark.parametrize("now", [WINTER, SUMMER])
def test_every_whole_hour_with_a_town_in_it_can_be_tapped(now):
    cities = one_city_for_each_time("en", now)
    hours = [offset_of(city, now).total_seconds() / 3600 for city in cities]
    assert hours == sorted(set(hours))
    assert set(range(-8, 14)) - {-2} <= set(hours)


def test_a_guess_goes_by_my_offset_then_by_most_friends_then_by_my_language():
    friends = ["Asia/Tokyo", "Europe/Oslo", "Europe/Oslo"]
    assert best_guess("+03:00", friends, "en", WINTER) == "Europe/Moscow"
    assert best_guess(None, friends, "en", WINTER) == "Europe/Berlin"
    assert best_guess(None, ["Africa/Algiers"], "sv", WINTER) == "Africa/Lagos"
    assert best_guess(None, [], "sv", WINTER) == "Europe/Stockholm"
    assert best_guess(None, [], "ru", WINTER) == "Europe/Moscow"
