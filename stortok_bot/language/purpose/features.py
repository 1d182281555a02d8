"""What the model sees of a sentence. Which card is named makes no difference, so it is masked."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import combinations, pairwise
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import Doubt
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.lexicon.tokens import PAUSE, QUESTION_MARK, STOP
from stortok_bot.language.reading import MoveReading

# Letters, words and the sentence's shape. Each set weighs the same in all, whatever its size.
Features = tuple[set[str], set[str], set[str]]

_STEM_LENGTH: Final = 5
_NGRAM_LENGTHS: Final = (3, 4)
_DIGITS: Final = re.compile(r"\d+")
_UNFAMILIAR: Final = "unfamiliar"


def features_of(
    terms: Sequence[Term], move: MoveReading | None, familiar: Container[str]
) -> Features:
    """`move` is what the grammar found, and `familiar` the stems that requests are known to use."""
    terms = _with_whole_cards(terms)
    words = [word for term in terms for word in _words(term)]
    stems = stems_in(terms)
    strange = sum(stem not in familiar for stem in stems)
    tags = [_tag(term, familiar) for term in terms]
    found = "none" if move is None else "take" if move.takes else _fullest(tags)
    counts = (f"strange {min(strange, 4)}", f"terms {min(len(terms), 10)}")
    shape = {
        *_tag_patterns(tags),
        *(f"found {found} {part}" for part in (*counts, *tags)),
        *counts,
        f"strange share {4 * strange // max(len(stems), 1)}",
    }
    return _ngrams(words), set(_word_patterns(words)), shape


def stems_in(terms: Sequence[Term]) -> list[str]:
    words = (word for term in terms if not term.name for word in _words(term))
    return [word[:_STEM_LENGTH] for word in words if word.isalpha()]


def _with_whole_cards(terms: Sequence[Term]) -> list[Term]:
    """ "Queen of hearts" and "qh" as one term each, and no full stop after a sentence."""
    merged: list[Term] = []
    for term in terms:
        back = 2 if len(merged) > 1 and merged[-1].role is Role.OF else 1
        half = merged[-back] if merged else None
        if half and half.name and term.name and not (half.name.card or term.name.card):
            whole = half.name.joined(term.name)
            if whole and whole.card:
                term = term._replace(name=whole, words=half.words + term.words)
                del merged[-back:]
        merged.append(term)
    return merged[:-1] if len(merged) > 2 and merged[-1].words in ((STOP,), (PAUSE,)) else merged


def _words(term: Term) -> list[str]:
    if term.name and (term.name.ranks or term.name.suits):
        return [_mask(term).upper()]
    mended = term.role is not Role.UNKNOWN and term.doubt <= Doubt.SLIP
    words = term.words if mended else [token.text for token in term.tokens]
    return [_DIGITS.sub("0", word).replace(STOP, PAUSE) for word in words]


def _mask(term: Term) -> str:
    name = term.name
    if name is None or term.role is not Role.CARD:
        return term.role
    if name.card:
        return "length" if term.is_length else "card"
    if name.ranks:
        return "number" if term.numeral else "rank"
    return "suit" if name.suits else "tier" if name.tiers else "extreme" if name.extreme else "any"


def _tag(term: Term, familiar: Container[str]) -> str:
    if term.name:
        return _mask(term) + ("+with" if term.instrumental else "")
    token = term.tokens[0]
    if term.role is not Role.UNKNOWN:
        return token.text if token.text == QUESTION_MARK else term.group or term.role
    if not token.text.isalpha():
        return "digits"
    return "word" if token.text[:_STEM_LENGTH] in familiar else _UNFAMILIAR


def _fullest(tags: Sequence[str]) -> str:
    masks = {tag.removesuffix("+with") for tag in tags}
    return next(
        (mask for mask in ("card", "length", "rank", "extreme", "number") if mask in masks), "part"
    )


def _ngrams(words: Sequence[str]) -> set[str]:
    return {
        padded[at : at + length]
        for padded in [f"<{word}>" for word in words if not word.isupper()]
        for length in _NGRAM_LENGTHS
        for at in range(len(padded) - length + 1)
    }


def _word_patterns(words: Sequence[str]) -> Iterator[str]:
    stems = [word[:_STEM_LENGTH] for word in words]
    yield from (f"w {word}" for word in words)
    yield from (f"b {one} {other}" for one, other in pairwise(["^", *stems, "$"]))


def _tag_patterns(tags: Sequence[str]) -> Iterator[str]:
    row = ["^", *tags, "$"]
    for length in (1, 2, 3):
        yield from ("t " + " ".join(row[at : at + length]) for at in range(len(row) - length + 1))
    yield from (f"u {one} {other}" for one, other in combinations(sorted(set(tags))[:12], 2))
