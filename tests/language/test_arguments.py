"""The arguments of commands, after a slash or in a sentence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stortok_bot.language import read_arguments
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import DAY, HOUR, MINUTE, zone_info
from stortok_bot.model.when import When
from stortok_bot.views.arguments import in_words
from stortok_bot.views.translator import translator

NOON = 1_767_268_800  # Thursday 1 January 2026, 12:00 UTC
NAMES = {
    "new": "pace games best_of traditional hints level players computers friends start",
    "addbot": "level computers",
    "pause": "seconds until",
    "plan": "plan cards turns otherwise_take",
    "settings": "language zones pictures quiet_from quiet_to quiet_off pace traditional",
    "stats": "all_time",
    "join": "",
}


def read(command, text, language="en"):
    return read_arguments(NAMES[command].split(), text, language, NOON)


def whole(reading):
    """Its values, if nothing was left over."""
    return None if reading.not_understood else reading.values


def wrong(command, cases, seen=whole):
    """Every case that is misread, so that one run names them all."""
    found = {text: seen(read(command, text)) for text in cases}
    return {text: each for text, each in found.items() if each != cases[text]}


LENGTHS = {
    "30s": 30,
    ".5d": 12 * HOUR,
    "1/2 hour": 1800,
    "1 1/2 h": 5400,
    "¾h": 2700,
    "one and a quarter hour": 4500,
    "2 hours and ten": 7800,
    "15'": 900,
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
    cases = {text: {field: seconds} for text, seconds in LENGTHS.items()}
    assert not wrong(command, cases)


def test_a_table_is_described_in_any_order_and_language():
    cases = {
        "5 games Traditional 30s": {"pace": 30, "games": 5, "traditional": True},
        "10 минут 3 партии": {"pace": 600, "games": 3},
        "10 minutes a move": {"pace": 600},
        "best-of-3, a day per turn": {"pace": DAY, "games": 3, "best_of": True},
        "best 2 out of 3": {"games": 3, "best_of": True},
        "bo5 1v1": {"games": 5, "best_of": True, "players": 2},
        "hard 4": {"level": "hard", "players": 4},
        "10m сложный": {"pace": 600, "level": "hard"},
        "normal rules, easy bot": {"traditional": False, "level": "easy"},
        "not too hard": {"level": "easy"},
        "not the easy one": None,
        "не очень сложный": {"level": "easy"},
        "vs two hard bots": {"level": "hard", "players": 3},
        "against a bot": {"computers": 1},
        "партию на троих, минут по пять": {"players": 3, "pace": 300},
        "матч из трёх партий на двоих": {"games": 3, "players": 2},
        "först till tre, ett dygn per drag": {"games": 5, "best_of": True, "pace": DAY},
        "tradiitonal": {"traditional": True},
    }
    assert not wrong("new", cases)


def test_words_that_are_not_understood_are_named():
    cases = {
        "10m, traditional please": (),
        "hints standard 3 players": (),
        "hard - 5m": (),
        "10m Banana": ("Banana",),
        "10m 2h": ("10m", "2h"),
        "10m 5m": ("10m", "5m"),
        "easy hard": ("easy", "hard"),
        "-5m": ("-5m",),
        "2,25 games": ("2,25", "games"),
        "1,500h": ("1,500h",),
        "31 April": ("31", "April"),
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
        "until Thursday 18:00": 5 * HOUR,
        "until next Thursday 18:00": 7 * DAY + 5 * HOUR,
        "until 18 January": 16 * DAY + 19 * HOUR,
        "until half past six": 5.5 * HOUR,
        "till halv sju": 5.5 * HOUR,
        "до половины седьмого": 5.5 * HOUR,
        "until a quarter to two": 0.75 * HOUR,
        "until 3pm New York time": 8 * HOUR,
        "до 20:00 по Москве": 5 * HOUR,
        "until midnight": 11 * HOUR,
    }
    assert not wrong(
        "pause", cases, lambda a: a.values["until"].seconds_from(NOON, "Europe/Stockholm")
    )
    assert not any(read("pause", text).not_understood for text in cases)


def test_a_start_keeps_what_was_said():
    cases = {
        "friday 20:00": When(1200, weekday=4),
        "at 8": When(480, either_half=True),
        "tomorrow 19:00": When(1140, days_ahead=1),
        "tomorrow morning at 8": When(480, days_ahead=1),
        "tonight at 9": When(1260, days_ahead=0),
        "18 January 19:00": When(1140, day=18, month=1),
        "2026-01-18 19:00": When(1140, day=18, month=1, year=2026),
        "every friday 20:00": When(1200, weekday=4, weekly=True),
        "в пятницу в 20": When(1200, weekday=4),
        "по пятницам в 8 вечера": When(1200, weekday=4, weekly=True),
        "fredag kl 20": When(1200, weekday=4),
        "in two hours": When(seconds_ahead=2 * HOUR),
        "saturday": When(weekday=5),
    }
    assert not wrong("new", {text: {"start": when} for text, when in cases.items()})
    assert whole(read("new", "friday 20:00 10m 3 games")).keys() == {"start", "pace", "games"}


@pytest.mark.parametrize(("text", "language"), [("17.01", "ru"), ("3/4", "en"), ("25:00", "en")])
def test_a_time_that_can_be_read_two_ways_or_none_is_not_understood(text, language):
    assert read("new", text, language).not_understood == (text,)


def test_without_a_zone_a_day_is_24_hours_and_an_hour_is_unknown():
    assert read("pause", "until tomorrow").values["until"].seconds_from(NOON, None) == DAY
    assert read("pause", "until 8").values["until"].seconds_from(NOON, None) is None


def test_a_plan_has_a_move_and_turns():
    cases = {
        "lowest": {"plan": "lowest"},
        "plain 3": {"plan": "plain", "turns": 3},
        "lowest 4 turns": {"plan": "lowest", "turns": 4},
        "take 2": {"plan": "take", "turns": 2},
        "off": {"plan": "off"},
        "auto": {"plan": "auto"},
        "next two turns play my lowest": {"plan": "lowest", "turns": 2},
        "lägsta de tre nästa dragen": {"plan": "lowest", "turns": 3},
        "следующие два хода бери": {"plan": "take", "turns": 2},
        "младшую, козыри не трать": {"plan": "plain"},
    }
    assert not wrong("plan", cases)


def test_a_plan_may_name_several_cards():
    values = whole(read("plan", "qh 9s, otherwise take 3"))
    assert [name.card for name in values["cards"]] == ["QH", "9S"]
    assert (values["turns"], values["otherwise_take"]) == (3, True)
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
        "Tokyotid": ("Asia/Tokyo",),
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
    assert not wrong("settings", cases, lambda a: (whole(a) or {}).get("zones", ()))
    assert {"America/New_York", "America/Denver"} < set(read("settings", "USA").values["zones"])


def test_quiet_hours_are_read_with_or_without_a_zone():
    cases = {
        "11-7": {"quiet_from": 23 * 60, "quiet_to": 7 * 60},
        "23-8": {"quiet_from": 23 * 60, "quiet_to": 8 * 60},
        "22:30–7": {"quiet_from": 22 * 60 + 30, "quiet_to": 7 * 60},
        "10pm-7am": {"quiet_from": 22 * 60, "quiet_to": 7 * 60},
        "10 - 7am": {"quiet_from": 22 * 60, "quiet_to": 7 * 60},
        "с 11 вечера до 8 утра": {"quiet_from": 23 * 60, "quiet_to": 8 * 60},
        "från midnatt till sex": {"quiet_from": 0, "quiet_to": 6 * 60},
        "8-22": {"quiet_from": 8 * 60, "quiet_to": 22 * 60},
        "after 10": {"quiet_from": 22 * 60},
        "off": {"quiet_off": True},
        "Stockholm 22:30-7": {"zones": ("Europe/Stockholm",), "quiet_from": 1350, "quiet_to": 420},
        "UTC-3 23-7": {"zones": ("-03:00",), "quiet_from": 23 * 60, "quiet_to": 7 * 60},
        "+3 23-7": {"zones": ("+03:00",), "quiet_from": 23 * 60, "quiet_to": 7 * 60},
        "Oslo off": {"zones": ("Europe/Oslo",), "quiet_off": True},
    }
    assert not wrong("settings", cases)


def test_a_language_and_pictures_can_be_chosen():
    cases = {
        "sv": {"language": "sv"},
        "Русский": {"language": "ru"},
        "Swedish": {"language": "sv"},
        "на английском, без картинок": {"language": "en", "pictures": False},
        "no pictures": {"pictures": False},
        "pictures instead of text": {"pictures": True},
        "bilder av": {"pictures": False},
    }
    assert not wrong("settings", cases)


def test_a_text_that_is_too_long_is_refused_whole():
    arguments = read("new", "10m " * 100_000)
    assert not arguments.values
    assert len(arguments.not_understood[0]) < 100


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("new", "10m best of 3 traditional hard 4 players no hints with friends"),
        ("new", "5 games standard hints 2 bots every friday 20:00"),
        ("new", "18 January at 8 New York time"),
        ("new", "in 90 minutes"),
        ("pause", "until tomorrow"),
        ("pause", "until the 3rd 19:00"),
        ("pause", "2 days"),
        ("plan", "qh or 9s otherwise take 2"),
        ("plan", "my lowest heart except the six"),
        *(("plan", kind) for kind in ("lowest", "plain 3", "take", "auto", "off")),
        ("settings", "Tokyo 23-7 no pictures Swedish"),
        ("settings", "UTC+3 after 22:00"),
        ("settings", "off"),
        ("stats", "all"),
    ],
)
def test_what_the_bot_says_that_it_read_reads_the_same(command, text, language):
    values = whole(read(command, text))
    said = in_words(translator(language), values)
    assert values and whole(read(command, said, language)) == values, said


PIECES = "0 7 24 25:61 9.5 1,5 - + : h m pm utc мск half a an until games off qh ٣ ² ½ # ~ İ"


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(["new", "addbot", "pause", "plan", "settings"]),
    st.text() | st.lists(st.sampled_from([*PIECES.split(), *"     "])).map("".join),
    st.integers(0, 2 * DAY),
)
def test_any_text_is_read_and_any_zone_can_be_used(command, text, now):
    values = read_arguments(NAMES[command].split(), text, "en", now).values
    in_words(translator("en"), values)
    assert all(map(zone_info, values.get("zones", ())))
    assert "until" not in values or values["until"].seconds_from(now, "Asia/Tokyo") >= 0
