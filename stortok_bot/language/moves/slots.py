"""What a text names, whatever it is for: the arguments of commands such as /plan and /why."""

from collections.abc import Sequence

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.lexicon.utterance import utterance_of
from stortok_bot.language.moves.card_phrases import card_phrases_in
from stortok_bot.language.reading import Name


def cards_in(text: str, language: str) -> tuple[Name, ...]:
    """The whole and partial names of cards in a command's words, in their order."""
    return names_in(utterance_of(text, language, commanded=True).terms)


def says_take(text: str, language: str) -> bool:
    return any(term.role in (Role.TAKE, Role.GRAB) for term in utterance_of(text, language).terms)


def names_in(terms: Sequence[Term]) -> tuple[Name, ...]:
    return tuple(phrase.name for phrase in card_phrases_in(terms))
