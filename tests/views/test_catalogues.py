"""The .po files match the source, and the tool that keeps them so."""

import re
from string import Formatter

import pytest

from stortok_bot.locales import LANGUAGES, nearest_language
from stortok_bot.views.translator import translator
from tests.tools import catalogues
from tests.tools.catalogues import unfinished, whole

each_catalogue = pytest.mark.parametrize("language", LANGUAGES[1:])


@pytest.fixture(scope="module")
def template():
    return catalogues.source_texts()


def fixed_parts(text):
    """What a translation must keep: placeholders, tags and commands."""
    placeholders = {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    return placeholders, sorted(re.findall(r"<[^>]*>", text)), set(re.findall(r"(?<!<)/\w+", text))


def test_the_bot_finds_its_languages():
    assert {"en", "ru", "sv"} <= set(LANGUAGES)
    nearest = {"sv-FI": "sv", "RU": "ru", "xx": "en", None: "en"}
    assert {code: nearest_language(code) for code in nearest} == nearest


@each_catalogue
def test_a_catalogue_has_every_text(language, template):
    missing = [each.id for each in template if each.id and each.id not in whole(language)]
    assert missing == [], "run `make catalogues`"


@each_catalogue
def test_a_catalogue_is_complete(language):
    assert unfinished(whole(language)) == []


@each_catalogue
def test_a_translation_keeps_placeholders_tags_and_commands(language):
    catalogue = whole(language)
    for message in filter(lambda message: message.id, catalogue):
        if message.pluralizable:
            english, forms = message.id[1], message.string
            assert len(forms) == catalogue.num_plurals
        else:
            english, forms = message.id, [message.string]
        for form in forms:
            assert fixed_parts(form) == fixed_parts(english), form


@pytest.mark.parametrize(
    ("language", "cards"), [("en", "J♣ Q♠ K♦ A♥"), ("ru", "В♣ Д♠ К♦ Т♥"), ("sv", "Kn♣ D♠ K♦ E♥")]
)
def test_card_letters(language, cards):
    assert translator(language).cards(["TH", "JC", "QS", "KD", "AH"]) == f"10♥ {cards}"


UNNATURAL = {
    "ru": (
        *("сдаётся, на руках", "без выбора", "и простые", "без карт, по порядку"),
        *("случай избавиться", "и я захожу"),
    ),
    "sv": ("är i tur", "här igen", "gå med vid bordet", "tips är på", "att sticka"),
}


@pytest.mark.parametrize("language", UNNATURAL)
def test_word_for_word_translations_stay_out(language):
    unnatural = re.compile(rf"\b({'|'.join(UNNATURAL[language])})\b", re.IGNORECASE)
    for message in whole(language):
        for form in message.string if message.pluralizable else [message.string]:
            assert not unnatural.search(form), form


def test_russian_has_three_plurals():
    counts = ", ".join(map(translator("ru").card_count, (1, 2, 5, 11, 12, 21, 34)))
    assert counts == "1 карта, 2 карты, 5 карт, 11 карт, 12 карт, 21 карта, 34 карты"
