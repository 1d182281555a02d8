import re
import tomllib
from pathlib import Path

import pytest

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.utterance import utterance_in
from stortok_bot.language.lexicon.vocabulary import Vocabulary, vocabularies
from stortok_bot.language.moves.grammar import move_in
from stortok_bot.language.reading import MoveReading, Name

MANUAL = (Path(__file__).parents[2] / "docs/typing.md").read_text(encoding="utf-8")


@pytest.fixture
def german():
    """The manual's example of a new language."""
    return tomllib.loads(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("ich spiele die Herz Dame", MoveReading(plays=(Name("Q", "H"),))),
        ("Karobube", MoveReading(plays=(Name("J", "D"),))),
        ("Pik Köngi", MoveReading(plays=(Name("K", "S"),))),
        ("ich nehme", MoveReading(takes=True)),
        ("ich nehme nicht", None),
    ],
)
def test_the_grammar_needs_only_a_vocabulary_for_a_new_language(german, text, move):
    assert move_in(utterance_in(text, [Vocabulary("de", german)]).terms) == move


def test_a_phrase_with_two_senses_is_refused(german):
    german["words"]["play"] += ", nehme"
    with pytest.raises(ValueError, match="'nehme' two senses"):
        Vocabulary("de", german)


@pytest.mark.parametrize("code", vocabularies())
def test_every_headword_is_a_word(code):
    assert set(vocabularies()[code].headwords) <= vocabularies()[code].words


def test_the_manual_names_every_role_that_a_file_can_list():
    derived = {Role.CARD, Role.PLURAL, Role.UNKNOWN}
    assert [role for role in Role if role not in derived and f"`{role}`" not in MANUAL] == []
