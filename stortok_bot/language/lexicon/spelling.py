"""Finds the word that each token stands for, and says how sure that is."""

import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import Final, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stortok_bot.language.lexicon.notation import SIGNS, Spelled, compound
from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.tokens import Token
from stortok_bot.language.lexicon.vocabulary import FALLBACK, Vocabulary
from stortok_bot.language.reading import Name

_STRETCH: Final = re.compile(r"(\D)\1{2,}")
_DOUBLE: Final = re.compile(r"(.)\1")
_RUNS: Final = re.compile(r"\d+|\D+")
_LOOK_ALIKES: Final = ("aceopxykmthb", "асеорхукмтнв")
_SCRIPT_SWAPS: Final = (str.maketrans(*_LOOK_ALIKES), str.maketrans(*reversed(_LOOK_ALIKES)))
_VETOES: Final = {Role.NOT, Role.DOUBT}
_MOVING: Final = {Role.CARD, Role.TAKE}
_MAX_SLIPS: Final = 3
_SHORT: Final = 3  # a word this short is one edit from many others
_LONG: Final = 6  # and one this long from very few


class Doubt(IntEnum):
    NONE = 0
    SLIP = 1  # trusted
    FAINT = 2  # trusted as half of a whole card
    REAL = 3  # an ordinary word: trusted only where nothing but a card makes sense
    WILD = 4  # no slip of the thumb: at best a guess


class Word(NamedTuple):
    text: str  # empty for a word that no vocabulary has
    token: Token
    doubt: Doubt = Doubt.NONE
    name: Name | None = None  # set for a card in one word


def is_known(token: Token, vocabularies: Sequence[Vocabulary]) -> bool:
    """Whether the token makes sense just as it is typed."""
    word = _exact(token, vocabularies)
    return word is not None and bool(word.text)


def spell(tokens: Sequence[Token], vocabularies: Sequence[Vocabulary]) -> list[Word]:
    """A text with many strange words is about something else, and is left as it is."""
    words = [_exact(token, vocabularies) or _restyled(token, vocabularies) for token in tokens]
    mending = vocabularies if words.count(None) <= _MAX_SLIPS else ()
    return [_mended(token, word, mending) for token, word in zip(tokens, words, strict=True)]


def _mended(token: Token, word: Word | None, vocabularies: Sequence[Vocabulary]) -> Word:
    if word and word.text:
        return word
    slip = _slipped(token, vocabularies)
    if word is None:
        return slip or Word("", token)
    # Autocorrect turns a slip into a real word: "queen of heats".
    return Word(slip.text if slip and slip.doubt < Doubt.WILD else "", token, Doubt.REAL)


def slip_of(word: Word, expected: Collection[str], vocabulary: Vocabulary) -> Word:
    """The word as one of those that a phrase leads up to, as in "pick ip". Else unchanged."""
    typed = word.token.text
    if word.token.typed in expected:  # an ordinary word, but this phrase has it
        return Word(word.token.typed, word.token)
    if (word.text and not word.doubt) or not typed.isalpha() or word.doubt is Doubt.REAL:
        return word
    near = [text for text in one_edit_from(typed, sorted(expected)) if len(text) > 1]
    meant = [text for text in near if vocabulary.keyboard.explains(typed, text)]
    return Word(meant[0], word.token, Doubt.SLIP) if meant else word


def is_slip_for(typed: str, words: Sequence[str], vocabulary: Vocabulary) -> bool:
    near = one_edit_from(typed, words)
    return any(len(word) > 1 and vocabulary.keyboard.explains(typed, word) for word in near)


def one_edit_from(text: str, words: Sequence[str]) -> list[str]:
    found = process.extract(text, words, scorer=OSA.distance, score_cutoff=1, limit=None)
    return [word for word, distance, _ in found if distance]


def _exact(token: Token, vocabularies: Sequence[Vocabulary]) -> Word | None:
    text = token.text
    if text in SIGNS or (len(text) == 1 and not text.isalnum()):
        return Word(text, token)
    own = vocabularies[0]
    # "7k" is an amount in English, but a Swede's seven of clubs.
    is_own_card = text[:1].isdigit() and compound(text, [own]) is not None
    for vocabulary in vocabularies:
        if token.typed in vocabulary.ordinary and (vocabulary is own or not is_own_card):
            return Word("", token, Doubt.REAL)
        if text in vocabulary.words or text in vocabulary.name_parts:
            return Word(text, token)
    if spelled := compound(text, vocabularies):
        return Word(text, token, _doubt_of(text, spelled, own), spelled.name)
    return None


