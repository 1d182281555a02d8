"""What the bot suggests typing works, in the language that suggests it."""

import re

import pytest

from engine.ai import Level
from engine.cards import DECK, TAKE
from stortok_bot.language import read_arguments
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.service.commands.base.registry import COMMANDS
from stortok_bot.views.narration import LEVELS
from stortok_bot.views.notice import load_notice
from stortok_bot.views.translator import translator
from tests.language.phrases import result

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def told(language, notice, **facts):
    return load_notice({"notice": notice, "facts": facts}).words(translator(language), None)


def move(text, language, hand=("QH", "TH", "7C", "JS"), top="6D"):
    return result(text, language, hand=list(hand), top=top)


def values(verb, text, language):
    reading = read_arguments(COMMANDS[verb].parameters, text, language, 0)
    assert not reading.not_understood
    return reading.values


def test_quoted_moves_are_made(language):
    for text in (told(language, "not_understood"), told(language, "help", private=True)):
        moves = [move(example, language) for example in re.findall("[“”«„](.+?)[”»“]", text)]
        assert len(moves) >= 3
        assert set(moves[:-1]) <= set(DECK)
        assert moves[-1] == TAKE


def test_the_example_of_play_is_a_card(language):
    example = translator(language)(COMMANDS["play"].help).partition("/play ")[2]
    assert move(example, language) == "QH"


def test_the_example_of_a_plan_is_read(language):
    example = re.search("<code>/plan (.+?)</code>", told(language, "bad_turns"))[1]
    assert values("plan", example, language) == {"plan": "lowest", "turns": 3}


def test_a_card_can_be_typed_as_it_is_shown(language):
    assert [move(translator(language).card(card), language, DECK, None) for card in DECK] == list(
        DECK
    )


def test_examples_of_new_do_what_the_english_ones_do(language):
    def wish(text):
        return values("new", re.search("<code>/new (.+?)</code>", text)[1], language)

    match = {"pace": 10 * MINUTE, "traditional": True, "games": 3}
    assert wish(told(language, "help", private=False)) == match
    assert wish(told(language, "help", private=True)) == {"level": Level.HARD, "players": 4}
    assert wish(told(language, "bad_games")) == {"games": 5}


def test_examples_of_a_pace_are_read(language):
    examples = re.findall(r"\d+[^\W\d]+", told(language, "bad_pace"))
    paces = [values("new", example, language)["pace"] for example in examples]
    assert paces == [30, 10 * MINUTE, 8 * HOUR, 2 * DAY]


def test_a_level_can_be_typed_as_it_is_shown(language):
    _ = translator(language)
    for level, name in LEVELS.items():
        assert values("addbot", _(name), language) == {"level": level}
        assert _(name) in told(language, "bad_level", word="x")
        assert _(name) in _(COMMANDS["addbot"].help)
