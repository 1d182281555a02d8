"""Words act only when all of them were read."""

import random
import re

import pytest

from tests.language.phrases import acts, answer, load, parsed

STRANGE = {
    "en": ["banana", "grandma", "umbrella", "blorp", "Tuesdayish"],
    "ru": ["банан", "бабушка", "зонтик", "хрюмс", "трамвай"],
    "sv": ["banan", "mormor", "paraply", "blurp", "spårvagn"],
}
DENIALS = {
    "en": ["not", "don't", "never", "won't"],
    "ru": ["не", "никогда", "нельзя"],
    "sv": ["inte", "aldrig", "ej"],
}


def deed(got):
    return (got["result"], got["command"], got["args"], got.get("then")) if acts(got) else None


@pytest.mark.parametrize("words", [STRANGE, DENIALS], ids=["an unknown word", "a denial"])
@pytest.mark.parametrize("name", ["moves", "slangy", "requests", "compound"])
def test_a_sentence_with_one_more_word_never_acts_the_same_way(name, words):
    chance, phrases = random.Random(name), load(f"phrases/{name}")
    acting = [(p, done) for p in phrases[:: 1 + len(phrases) // 400] if (done := deed(answer(p)))]
    assert len(acting) >= 20
    unmoved = []
    for phrase, done in acting:
        parts = phrase["text"].split()
        for at in chance.sample(range(len(parts) + 1), k=2):
            text = " ".join([*parts[:at], chance.choice(words[phrase["lang"]]), *parts[at:]])
            if deed(answer(phrase | {"text": text})) == done:
                unmoved.append(text)
    assert unmoved == []


NOT_MEANT = {
    "en": """undo the eight | ace for last | trump suit | Burger King | no rematch | repeat that
        | is a rematch always with the same ppl? | are you real | what time is it in stockholm
        | don't turn off pictures | skip the lesson | i'm the king | pause? | can I resign
        | take, not | my lowest, no ace
        | I can't take
        | if he plays a heart, take | pause and play the ace | 8h, pause | tale
        | no, pictures | don't play queen hearts | pause for 1,500 hours | pause until 31 April""",
    "ru": """бабушка говорила, что туз пик к несчастью | давай закончим | не дамой бубен
        | беру не даму | не могу взять | забирал | пауза?
        | не выключай картинки | до 17.01 пауза | пик нет дама""",
    "sv": """sluta spela | tar inte ruter kung | inte hjärter dam | ångra åttan | pausa inte
        | vad är klockan i Stockholm | ta det lugnt | tår | kan inte ta upp | lägger jag damen""",
}


@pytest.mark.parametrize("language", NOT_MEANT)
def test_words_that_only_hold_a_card_or_a_command_change_nothing(language):
    texts = re.split(r"\s+\| ", NOT_MEANT[language])
    assert [text for text in texts if acts(parsed(text, language))] == []


@pytest.mark.parametrize("text", ["puase for 10 min", "resing", "remacth", "dael the cards"])
def test_a_mended_command_is_only_offered(text):
    assert "guesses" in parsed(text)


@pytest.mark.parametrize(
    ("text", "language", "move"),
    [
        ("my highest, but not a trump", "en", "AH"),
        ("lowest except the eight", "en", "9D"),
        ("not the eight, my lowest", "en", "9D"),
        ("second lowest", "en", "9D"),
        ("a heart, but not the ace or the eight", "en", "QH"),
        ("play anything but a trump", "en", "ask"),
        ("king of hearts, no, spades", "en", "KS"),
        ("младшую, только не восьмёрку", "ru", "9D"),
        ("вторую по старшинству", "ru", "7S"),
        ("högsta förutom trumf", "sv", "AH"),
        ("näst lägsta", "sv", "9D"),
        ("tar inte den, spader kung", "sv", "KS"),
    ],
)
def test_exclusions_corrections_and_places(text, language, move):
    assert parsed(text, language)["result"] == move


@pytest.mark.parametrize(
    ("text", "language", "command", "args"),
    [
        ("next turn play anything but the 8♥", "en", "plan", {"move": "9D"}),
        ("next turn the queen, no wait, the king", "en", "plan", {"move": "KS"}),
        ("lowest for three turns, but no trumps", "en", "plan", {"move": "plain", "turns": 3}),
        ("play my routine turns for me", "en", "plan", {"move": "auto"}),
        ("pause for one and a quarter hour", "en", "pause", {"seconds": 4500}),
        ("play against one computer", "en", "new", {"players": 2}),
        ("let's speed up", "en", "pace", {}),
        ("switch to 10 minutes a move", "en", "pace", {"pace": 600}),
        ("минское время", "ru", "settings", {"zone": "Europe/Minsk"}),
        ("dagens giv", "sv", "daily", {}),
    ],
)
def test_a_request_that_is_wholly_understood_is_done(text, language, command, args):
    assert parsed(text, language) == {"result": "none", "command": command, "args": args}


def test_what_the_bot_cannot_do_is_recognised():
    assert parsed("if he plays a heart, take")["asks"] == "condition"
    assert parsed("давай на немецком", "ru")["asks"] == "other_language"
