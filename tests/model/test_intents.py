from hypothesis import given
from hypothesis import strategies as st

from stortok_bot.model.intents import Intent, News, Verb


@given(st.sampled_from(sorted(set(Verb) - {Verb.PLAY, Verb.SAY})), st.integers(1, 2**48))
def test_a_button_keeps_its_meaning(verb, table_id):
    intent = Intent(verb, table_id, 599, str(2**52))
    assert Intent.from_button_data(intent.to_button_data()) == intent
    assert len(intent.to_button_data().encode()) <= 64


@given(st.sampled_from([*News, Verb.PLAY, Verb.SAY]))
def test_no_button_can_pose_as_news_or_as_typed_words(verb):
    assert Intent.from_button_data(f"{verb}:1:1:take").verb is News.UNKNOWN_BUTTON
