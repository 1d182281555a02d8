"""The arguments of commands, after a slash or in a sentence."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stortok_bot.language.commands.arguments import Arguments, read_arguments
from stortok_bot.model.clock import DAY, HOUR, MINUTE, zone_info

NOON = 1_767_268_800  # Thursday 1 January 2026, 12:00 UTC
REQUESTS = Path(__file__).parent.parent / "data" / "requests.jsonl"


def read(command, text, language="en"):
    return read_arguments(command, text, language, NOON)


def wrong(command, cases, seen):
    """Every case that is misread, so that one run names them all."""
    found = {text: seen(read(command, text)) for text in cases}
    return {text: each for text, each in found.items() if each != cases[text]}


def test_the_sample_requests_give_exactly_their_arguments():
    for line in map(json.loads, REQUESTS.read_text(encoding="utf-8").splitlines()):
        if line["command"]:
            assert read(line["command"], line["text"], line["lang"]).to_json() == line["args"], line


LENGTHS = {
    "30s": 30,
    "7D": 7 * DAY,
    "1,5 h": 5400,
    "1h 30m": 5400,
    "1h30m": 5400,
    "1h30": 5400,
    "1 hour and 15 minutes": 4500,
    "2 d 12 h": 60 * HOUR,
    "10 мин.": 600,
    "１０ｍ": 600,
    "10\u00a0min": 600,
    "10-minute": 600,
    "twenty-five minutes": 25 * MINUTE,
    "forty five seconds": 45,
    "half an hour": 1800,
    "half a minute": 30,
    "an hour and a half": 5400,
    "two and a half hours": 9000,
    "a quarter of an hour": 900,
    "three quarters of an hour": 2700,
    "a couple of days": 2 * DAY,
    "a week": 7 * DAY,
    "полтора часа": 5400,
    "полторы минуты": 90,
    "два с половиной часа": 9000,
    "двадцать пять минут": 25 * MINUTE,
    "час 30 минут": 5400,
    "1 ч 30 мин": 5400,
    "минут десять": 600,
    "часа на два": 2 * HOUR,
    "четверть часа": 900,
    "полчаса": 1800,
    "30 с": 30,
    "двое суток": 2 * DAY,
    "один день": DAY,
    "en kvart": 900,
    "tre kvart": 2700,
    "en halvtimme": 1800,
    "en och en halv timme": 5400,
    "ett halvt dygn": 12 * HOUR,
    "tjugofyra timmar": DAY,
    "2 t": 2 * HOUR,
}


@pytest.mark.parametrize(("command", "field"), [("new", "pace"), ("pause", "seconds")])
def test_a_length_of_time_is_the_same_for_every_command(command, field):
    cases = {text: Arguments(**{field: seconds}) for text, seconds in LENGTHS.items()}
    assert not wrong(command, cases, lambda arguments: arguments)


def test_a_table_is_described_in_any_order_and_language():
    cases = {
        "5 games Traditional 30s": {"pace": 30, "games": 5, "traditional": True},
        "10 минут 3 партии": {"pace": 600, "games": 3},
        "10 minutes a move": {"pace": 600},
        "best-of-3, a day per turn": {"pace": DAY, "games": 3},
        "best 2 out of 3": {"games": 3},
        "bo5 1v1": {"games": 5, "players": 2},
        "hard 4": {"level": "hard", "players": 4},
        "medium": {"level": "normal"},
        "сложный": {"level": "hard"},
        "normal rules, easy bot": {"level": "easy"},
        "not the hard one, the easy one": {"level": "easy"},
        "not easy, hard": {"level": "hard"},
        "not hard, normal": {"level": "normal"},
        "not too hard": {"level": "easy"},
        "not the easy one": {},
        "не с лёгким, а со сложным": {"level": "hard"},
        "не очень сложный": {"level": "easy"},
        "i stället för en svår, en lätt": {"level": "easy"},
        "vs two hard bots": {"level": "hard", "players": 3},
        "I have 20 minutes, so 30 seconds a move": {"pace": 30},
        "start a second game": {},
        "на 4 с ботами": {"players": 4},
        "партию на троих, минут по пять": {"players": 3, "pace": 300},
        "матч из трёх партий на двоих": {"games": 3, "players": 2},
        "först till tre, ett dygn per drag": {"games": 5, "pace": DAY},
        "ett parti för tre spelare, inte traditionellt": {"players": 3},
    }
    assert not wrong("new", cases, Arguments.to_json)


def test_words_that_are_not_understood_are_named():
    cases = {
        "10m, traditional please": (),
        "hints standard 3 players": (),
        "hard - 5m": (),
        "10m Banana": ("Banana",),
        "10m 2h": ("2h",),
        "10m 5m": ("5m",),
        "easy hard": ("hard",),
        "-5m": ("-5m",),
        "2.5 games": ("2.5", "games"),
    }
    assert not wrong("new", cases, lambda arguments: arguments.not_understood)
    assert read("pause", "until the cows come home").not_understood[-1] == "home"
    assert read("join", "later").not_understood == ("later",)


def test_a_pause_may_last_until_a_moment():
    cases = {  # it is 13:00 on Thursday in Stockholm
        "until tomorrow": 19 * HOUR,
        "до завтра": 19 * HOUR,
        "till imorgon kväll": 30 * HOUR,
        "until 8": 7 * HOUR,
        "until 9am": 20 * HOUR,
        "till kl 19": 6 * HOUR,
        "до 5 часов": 4 * HOUR,
        "tomorrow 9:30": 20.5 * HOUR,
        "until Monday": 3 * DAY + 19 * HOUR,
    }
    assert not wrong("pause", cases, lambda a: a.until.seconds_from(NOON, "Europe/Stockholm"))
    assert not any(read("pause", text).not_understood for text in cases)


def test_a_time_that_is_only_mentioned_ends_no_pause():
    for text in ("good morning, pause please", "a break for lunch", "my bus goes at 9:30"):
        assert read("pause", text).is_empty


def test_without_a_zone_a_day_is_24_hours_and_an_hour_is_unknown():
    assert read("pause", "until tomorrow").until.seconds_from(NOON, None) == DAY
    assert read("pause", "until 8").until.seconds_from(NOON, None) is None


def test_a_plan_has_a_move_and_turns():
    cases = {
        "lowest": {"move": "lowest"},
        "lowest 7": {"move": "lowest", "turns": 7},
        "plain 3": {"move": "plain", "turns": 3},
        "Q♥ 9♠ 2": {"move": "QH", "turns": 2},
        "plan lowest 4 turns": {"move": "lowest", "turns": 4},
        "take 2": {"move": "take", "turns": 2},
        "off": {"move": "off"},
        "next two turns play my lowest": {"move": "lowest", "turns": 2},
        "lowest for three turns, but no trumps": {"move": "plain", "turns": 3},
        "play the 7 of hearts next turn": {"move": "7H"},
        "as soon as he takes, the king of clubs": {"move": "KC"},
        "instead of the queen of spades play the 9 of clubs": {"move": "9C"},
        "cancel the queen and just take": {"move": "take"},
        "lägg hjärter 7 nästa gång": {"move": "7H"},
        "lägsta de tre nästa dragen": {"move": "lowest", "turns": 3},
        "следующие два хода бери": {"move": "take", "turns": 2},
        "младшую, козыри не трать": {"move": "plain"},
    }
    assert not wrong("plan", cases, Arguments.to_json)


def test_a_plan_may_name_several_cards():
    arguments = read("plan", "qh 9s 3")
    assert [name.card for name in arguments.cards] == ["QH", "9S"]
    assert (arguments.turns, arguments.not_understood) == (3, ())
    assert read("plan", "qh banana").not_understood == ("banana",)


def test_a_zone_is_a_place_an_offset_or_the_time_now():
    cases = {
        "new york": ("America/New_York",),
        "America/New_York": ("America/New_York",),
        "Europe/Stockholm": ("Europe/Stockholm",),
        "Sweden": ("Europe/Stockholm",),
        "Stockholm, Sweden": ("Europe/Stockholm",),
        "Chicago, USA": ("America/Chicago",),
        "Germany": ("Europe/Berlin",),
        "Kolkata": ("Asia/Kolkata",),
        "São Paulo": ("America/Sao_Paulo",),
        "Москва": ("Europe/Moscow",),
        "я в Риге": ("Europe/Riga",),
        "в Нью-Йорке": ("America/New_York",),
        "по лондонскому времени": ("Europe/London",),
        "jag kör Tokyotid": ("Asia/Tokyo",),
        "moved from London to Paris": ("Europe/Paris",),
        "London or Tokyo": ("Europe/London", "Asia/Tokyo"),
        "CET": ("Europe/Berlin",),
        "EST": ("America/New_York",),
        "CST": ("America/Chicago", "Asia/Shanghai"),
        "UTC": ("+00:00",),
        "UTC−3": ("-03:00",),
        "GMT + 2": ("+02:00",),
        "мск+2": ("+05:00",),
        "+5:45": ("+05:45",),
        "+0530": ("+05:30",),
        "17:31": ("+05:30",),
        "04:00": ("-08:00",),
        "2:30 pm": ("+02:30",),
        "it's 3 p.m. here": ("+03:00",),
        "6": ("-06:00", "+06:00"),
        "West": (),
        "7♥": (),
        "+15": (),
        "../etc": (),
        "don't wake me at 3am": (),
        "переведи на испанский": (),
    }
    assert not wrong("settings", cases, lambda arguments: arguments.zones)
    assert {"America/New_York", "America/Denver"} < set(read("settings", "USA").zones)


def test_quiet_hours_are_read_with_or_without_a_zone():
    cases = {
        "23-8": Arguments(quiet_from=23 * 60, quiet_to=8 * 60),
        "22:30–7": Arguments(quiet_from=22 * 60 + 30, quiet_to=7 * 60),
        "10pm-7am": Arguments(quiet_from=22 * 60, quiet_to=7 * 60),
        "10 - 7am": Arguments(quiet_from=22 * 60, quiet_to=7 * 60),
        "с 11 вечера до 8 утра": Arguments(quiet_from=23 * 60, quiet_to=8 * 60),
        "från midnatt till sex": Arguments(quiet_from=0, quiet_to=6 * 60),
        "8-22": Arguments(quiet_from=8 * 60, quiet_to=22 * 60),
        "after 10": Arguments(quiet_from=22 * 60),
        "off": Arguments(quiet_off=True),
        "Stockholm 22:30-7": Arguments(zones=("Europe/Stockholm",), quiet_from=1350, quiet_to=420),
        "UTC-3 23-7": Arguments(zones=("-03:00",), quiet_from=23 * 60, quiet_to=7 * 60),
        "+3 23-7": Arguments(zones=("+03:00",), quiet_from=23 * 60, quiet_to=7 * 60),
        "Oslo off": Arguments(zones=("Europe/Oslo",), quiet_off=True),
    }
    assert not wrong("settings", cases, lambda arguments: arguments)


def test_a_language_and_pictures_can_be_chosen():
    cases = {
        "sv": {"language": "sv"},
        "Русский": {"language": "ru"},
        "speak Swedish": {"language": "sv"},
        "switch from English to Russian": {"language": "ru"},
        "на английском, без картинок": {"language": "en", "pictures": False},
        "no pictures": {"pictures": False},
        "pictures instead of text": {"pictures": True},
        "I'd rather see the table as an image": {"pictures": True},
        "bilder av": {"pictures": False},
        "ställ in svensk tid": {"zone": "Europe/Stockholm"},
        "utc+2": {"zone": "Etc/GMT-2"},
    }
    assert not wrong("settings", cases, Arguments.to_json)


def test_a_text_that_is_too_long_is_refused_whole():
    arguments = read("new", "10m " * 100_000)
    assert arguments.is_empty
    assert len(arguments.not_understood[0]) < 100


PIECES = "0 7 24 25:61 9.5 1,5 - + : h m pm utc мск half a an until games off qh ٣ ² ½ # ~ İ"


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(["new", "addbot", "pause", "plan", "settings"]),
    st.text() | st.lists(st.sampled_from([*PIECES.split(), *"     "])).map("".join),
    st.integers(0, 2 * DAY),
)
def test_any_text_is_read_and_any_zone_can_be_used(command, text, now):
    arguments = read_arguments(command, text, "en", now)
    json.dumps(arguments.to_json())
    assert all(map(zone_info, arguments.zones))
    assert arguments.until is None or arguments.until.seconds_from(now, "Asia/Tokyo") > 0
