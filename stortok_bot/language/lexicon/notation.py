"""Cards written short or as one word: `qh`, `h10`, `Kn ♠`, `rutertia`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.tokens import LOVE, SUIT_SIGNS
from stortok_bot.language.lexicon.vocabulary import Vocabulary
from stortok_bot.language.reading import Name

SIGNS: Final = {
    **{digits: Name(ranks=digits.replace("10", "T")) for digits in ("6", "7", "8", "9", "10")},
    **{sign: Name(suits=suit) for sign, suit in SUIT_SIGNS.items()},
}
# Decoration, unless the other half of a card stands next to it.
PICTURES: Final = {
    **dict.fromkeys("👑🤴", Name(ranks="K")),
    **dict.fromkeys("🍀☘", Name(suits="C")),
    "👸": Name(ranks="Q"),
    "💎": Name(suits="D"),
    LOVE: Name(suits="H"),
}
_OPEN: Final = Name()


@dataclass(frozen=True, slots=True)
class Spelled:
    name: Name
    vocabulary: Vocabulary
    rank_first: bool


def pair(first: str, second: str, vocabularies: Sequence[Vocabulary]) -> Spelled | None:
    """The card that two halves spell in the first language that has both, else in two."""
    if not all(is_half(text, vocabularies) for text in (first, second)):
        return None
    alone = [(vocabulary, vocabulary) for vocabulary in vocabularies]
    mixed = [] if (first + second).isascii() else product(vocabularies, repeat=2)
    for one, other in (*alone, *mixed):
        for rank, suit in ((first, second), (second, first)):
            name = Name(_half(rank, one, one.rank_letters).ranks, _suit(suit, other))
            if name.card:
                return Spelled(name, one, rank_first=rank is first)
    return None


def compound(word: str, vocabularies: Sequence[Vocabulary]) -> Spelled | None:
    """The name that `word` spells in two parts, with or without an "of" between them."""
    cuts = [(word[:cut], word[cut:]) for cut in range(1, len(word))]
    for vocabulary in vocabularies:
        parts = vocabulary.name_parts
        for first, rest in cuts:
            if first not in parts and first not in SIGNS:
                continue
            for second in _without_link(rest, vocabulary):
                known = second in parts or second in SIGNS
                if known and (spelled := _two_parts(first, second, vocabulary)):
                    return spelled
    return None


def _two_parts(first: str, second: str, vocabulary: Vocabulary) -> Spelled | None:
    one, other = _word(first, vocabulary), _word(second, vocabulary)
    if one and other and one != other and (name := one.joined(other)):
        return Spelled(name, vocabulary, rank_first=bool(one.ranks))
    # A letter stuck to a word is more often another word: "tens", "aced", "kingd".
    if (one or other) and (first + second).isalpha():
        return None
    return pair(first, second, [vocabulary])


def _without_link(text: str, vocabulary: Vocabulary) -> list[str]:
    links = [link for link in vocabulary.links if text.startswith(link)]
    return [text, *(text[len(link) :] for link in links if len(text) > len(link) + 1)]


def is_half(text: str, vocabularies: Sequence[Vocabulary]) -> bool:
    return text in SIGNS or text in PICTURES or any(text in v.name_parts for v in vocabularies)


def _word(text: str, vocabulary: Vocabulary) -> Name | None:
    sense = vocabulary.senses.get((text,))
    return sense.name if sense and sense.role is Role.CARD else None


def _suit(text: str, vocabulary: Vocabulary) -> str:
    return _half(text, vocabulary, vocabulary.suit_letters).suits


def _half(text: str, vocabulary: Vocabulary, letters: dict[str, Name]) -> Name:
    name = letters.get(text) or SIGNS.get(text) or PICTURES.get(text) or _word(text, vocabulary)
    return name or _OPEN