def _doubt_of(text: str, spelled: Spelled, own: Vocabulary) -> Doubt:
    """Two letters are easily something else, above all in a language not the player's."""
    if tuple(_RUNS.findall(text)) in spelled.vocabulary.doubts:
        return Doubt.WILD  # "kl10"
    if len(text) > _SHORT or not text.isalpha():
        return Doubt.NONE
    if text.isascii() and spelled.vocabulary.code not in (own.code, FALLBACK):
        return Doubt.WILD
    return Doubt.NONE if spelled.rank_first else Doubt.WILD if len(text) == 2 else Doubt.SLIP


def _restyled(token: Token, vocabularies: Sequence[Vocabulary]) -> Word | None:
    """A word that is streeeetched, or mixes Latin and Cyrillic letters that look the same."""
    variants = [_STRETCH.sub(r"\1", token.text), _STRETCH.sub(r"\1\1", token.text)]
    if not token.text.isascii() and any(letter.isascii() for letter in token.text):
        variants += [token.text.translate(swap) for swap in _SCRIPT_SWAPS]
    for text in dict.fromkeys(variants):
        if text == token.text or len(text) == 1:
            continue
        word = _exact(Token(text, text), vocabularies)
        if word and word.text:
            # "ahhh" is no ace, and a Cyrillic с in "7с" may be a C or stand for an S.
            if word.name and len(text) <= _SHORT:
                return None if text.isalpha() else Word(text, token, Doubt.WILD, word.name)
            return Word(text, token, Doubt.SLIP, word.name)
    return None


def _slipped(token: Token, vocabularies: Sequence[Vocabulary]) -> Word | None:
    if len(token.text) < 2 or not token.text.isalpha():
        return None
    words = (_slip_in(token, each, foreign=at > 0) for at, each in enumerate(vocabularies))
    return min(filter(None, words), key=lambda word: word.doubt, default=None)


def _slip_in(token: Token, vocabulary: Vocabulary, *, foreign: bool) -> Word | None:
    text = token.text
    if foreign and not one_edit_from(text, vocabulary.headwords):
        return None
    if len(text) == 2:
        near = one_edit_from(text, vocabulary.links)
    else:
        lengths = range(max(len(text) - 1, _SHORT), len(text) + 2)
        alike = [word for length in lengths for word in vocabulary.words_like(text, length)]
        near = sorted(set(one_edit_from(text, alike)), key=lambda word: (len(word), word))
    likely = [word for word in near if vocabulary.keyboard.explains(text, word)]
    telltale = [word for word in likely if _is_telltale(text, word)]
    meant = _choose(telltale or likely or near, vocabulary)
    if meant is None:
        return None
    if foreign and meant not in vocabulary.headwords:
        return None
    long = len(meant) >= _LONG
    if not likely:
        return Word(meant, token, Doubt.FAINT if len(meant) > _LONG else Doubt.WILD)
    if meant in vocabulary.headwords:
        faint = len(meant) <= _SHORT or (foreign and not long)
        return Word(meant, token, Doubt.FAINT if faint else Doubt.SLIP)
    sense = vocabulary.senses.get((meant,))
    if telltale and not foreign and not (sense and sense.role in _MOVING):
        return Word(meant, token, Doubt.SLIP)
    # Slang and short endings are one key from too many words that no list has.
    rare = sense is not None and sense.role is Role.CARD and not long
    return Word(meant, token, Doubt.REAL if rare else Doubt.FAINT)


def _is_telltale(typed: str, meant: str) -> bool:
    """Swapped or doubled letters seldom give a real word, unlike a changed or missing one."""
    doubled = len(typed) > len(meant) and _DOUBLE.sub(r"\1", typed) == _DOUBLE.sub(r"\1", meant)
    return len(typed) > _SHORT and (doubled or sorted(typed) == sorted(meant))


def _choose(words: list[str], vocabulary: Vocabulary) -> str | None:
    """A word that forbids a move beats one that makes it. Two different cards cancel out."""
    words = sorted(words, key=lambda word: word not in vocabulary.headwords)
    senses = {word: sense for word in words if (sense := vocabulary.senses.get((word,)))}
    vetoes = [word for word, sense in senses.items() if sense.role in _VETOES]
    moves = [word for word, sense in senses.items() if sense.role in _MOVING]
    if not vetoes and len({senses[word] for word in moves}) > 1:
        return None
    return next(iter(vetoes or moves or senses or words), None)
