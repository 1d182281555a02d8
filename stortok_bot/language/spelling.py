"""Other ways to read the letters of a text: slips, the wrong keyboard layout, another script."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stortok_bot.language.classifier import trained_classifier
from stortok_bot.language.grammar import Grammar
from stortok_bot.language.matching import Word, nodes_in
from stortok_bot.language.tokens import Token, tokenize

_STRETCH: Final = re.compile(r"(\D)\1{2,}")
_DOUBLE: Final = re.compile(r"(.)\1")
_LOOK_ALIKES: Final = ("aceopxykmthb", "асеорхукмтнв")
_SCRIPT_SWAPS: Final = (str.maketrans(*_LOOK_ALIKES), str.maketrans(*reversed(_LOOK_ALIKES)))
_MOST_SLIPS: Final = 2
_SHORT: Final = 3  # a word this short is one edit from many others


@dataclass(frozen=True, slots=True)
class Spelling:
    grammar: Grammar
    tokens: Sequence[Token]
    is_changed: bool = False
    is_trusted: bool = True  # the changes can hardly have made one word of another
    is_thumbs: bool = True  # a thumb explains them, which is enough in half of a card's name


def spellings_of(
    text: str, tokens: Sequence[Token], languages: Sequence[Grammar]
) -> Iterator[Spelling]:
    """As typed, in the languages that know most of its words; then with its letters changed."""
    own = languages[0]
    words = [token for token in tokens if token.text.isalpha()]
    known = {grammar: sum(map(grammar.knows, words)) for grammar in languages}
    if words and all(token.typed.lower() in own.ordinary for token in words):
        known = {own: len(words)}  # an Englishman's "ta" takes no card
    most = max(known.values())
    likely = [grammar for grammar in known if known[grammar] == most]
    yield from (Spelling(grammar, tokens) for grammar in likely)
    if len(known) == 1:
        return
    if most < len(words):
        yield from filter(None, (mended(tokens, grammar, [grammar]) for grammar in likely[:2]))
        yield from filter(None, (_from_latin(tokens, grammar) for grammar in languages))
    if not any(len(token.text) > _SHORT and likely[0].knows(token) for token in words):
        yield from _in_other_layouts(text, languages)


def mended(
    tokens: Sequence[Token], grammar: Grammar, knowing: Sequence[Grammar]
) -> Spelling | None:
    """The tokens with those that no language of `knowing` has mended, if all of them can be."""
    strange = [
        at
        for at, token in enumerate(tokens)
        if token.text.isalpha() and not any(each.knows(token) for each in knowing)
    ]
    if not 0 < len(strange) <= _MOST_SLIPS:
        return None
    changed, is_trusted, is_thumbs = list(tokens), True, True
    for at in strange:
        typed = tokens[at].text
        if typed in trained_classifier().ordinary or tokens[at].typed.lower() in grammar.ordinary:
            return None
        if (meant := _restyled(typed, grammar)) is None:
            if (meant := _one_slip_from(typed, grammar)) is None:
                return None
            is_thumbs &= meant in _words_of_moves(grammar) or _is_telltale(typed, meant, grammar)
            is_trusted &= _is_telltale(typed, meant, grammar)
        changed[at] = tokens[at]._replace(text=meant, typed=meant)
    return Spelling(grammar, changed, True, is_trusted, is_thumbs)


def _restyled(typed: str, grammar: Grammar) -> str | None:
    """A word that is streeeetched, or mixes Latin and Cyrillic letters that look the same."""
    variants = [_STRETCH.sub(r"\1", typed), _STRETCH.sub(r"\1\1", typed)]
    if not typed.isascii() and any(letter.isascii() for letter in typed):
        variants += [typed.translate(swap) for swap in _SCRIPT_SWAPS]
    return next((word for word in variants if word in grammar.vocabulary and len(word) > 2), None)


def _one_slip_from(typed: str, grammar: Grammar) -> str | None:
    """A word that denies beats all others, and a card's name beats the rest."""
    if len(typed) < _SHORT:
        return None
    found = process.extract(
        typed, _words_near(grammar, len(typed)), scorer=OSA.distance, score_cutoff=1, limit=None
    )
    near = [word for word, distance, _ in found if distance]
    if not grammar.rule("denial").first.isdisjoint(near):
        return None
    return min(
        near,
        key=lambda word: (
            not grammar.keyboard.explains(typed, word),
            word not in _words_of_moves(grammar),
            word,
        ),
        default=None,
    )


def _is_telltale(typed: str, meant: str, grammar: Grammar) -> bool:
    """Whether the slip is of a kind that seldom gives a real word."""
    doubled = len(typed) > len(meant) and _DOUBLE.sub(r"\1", typed) == _DOUBLE.sub(r"\1", meant)
    if len(typed) > _SHORT and (doubled or sorted(typed) == sorted(meant)):
        return True
    # The real words that lie so near a word of moves are listed as ordinary.
    is_guarded = meant in _words_of_moves(grammar) and len(meant) > _SHORT and typed[0] == meant[0]
    is_cut = meant.startswith(typed) or typed.startswith(meant)
    return is_guarded and not is_cut and grammar.keyboard.explains(typed, meant)


@cache
def _words_near(grammar: Grammar, length: int) -> list[str]:
    lengths = range(max(length - 1, _SHORT), length + 2)
    return sorted(word for word in grammar.vocabulary if word.isalpha() and len(word) in lengths)


@cache
def _words_of_moves(grammar: Grammar) -> frozenset[str]:
    rules = map(grammar.rule, ("rank", "suit", "tier", "end", "take"))
    return frozenset(
        node.key for rule in rules for node in nodes_in(rule) if isinstance(node, Word)
    )


def _from_latin(tokens: Sequence[Token], grammar: Grammar) -> Spelling | None:
    """`korol pik`, if every word is one of the language's."""
    changed = []
    for token in tokens if grammar.latin else ():
        word = token.text
        if word.isalpha():
            word = _by_latin(grammar).get(_plain_latin(word, grammar), "")
        if not word:
            return None
        changed.append(token._replace(text=word, typed=word))
    is_telling = any(len(token.text) > _SHORT for token in changed) and not (
        trained_classifier().ordinary.issuperset(token.text for token in tokens)
    )
    return Spelling(grammar, changed, is_changed=True) if is_telling else None


@cache
def _by_latin(grammar: Grammar) -> dict[str, str]:
    letters = str.maketrans(grammar.latin["letters"])
    words = sorted(grammar.vocabulary, key=lambda word: (word in _words_of_moves(grammar), word))
    return {_plain_latin(word.translate(letters), grammar): word for word in words}


def _plain_latin(word: str, grammar: Grammar) -> str:
    """One spelling for the many in which people write the same sound."""
    for variant, plain in grammar.latin["variants"]:
        word = word.replace(variant, plain)
    return word


def _in_other_layouts(text: str, languages: Sequence[Grammar]) -> Iterator[Spelling]:
    """What the same keys give in a layout of another script, where all of it makes sense."""
    for meant in languages:
        used = next((g for g in languages if g.keyboard.typed_instead_of(meant.keyboard)), None)
        if used is None or not meant.keyboard.letters.isdisjoint(text):
            continue
        tokens = tokenize(used.keyboard.retype(text, meant.keyboard))
        # Two stray letters spell something in most layouts.
        is_telling = any(len(token.text) >= _SHORT for token in tokens)
        is_numbered = meant is languages[0] and any(token.text.isdigit() for token in tokens)
        if (is_telling or is_numbered) and all(map(meant.knows, tokens)):
            yield Spelling(meant, tokens, is_changed=True)
