"""A name is only ever text, and no two players look alike."""

import pytest

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.board import Phase
from stortok_bot.sandbox.markup import parse_html, parse_plain
from stortok_bot.views.board import BoardView, Mention
from stortok_bot.views.leaving import CancelAsked
from stortok_bot.views.lobby import SEATED_IN
from stortok_bot.views.memory import Memory
from stortok_bot.views.names import seat_names
from stortok_bot.views.notice import NoticeView
from stortok_bot.views.options import BadLevel
from stortok_bot.views.result import GameResult
from stortok_bot.views.stats import Standing, Standings
from stortok_bot.views.translator import translator
from tests.views import samples
from tests.views.samples import popup, render


def parsed(snapshot, language="en"):
    return parse_html(render(snapshot, language, pictures=False).html, lambda id_: {"id": id_})


def showing(name):
    """A snapshot for each place where a name or a title stands."""
    state, named = samples.dealt(31), {"seats": samples.seats([name] * 5), "title": name}
    table = samples.board(state, **named)
    return [
        BoardView(table),
        BoardView(samples.board(phase=Phase.LOBBY, **named)),
        samples.hand(state, table),
        GameResult(samples.board(samples.dealt(turn=None, loser=0), phase=Phase.FINISHED, **named)),
        Mention(table, 0, 1),
        Memory(table, 0),
        Standings((Standing(name, 1, 1, 0.5, -1, 0),), 1),
        NoticeView(SEATED_IN, board=samples.board(**named)),
        NoticeView(CancelAsked(0), board=samples.board(**named)),
        NoticeView(BadLevel(name)),
    ]


def shown_apart(names, language="en"):
    return seat_names(translator(language), samples.board(seats=samples.seats(names)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_markup_in_a_name_is_shown_as_typed(language):
    harmless = "x" * len(samples.MARKUP)
    for hostile, calm in zip(showing(samples.MARKUP), showing(harmless), strict=True):
        got, expected = parsed(hostile, language), parsed(calm, language)
        assert samples.MARKUP in got.text
        assert got.text == expected.text.replace(harmless, samples.MARKUP)
        assert got.entities == expected.entities


def test_a_popup_shows_markup_as_typed():
    assert samples.MARKUP in popup(BadLevel(samples.MARKUP), "en")


def test_a_name_is_no_command_and_no_mention():
    for hostile, calm in zip(showing("/resign @everyone"), showing("Ann"), strict=True):
        found, expected = (parse_plain(parsed(each).text).entities for each in (hostile, calm))
        assert len(found) == len(expected)


def test_a_right_to_left_name_cannot_turn_its_line_around():
    for snapshot in showing("\u202eשרה\u2069"):
        text = parsed(snapshot).text
        assert "\u202e" not in text
        assert text.count("\u2068שרה\u2069") == text.count("שרה") == text.count("\u2069") > 0


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "names",
    [
        samples.NAMES,
        ["Ann", "Ann", "Ann (2)"],
        ["A" * 127 + "x", "A" * 127 + "y"],
        ["Ann Lee", "Ann\n Lee\u200e"],
        ["", "\u3164", "Someone"],
    ],
)
def test_namesakes_are_told_apart(names, language):
    assert len(set(shown_apart(names, language))) == len(names)


@pytest.mark.parametrize(
    "twin", ["Åsa\u200b", "\u2060Ås\u200da", "Åsa\ufe0f", "Å\xadsa \u3164", "A\u030asa"]
)
def test_names_that_differ_by_what_cannot_be_seen_are_namesakes(twin):
    assert [name[-3:] for name in shown_apart(["Åsa", twin])] == ["(1)", "(2)"]


@pytest.mark.parametrize(
    "link", ["example.com", "почта.рф", "10.0.0.1", "tg://settings", "#tag", "$USD", "+46701234567"]
)
def test_a_name_that_would_be_a_link_is_broken_where_nobody_sees_it(link):
    [shown] = shown_apart([link])
    assert link not in shown and shown.replace("\u2060", "") == link


def test_an_emoji_keeps_its_joiners():
    assert shown_apart(["🧑‍🎤 J.R."]) == ["🧑‍🎤 J.R."]


def test_only_namesakes_get_a_number():
    assert shown_apart(["Ann", "Bo", "Ann"]) == ["Ann (1)", "Bo", "Ann (3)"]
