"""A text as terms, whichever script or keyboard layout it was typed in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from stortok_bot.language.lexicon.half_names import with_halves_mended
from stortok_bot.language.lexicon.notation import SIGNS
from stortok_bot.language.lexicon.spelling import is_known, spell
from stortok_bot.language.lexicon.terms import Term, terms_of
from stortok_bot.language.lexicon.tokens import COLON, STOP, Token, tokenize
from stortok_bot.language.lexicon.vocabulary import Vocabulary, preferring

_MAX_RETYPED_LENGTH: Final = 200


@dataclass(frozen=True, slots=True)
class Utterance:
    terms: Sequence[Term]
    retyped: bool  # typed in the wrong keyboard layout


def utterance_of(text: str, language: str, *, commanded: bool = False) -> Utterance:
    """`language` is the player's own, which settles clashes. `commanded` expects a card."""
    return utterance_in(text, preferring(language), commanded=commanded)


def utterance_in(
    text: str, vocabularies: Sequence[Vocabulary], *, commanded: bool = False
) -> Utterance:
    tokens, retyped = tokenize(text), None
    if transliterated := _from_latin(tokens, vocabularies):
        tokens = transliterated
    elif len(text) <= _MAX_RETYPED_LENGTH and not _makes_some_sense(tokens, vocabularies):
        retyped = next(_in_other_layouts(text, vocabularies), None)
    return Utterance(_terms(retyped or tokens, vocabularies, commanded), bool(retyped))


def _terms(
    tokens: Sequence[Token], vocabularies: Sequence[Vocabulary], commanded: bool
) -> list[Term]:
    # A text in another language is read as that language; a tie goes to the player's own.
    own = vocabularies[0]
    texts = [t.text for t in tokens if len(t.text) > 2 and t.typed not in own.ordinary]
    vocabularies = sorted(vocabularies, key=lambda v: -sum(text in v.words for text in texts))
    tokens = [t for at, t in enumerate(tokens) if not _ends_abbreviation(tokens, at, vocabularies)]
    words = with_halves_mended(spell(tokens, vocabularies), vocabularies[0])
    return terms_of(words, vocabularies, commanded=commanded)


def _ends_abbreviation(
    tokens: Sequence[Token], at: int, vocabularies: Sequence[Vocabulary]
) -> bool:
    """The dot in "kl. 10" ends no sentence: the number is not a clause of its own."""
    if not 0 < at < len(tokens) - 1 or tokens[at].text not in (STOP, COLON):
        return False
    before, after = tokens[at - 1].text, tokens[at + 1].text
    return any(
        before in v.abbreviations and (after in SIGNS or after in v.name_parts)
        for v in vocabularies
    )


def _from_latin(tokens: Sequence[Token], vocabularies: Sequence[Vocabulary]) -> list[Token] | None:
    """The tokens in another script, if that leaves fewer of them unexplained."""
    latin = [token for token in tokens if token.text.isascii() and token.text.isalpha()]
    words = [t.text for t in latin if len(t.text) > 2 and t.text not in vocabularies[0].words]
    if not any(vocabulary.from_latin(word) for vocabulary in vocabularies for word in words):
        return None  # as for most texts, and cheaply
    strange = [token for token in latin if not is_known(token, vocabularies)]
    telling = [
        token
        for token in strange
        if len(token.text) > 2
        and token.typed.isascii()
        and not any(token.typed in v.ordinary for v in vocabularies)
    ]
    for vocabulary in vocabularies:
        if not any(vocabulary.from_latin(token.text) for token in telling):
            continue
        if sum(not vocabulary.from_latin(token.text) for token in latin) < len(strange):
            return [t._replace(text=vocabulary.from_latin(t.text) or t.text) for t in tokens]
    return None


def _makes_some_sense(tokens: Sequence[Token], vocabularies: Sequence[Vocabulary]) -> bool:
    """As does "беру фр", which is not ",the ah"."""
    if any(len(t.text) > 3 and t.text in v.words for t in tokens for v in vocabularies):
        return True
    return bool(tokens) and all(is_known(token, vocabularies) for token in tokens)


def _in_other_layouts(text: str, vocabularies: Sequence[Vocabulary]) -> Iterator[list[Token]]:
    """What the same keys give in a layout of another script, where all of it makes sense."""
    if any(text.strip().lower() in vocabulary.ordinary for vocabulary in vocabularies):
        return
    for meant in vocabularies:
        used = next((v for v in vocabularies if v.keyboard.typed_instead_of(meant.keyboard)), None)
        if used is None or not meant.keyboard.letters.isdisjoint(text):
            continue
        if (retyped := used.keyboard.retype(text, meant.keyboard)) == text:
            continue
        tokens = tokenize(retyped)
        # Two stray letters spell something in most layouts.
        telling = any(len(t.text) > 2 and t.text in meant.words for t in tokens)
        numbered = meant is vocabularies[0] and any(t.text[:1].isdigit() for t in tokens)
        if (telling or numbered) and all(is_known(token, [meant]) for token in tokens):
            yield tokens
