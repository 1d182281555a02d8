import re

import pytest

from stortok_bot.language import CommandReading, Topic, read_move
from stortok_bot.language import read as read_at
from stortok_bot.language.classifier import trained_classifier
from stortok_bot.locales import LANGUAGES
from stortok_bot.views.translator import translator
from stortok_bot.views.understanding import CHATTER_IN_GAME, CHATTER_IN_LOBBY, CHATTER_WITH_NO_GAME
from tests.tools.training.examples import fingerprint


def read(text, language):
    return read_at(text, language, now=0)


def test_the_weights_were_trained_on_todays_examples_and_features():
    assert trained_classifier().fingerprint == fingerprint(), "run `make model`"


@pytest.mark.parametrize(
    ("command", "english", "russian", "swedish"),
    [
        ("new", "start a game", "новая игра", "starta ett parti"),
        ("addbot", "add a bot", "добавь бота", "lägg till en bot"),
        ("deal", "deal the cards", "сдавай карты", "dela ut korten"),
        ("hand", "my hand", "мои карты", "mina kort"),
        ("pause", "pause for an hour", "пауза на час", "pausa en timme"),
        ("back", "I'm back", "я вернулся", "jag är tillbaka"),
        ("resign", "I give up", "сдаюсь", "jag ger upp"),
        ("why", "why can't I play the queen?", "почему нельзя дамой?", "varför inte damen?"),
        ("plan", "next turn play my lowest", "следующим ходом беру", "nästa drag, lägg damen"),
        ("undo", "take it back", "отмени ход", "ångra draget"),
        ("export", "export my games", "выгрузи партии", "exportera mina spel"),
    ],
)
def test_a_plain_request_is_sure(command, english, russian, swedish):
    readings = map(read, (english, russian, swedish), ("en", "ru", "sv"))
    assert [reading.command for reading in readings] == [command] * 3


@pytest.mark.parametrize(
    ("question", "english", "russian", "swedish"),
    [
        (Topic.TRUMP, "what's trump?", "какой козырь?", "vad är trumf?"),
        (Topic.TIME, "how long have I got?", "сколько у меня времени?", "hur länge har jag?"),
        (Topic.TURN, "whose turn is it?", "чей ход?", "vems tur är det?"),
        (Topic.TO_BEAT, "what do I have to beat?", "что бить?", "vad ska jag slå?"),
        (
            Topic.CARDS_OF,
            "how many cards has Bo?",
            "у кого сколько карт",
            "vem har flest kort",
        ),
        (Topic.STOCK, "is the stock empty?", "сколько в колоде?", "är leken slut?"),
        (Topic.BEATS, "does a low trump beat an ace?", "туз бьёт даму?", "slår kungen damen"),
        (Topic.UNDER_TOP, "what's under the top card", "что под ней?", "vad ligger under?"),
        (Topic.DURAK, "is this like durak?", "чем это отличается от дурака", "är det som durak"),
    ],
)
def test_a_question_with_a_short_answer_is_told_apart(question, english, russian, swedish):
    readings = map(read, (english, russian, swedish), ("en", "ru", "sv"))
    assert [reading.topic for reading in readings] == [question] * 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_requests_suggested_after_chatter_are_understood(language):
    tips = (CHATTER_IN_GAME, CHATTER_IN_LOBBY, CHATTER_WITH_NO_GAME)
    text = " ".join(tip.words(translator(language), None) for tip in tips)
    readings = [read(words, language) for words in re.findall("[“«”](.+?)[”»]", text)]
    meant = ["hand", Topic.TURN, "addbot", "deal", "new", "invite"]
    assert [r.command if isinstance(r, CommandReading) else r.topic for r in readings] == meant


def test_a_question_names_its_cards_in_order():
    reading = read("does the nine of clubs beat the ace of hearts?", "en")
    assert [name.card for name in reading.cards] == ["9C", "AH"]


def test_after_the_play_command_nothing_is_a_request():
    assert isinstance(read("rules", "en"), CommandReading)
    assert read_move("rules", "en") is None


def test_a_take_that_is_only_hinted_at_is_offered():
    reading = read("I can't beat that", "en")
    assert (reading.takes, reading.guessed) == (True, True)
