import re
import tomllib
from pathlib import Path

import pytest

from stortok_bot.language.lexicon import vocabulary
from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.vocabulary import Vocabulary, vocabularies
from tests.language.phrases import result

MANUAL = (Path(__file__).parents[2] / "docs/typing.md").read_text(encoding="utf-8")


@pytest.fixture
def german():
    """The manual's example of a new language."""
    return tomllib.loads(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])


def test_a_new_language_needs_only_its_file(german, monkeypatch):
    texts = ["ich spiele die Herz Dame", "Karobube", "Pik Köngi", "ich nehme", "ich nehme nicht"]
    assert [result(text, "de") for text in texts[:4]] != ["QH", "JD", "KS", "take"]
    known = {**vocabularies(), "de": Vocabulary("de", german)}
    monkeypatch.setattr(vocabulary, "vocabularies", lambda: known)
    assert [result(text, "de") for text in texts] == ["QH", "JD", "KS", "take", "none"]
    assert result("wer ist dran?", "de") == "status"


def test_a_phrase_with_two_senses_is_refused(german):
    german["words"]["play"] += ", nehme"
    with pytest.raises(ValueError, match="'nehme' two senses"):
        Vocabulary("de", german)


@pytest.mark.parametrize("code", vocabularies())
def test_every_headword_is_a_word(code):
    assert vocabularies()[code].headwords <= vocabularies()[code].words


def test_the_manual_names_every_role_that_a_file_can_list():
    derived = {Role.CARD, Role.PLURAL, Role.UNKNOWN}
    assert [role for role in Role if role not in derived and f"`{role}`" not in MANUAL] == []
