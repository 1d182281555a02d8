"""The cards that a command's words name."""

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import spell
from stortok_bot.language.lexicon.terms import Term, terms_of
from stortok_bot.language.lexicon.tokens import tokenize
from stortok_bot.language.lexicon.vocabulary import preferring
from stortok_bot.language.moves.card_phrases import mentions_in
from stortok_bot.language.reading import Name


def cards_in(text: str, language: str) -> tuple[Name, ...]:
    return tuple(phrase.name for phrase in mentions_in(_terms(text, language)))


def says_take(text: str, language: str) -> bool:
    return any(term.role is Role.TAKE for term in _terms(text, language))


def _terms(text: str, language: str) -> list[Term]:
    vocabularies = preferring(language)
    words = [spell(token, vocabularies) for token in tokenize(text)]
    return terms_of(words, vocabularies, commanded=True)
