from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import DECK, SUITS
from engine.rules import Rules
from engine.state import State
from engine.view import seat_view
from stortok_bot.language import Ask, Make, MoveReading, decide, read, read_move
from stortok_bot.language.grammar import grammars
from tests.language.phrases import load

LANGUAGES = st.sampled_from(["en", "ru", "sv", "", "de", "sv-FI"])
PHRASES = st.sampled_from(
    [phrase["text"] for name in ("moves", "requests") for phrase in load(f"phrases/{name}")]
)
SIGNS = st.sampled_from([*"6789♠♥♦♣❤👑🚫,.?:;!-*\n", "10", "qh", "7ч"])
WORDS = st.one_of(*(st.sampled_from(sorted(each.vocabulary)) for each in grammars("en")))
SALAD = st.lists(st.one_of(WORDS, SIGNS, PHRASES, st.text(max_size=3)), max_size=6).map(" ".join)


@st.composite
def mangled(draw):
    text = draw(PHRASES)
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.text(max_size=2)) + text[at + draw(st.integers(0, 2)) :]


@st.composite
def views(draw):
    top, *hand = draw(st.lists(st.sampled_from(DECK), min_size=2, max_size=36, unique=True))
    rules, leading = Rules(follow_suit=draw(st.booleans())), draw(st.booleans())
    trump = draw(st.sampled_from(SUITS))
    return seat_view(State(rules, trump, (tuple(hand), ()), (top,), stock=(), leading=leading), 0)


@settings(max_examples=500)
@given(st.one_of(st.text(), SALAD, mangled()), LANGUAGES, st.booleans(), views())
def test_no_text_raises_or_yields_an_illegal_move(text, language, commanded, view):
    reading = read_move(text, language) if commanded else read(text, language, now=0)
    if not isinstance(reading, MoveReading):
        assert reading is None or not commanded
        return
    decision = decide(reading, view)
    if isinstance(decision, Make):
        assert decision.move in view.legal
        assert not reading.guessed
    elif isinstance(decision, Ask):
        assert decision.candidates
        assert set(decision.candidates) <= set(view.legal)
    else:
        assert decision.move not in view.legal


@settings(max_examples=150)
@given(st.from_regex(r"\w+( \w+){0,2}", fullmatch=True) | WORDS | SIGNS, LANGUAGES)
def test_a_short_question_is_never_a_sure_move(text, language):
    reading = read(f"{text}?", language, now=0)
    assert not isinstance(reading, MoveReading) or reading.guessed
