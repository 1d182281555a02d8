"""The words after /new, and time zones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules import TRADITIONAL
from stortok_bot.model.clock import DAY, HOUR, zone_info
from stortok_bot.model.options import Options
from stortok_bot.service.commands.base.context import Declined
from stortok_bot.service.commands.base.options import parse_wish
from stortok_bot.service.commands.base.zones import parse_zone


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("", Options(12 * HOUR)),
        ("10s", Options(10)),
        ("7D", Options(7 * DAY)),
        ("1,5 h", Options(5400)),
        ("5 games Traditional 30s", Options(30, TRADITIONAL, games=5)),
        ("10 минут 3 партии", Options(600, games=3)),
    ],
)
def test_words_come_in_any_order_and_language(words, options):
    assert parse_wish(words, solo=False).options == options


@pytest.mark.parametrize("words", ["9s", "8d", "0 games", "2.5 games", "5", "hard", "-5m"])
def test_other_words_are_declined(words):
    with pytest.raises(Declined):
        parse_wish(words, solo=False)


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        ("new york", "America/New_York"),
        ("Москва", "Europe/Moscow"),
        ("Europe/Stockholm", "Europe/Stockholm"),
        ("UTC−3", "-03:00"),
        ("+5:45", "+05:45"),
        ("17:31", "+05:30"),
        ("04:00", "-08:00"),
        ("+15", None),
        ("../etc", None),
    ],
)
def test_a_zone_is_a_city_an_offset_or_the_time_now(words, zone):
    assert parse_zone(words, now=12 * HOUR) == zone


@given(st.text() | st.from_regex(r"[+-]?[0-9]{1,2}(:[0-9]{2})?"), st.integers(0, 2 * DAY))
def test_any_zone_that_is_read_can_be_used(words, now):
    zone = parse_zone(words, now)
    assert zone is None or zone_info(zone)
