"""Every message, in every language and at its largest, is one that Telegram accepts."""

import re
from functools import cache

import pytest

from engine.cards import TAKE
from engine.rules import TRADITIONAL
from engine.view import seat_view
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.sandbox.markup import parse_html, utf16_length
from stortok_bot.service.commands.start import described
from stortok_bot.views import artwork
from stortok_bot.views.message import BOT_ADDRESS, FinalView, View
from stortok_bot.views.names import seat_names
from stortok_bot.views.narration import step_line
from stortok_bot.views.start import description
from stortok_bot.views.translator import Translator, translator
from tests.tools.catalogues import source_texts
from tests.views import samples
from tests.views.samples import popup, render

each_language = pytest.mark.parametrize("language", LANGUAGES)


def seen(html):
    html = html.replace(BOT_ADDRESS, f"https://t.me/{'x' * 32}?")
    return parse_html(html, lambda user_id: {"id": user_id}).text


@cache
def messages(language):
    return [
        render(snapshot, language, pictures=pictures)
        for snapshot in samples.snapshots()
        for pictures in (True, False)
    ]


@cache
def rows(language):
    return {tuple(row) for message in messages(language) for row in message.rows}


def is_move(button):
    return isinstance(button.action, Intent) and button.action.verb == MOVE


def test_the_samples_show_every_kind_of_snapshot():
    kinds = {*View.__subclasses__(), *FinalView.__subclasses__()} - {FinalView}
    assert set(map(type, samples.snapshots())) == kinds


def test_the_samples_show_every_text_and_no_text_escapes_the_catalogues():
    asked = set()

    class Listener(Translator):
        def gettext(self, text, /, **values):
            asked.add(text)
            return super().gettext(text, **values)

        __call__ = gettext

        def ngettext(self, one, many, count, /, **values):
            asked.add((one, many))
            return super().ngettext(one, many, count, **values)

    _ = Listener("en")
    for snapshot in samples.snapshots():
        snapshot.render(_, False)
    for content in samples.popups():
        content.words(_, None)
    description(_)
    artwork.what_beats_what(_, "S")
    artwork.what_beats_what(_, "S", TRADITIONAL)
    artwork.chance_of_losing(_, {0: 0.5})
    for state in (samples.dealt(), samples.dealt(leading=True), samples.dealt(0, turn=1)):
        artwork.hand(_, seat_view(state, 0))
    for loser in ("Ann", None):
        artwork.result(_, loser, (), "S")
    artwork.victory(_)
    known = {message.id for message in source_texts() if message.id}
    assert not known - asked, f"No sample shows {sorted(map(str, known - asked))}"
    assert not asked - known, f"No catalogue has {sorted(map(str, asked - known))}"


@each_language
def test_texts_and_captions_parse_and_fit(language):
    for html, limit in {
        (message.html, 1024 if message.picture or message.document else 4096)
        for message in messages(language)
    }:
        assert 0 < utf16_length(seen(html)) <= limit, html


@each_language
def test_popups_fit_and_hold_no_markup(language):
    for content in samples.popups():
        text = popup(content, language)
        assert 0 < utf16_length(text) <= 200, text
        assert "<" not in text


@each_language
def test_keyboards_fit(language):
    assert max(sum(map(len, message.rows)) for message in messages(language)) <= 100
    for row in rows(language):
        assert 0 < len(row) <= 8
        for button in row:
            assert button.label.strip()
            if isinstance(button.action, Intent):
                data = button.action.to_button_data()
                assert len(data.encode()) <= 64
                assert Intent.from_button_data(data) == button.action


@each_language
def test_labels_are_short_enough_for_a_phone(language):
    longest = {1: 36, 2: 20, 3: 17, 4: 13, 5: 9, 6: 6}  # by the number of buttons in the row
    for row in rows(language):
        for label, action, _style in row:
            is_name = isinstance(action, Intent) and action.verb == "remove"
            assert is_name or len(label) <= longest[len(row)], row


@each_language
def test_only_a_move_button_says_take_or_names_a_card(language):
    buttons = {button for row in rows(language) for button in row}
    [take] = {b.label for b in buttons if is_move(b) and b.action.argument == TAKE}
    verb = re.search(r"\w+", take)[0]
    for button in buttons:
        # A plan's page names cards too, but only comes when it is asked for.
        if not is_move(button) and getattr(button.action, "verb", "") != "planpage":
            assert not re.search(rf"\b{verb}\b|take|[♠♥♦♣]", button.label, re.IGNORECASE)


@each_language
def test_command_menus_fit(language):
    _ = translator(language)
    for text in map(_, described().values()):
        assert 0 < utf16_length(text) <= 256
    assert 0 < utf16_length(description(_)) <= 512


@each_language
@pytest.mark.parametrize("pictures", [True, False])
def test_a_hand_is_never_shortened(language, pictures):
    largest = samples.hand()
    text = seen(render(largest, language, pictures=pictures).html)
    assert translator(language).cards(largest.view.hand) in re.sub(" · [☆★]", "", text)
    assert len(largest.view.hand) == 35


@each_language
def test_a_caption_drops_the_oldest_moves_and_a_text_keeps_all(language):
    _, largest = translator(language), samples.hand()
    recap = [step_line(_, step, seat_names(_, largest.board)) for step in largest.board.steps]
    pictured = render(largest, language, pictures=True)
    kept = [line for line in recap if line in pictured.html]
    assert pictured.picture
    assert 0 < len(kept) < len(recap)
    assert "\n".join(["…", *recap[-len(kept) :]]) in re.sub("</?blockquote.*?>", "", pictured.html)
    assert all(line in render(largest, language, pictures=False).html for line in recap)
