"""What the service needs beyond `stortok parse`: groups, lobbies, candidates and refusals."""

import pytest

from engine.cards import TAKE
from engine.rules import STANDARD, Rules
from engine.state import State
from engine.view import seat_view
from stortok_bot.language import Ask, CommandReading, Make, MoveReading, Refuse, decide, read_move
from stortok_bot.language import read as read_at
from tests.language.phrases import load


def read(text, language):
    return read_at(text, language, now=0)


def sure_command(text):
    reading = read(text, "en")
    return reading.command if isinstance(reading, CommandReading) else None


def decided(text, hand, top, rules=STANDARD):
    pile = (top,) if top else ()
    state = State(rules, "S", (tuple(hand.split()), ()), pile, stock=(), leading=not pile)
    return decide(read(text, "en"), seat_view(state, 0))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("qh", "en"),
        ("I'll take it", "en"),
        ("пиковой дамой", "ru"),
        ("беру", "ru"),
        ("jag lägger ruter tio", "sv"),
    ],
)
def test_a_whole_card_or_a_plain_take_is_unmistakable(text, language):
    assert read(text, language).unmistakable


@pytest.mark.parametrize("text", ["8", "queen", "lowest", "quen of hearts", "qh or ks", "lfvf gbr"])
def test_a_partial_or_mended_move_could_be_chatter_in_a_group(text):
    assert not read(text, "en").unmistakable


def test_no_chatter_is_unmistakable():
    chatter = [
        p
        for name in ("moves", "near-misses")
        for p in load(f"phrases/{name}")
        if p["expect"] == "none"
    ]
    readings = {p["text"]: read(p["text"], p["lang"]) for p in chatter}
    moves = {text: r for text, r in readings.items() if isinstance(r, MoveReading)}
    assert [text for text, move in moves.items() if move.unmistakable] == []


def test_after_the_play_command_a_word_that_spells_a_card_is_that_card():
    assert read("ah", "en").guessed
    reading = read_move("ah", "en")
    assert ([name.card for name in reading.plays], reading.guessed) == (["AH"], False)


LOBBY_TALK = {
    "join": ["I'm in", "count me in!", "deal me in", "я в игре", "я тоже", "jag är med"],
    "leave": ["I'm out", "count me out", "без меня", "jag hoppar av"],
    "deal": ["deal", "ok, deal the cards", "let's start", "раздавай", "dela ut", "kör igång"],
    None: [
        *("I'm in a meeting", "I'm in, if Bob is", "I'm in, tomorrow", "big deal", "don't deal"),
        *("I'm in, no wait", "не раздавай", "jag är med barnen", "dela inte"),
    ],
}


@pytest.mark.parametrize("command", LOBBY_TALK)
def test_lobby_talk(command):
    assert [text for text in LOBBY_TALK[command] if sure_command(text) != command] == []


@pytest.mark.parametrize(
    ("text", "hand", "top", "decision"),
    [
        ("queen", "QH QC QD 7S", "KH", Make("QC")),
        ("queen", "QH QC 7S", "8D", Ask(("QH", "QC"))),
        ("lowest", "9H 9D KH", "8D", Ask(("9D", "9H"))),
        ("maybe the king", "9H KH", "8D", Ask(("KH",))),
        ("can't beat it", "9H KH", "8D", Ask((TAKE,))),
        ("take the king", "KS 9H", "KD", Make(TAKE)),
        ("take the king", "KS 9H", "8D", Ask(("KS", TAKE))),
        ("king on your ten", "KS 9H", "8D", Ask(("KS",))),
        ("beat the eight", "8S 9H", "8D", Ask(("9H", "8S"))),
        ("ugh, an ace. I play a spade", "AS 9S", "AD", Ask(("9S", "AS"))),
        ("the seven", "7H KS", "8D", Refuse("7H")),
        ("ace of clubs", "7H KS", "8D", Refuse("AC")),
        ("a diamond", "7H KS", "8D", Refuse(None)),
        ("take", "7H KS", None, Refuse(TAKE)),
    ],
)
def test_a_reading_against_a_hand(text, hand, top, decision):
    assert decided(text, hand, top) == decision


def test_house_rules_decide_what_fits():
    assert decided("nine", "9H 9D", "8D", Rules(follow_suit=True)) == Make("9D")
