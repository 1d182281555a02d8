"""The .po files match the source, and the tool that keeps them so."""

import re
import shutil
from string import Formatter

import pytest
from babel.messages import Catalog

from stortok_bot.locales import LANGUAGES, nearest_language
from stortok_bot.views.translator import translator
from tests.tools import catalogues
from tests.tools.catalogues import LOCALES, load, unfinished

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
def test_a_catalogue_is_up_to_date(language, template, tmp_path):
    path = LOCALES / language / "texts.po"
    copy = shutil.copyfile(path, tmp_path / path.name)
    catalogues.update(copy, template)
    assert copy.read_text("utf-8") == path.read_text("utf-8"), "run `make catalogues`"


@each_catalogue
def test_a_catalogue_is_complete(language):
    assert unfinished(load(LOCALES / language / "texts.po")) == []


@each_catalogue
def test_a_translation_keeps_placeholders_tags_and_commands(language):
    catalogue = load(LOCALES / language / "texts.po")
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
    for message in load(LOCALES / language / "texts.po"):
        for form in message.string if message.pluralizable else [message.string]:
            assert not unnatural.search(form), form


def test_russian_has_three_plurals():
    counts = ", ".join(map(translator("ru").card_count, (1, 2, 5, 11, 12, 21, 34)))
    assert counts == "1 карта, 2 карты, 5 карт, 11 карт, 12 карт, 21 карта, 34 карты"


def test_a_new_catalogue_has_every_text_and_its_own_plurals(template, tmp_path, capsys):
    catalogues.main(["pl"], tmp_path)
    polish = load(tmp_path / "pl" / "texts.po")
    assert polish.num_plurals == 3
    assert unfinished(polish) == [message.id for message in template if message.id]
    assert f"pl: {len(template)} of {len(template)} left" in capsys.readouterr().out


def test_starting_a_language_twice_loses_nothing(tmp_path):
    copy = shutil.copytree(LOCALES / "sv", tmp_path / "sv") / "texts.po"
    catalogues.main(["sv"], tmp_path)
    assert load(copy)["My hand"].string == "Min hand"


@pytest.mark.parametrize("code", ["en", "xx", "pt_BR", "../de"])
def test_a_language_that_the_bot_would_never_pick_is_refused(code, tmp_path):
    with pytest.raises(SystemExit):
        catalogues.main([code], tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_reworded_text_is_unfinished_and_a_removed_one_is_gone(tmp_path):
    copy, template = shutil.copyfile(LOCALES / "sv" / "texts.po", tmp_path / "sv.po"), Catalog()
    template.add("The pile is now empty.")
    catalogues.update(copy, template)
    assert unfinished(load(copy)) == ["The pile is now empty."]
    assert load(copy)["The pile is now empty."].string == "Högen är tom."
    assert "Min hand" not in copy.read_text("utf-8")
