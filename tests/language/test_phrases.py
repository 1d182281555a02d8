from itertools import product

import pytest

from tests.language.phrases import MOVES, load, result, verdict


@pytest.mark.parametrize(
    ("name", "right", "right_or_offered"),
    [
        ("moves", 0.95, 0.97),
        ("slangy", 0.8, 0.97),
        ("near-misses", 0.9, 0.9),
        ("requests", 0.7, 0.97),
        ("compound", 0.95, 0.98),
        ("questions", 0.95, 0.95),
        ("idle", 1, 1),
    ],
)
def test_no_labelled_phrase_does_a_wrong_thing_and_few_are_missed(name, right, right_or_offered):
    judged = [(phrase["text"], verdict(phrase)) for phrase in load(f"phrases/{name}")]
    assert [text for text, each in judged if each == "wrong"] == []
    verdicts = [each for _, each in judged]
    assert verdicts.count("right") >= right * len(judged)
    assert verdicts.count("missed") <= (1 - right_or_offered) * len(judged)


@pytest.mark.parametrize("name", ["moves", "slangy", "compound", "requests", "questions", "idle"])
def test_no_fresh_phrase_does_a_wrong_thing(name):
    assert [each["text"] for each in load(f"fresh/{name}") if verdict(each) == "wrong"] == []


@pytest.mark.parametrize(
    "text",
    [
        "example.kh",
        "bob@mail.qh",
        "https://t.me/x/ks",
        "Wichita, KS",
        "flat 9D",
        "A D.O.I.",
    ],
)
def test_an_address_an_abbreviation_or_a_list_number_is_no_card(text):
    assert result(text, "en") not in MOVES


PLAIN_MOVES = {
    "en": ["take", "take it", "pick it up", "play the queen", "play qh", "beat it with the king"],
    "ru": ["беру", "возьму", "забираю", "кладу даму", "крою королём", "хожу с туза червей"],
    "sv": ["tar upp", "tar den", "plockar upp", "lägger damen", "sticker med spader kung"],
}
SPOILERS = {
    "en": "{}? | {}?! | {} ❓ | don't {} | I won't {} | never {} | should I {} | if I {} | I'd {} "
    "| you {} | {} later | {}, tomorrow | {}, no wait | {}, just kidding | he said {} | maybe {} "
    "| {}, right? | your turn, {} | Anna, {} | {} unless you mind | yeah, right, I {}",
    "ru": "{}? | {}?) | не {} | никогда не {} | если {} | зачем {} | {} потом | {}, завтра "
    "| {}, ой нет | {}, шучу | он сказал {} | может {} | {}, да? | вряд ли {} | ага, щас, {}",
    "sv": "{}? | jag {} inte | aldrig att jag {} | om jag {} | vem {} | du {} | Erik {} | {} sen "
    "| {}, imorgon | {}, nej vänta | {}, skojar bara | kanske {} | fan heller att jag {}",
}


@pytest.mark.parametrize("language", PLAIN_MOVES)
def test_a_move_is_none_once_denied_asked_about_put_off_or_given_to_another(language):
    moves = PLAIN_MOVES[language]
    assert [move for move in moves if result(move, language) not in MOVES] == []
    texts = [frame.format(move) for frame, move in product(SPOILERS[language].split(" | "), moves)]
    assert [text for text in texts if result(text, language) in MOVES] == []


TIMES = {
    "en": "{} a.m. | {} p.m. | {} A.M | {}am | at {} | {} min | {} min. | {} mins | I play at {} "
    "| home in {}h | back in {}d",
    "ru": "в {} | около {} | {} мин. | {} утра | хожу через {} мин",
    "sv": "kl {} | kl. {} | Kl.{} | kl: {} | kl{} | vi kör kl. {} | vi kör kl{} | klockan: {} "
    "| jag tar upp kl. {} | ca. {} | ca. {} min | {} min | {} min till | jag spelar om {} min",
}
NUMBERS_IN_WORDS = {"sv": ["sju", "åtta", "tio"]}


@pytest.mark.parametrize("language", TIMES)
def test_a_time_is_no_card_however_it_is_abbreviated(language):
    numbers = ["6", "7", "8", "9", "10", *NUMBERS_IN_WORDS.get(language, ())]
    texts = [frame.format(n) for frame, n in product(TIMES[language].split(" | "), numbers)]
    assert [text for text in texts if result(text, language) in MOVES] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [("kl. d", "QC"), ("hj. 8", "8H"), ("sp. kn", "JS"), ("8 kl. Din tur", "8C")],
)
def test_a_suit_may_be_abbreviated_with_a_dot(text, expected):
    hand = ["8C", "8H", "JS", "JD", "QC", "QH"]
    assert result(text, "sv", hand=hand) == expected


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("D♥", "sv", "QH"),
        ("9d", "en", "9D"),
        ("Т♣", "ru", "AC"),
        ("T♣", "en", "TC"),
        ("6k", "sv", "6C"),
        ("6k", "en", "ask"),
        ("hjärter dam", "ru", "QH"),
        ("дама червей", "en", "QH"),
        ("queen of hearts", "sv-FI", "QH"),
        ("queen of hearts", "xx", "QH"),
        ("sex", "sv", "6C"),
        ("sex", "en", "none"),
    ],
)
def test_all_languages_work_and_the_players_own_settles_clashes(text, language, expected):
    assert result(text, language, hand=["6C", "9D", "TC", "QH", "KC", "AC"]) == expected


@pytest.mark.parametrize(
    ("language", "frame", "word", "expected"),
    [
        ("en", "{} of hearts", "queen", "QH"),
        ("en", "jack of {}", "diamonds", "JD"),
        ("ru", "{} пик", "король", "KS"),
        ("ru", "дама {}", "червей", "QH"),
        ("sv", "{} kung", "spader", "KS"),
        ("sv", "ruter {}", "knekt", "JD"),
    ],
)
def test_a_letter_dropped_doubled_or_swapped_in_half_a_card(language, frame, word, expected):
    inner = range(1, len(word) - 1)
    slips = [word[:at] + word[at + 1 :] for at in inner]
    slips += [word[:at] + word[at] + word[at:] for at in inner]
    slips += [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in inner]
    assert [slip for slip in slips if result(frame.format(slip), language) != expected] == []


@pytest.mark.parametrize("text", ["shovel them over", "take this nine and be grateful"])
def test_a_text_that_could_be_a_take_or_a_play_gets_buttons(text):
    assert result(text, "en") == "ask"
