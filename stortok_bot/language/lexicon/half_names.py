"""Lets one half of a card's name vouch for a slip in the other: `spadr åtta`, `nne of hearts`."""

from collections.abc import Sequence
from typing import Final

from stortok_bot.language.lexicon.notation import SIGNS
from stortok_bot.language.lexicon.spelling import Doubt, Word, one_edit_from
from stortok_bot.language.lexicon.vocabulary import Vocabulary
from stortok_bot.language.reading import Name

_DISTINCT_LENGTH: Final = 5  # a shorter word needs an "of" or a suit in words beside it


def with_halves_mended(words: Sequence[Word], vocabulary: Vocabulary) -> list[Word]:
    return [_mended(words, at, vocabulary) or word for at, word in enumerate(words)]


def _mended(words: Sequence[Word], at: int, vocabulary: Vocabulary) -> Word | None:
    word = words[at]
    typed = word.token.text
    if (word.text and not word.doubt) or not typed.isalpha():
        return None
    if word.token.typed in vocabulary.ordinary:
        return None
    for side in (words[at + 1 : at + 3], words[max(at - 2, 0) : at][::-1]):
        linked = len(side) == 2 and side[0].text in vocabulary.links
        half = _exact_name(side[linked], vocabulary) if side else None
        if half is None or half.card:
            continue
        fitting = {
            name: text
            for text in one_edit_from(typed, vocabulary.headwords)
            if (name := _name(text, vocabulary)) and (whole := name.joined(half)) and whole.card
        }
        if len(fitting) != 1:
            continue
        (meant,) = fitting.values()
        framed = (linked or bool(half.suits)) and vocabulary.keyboard.explains(typed, meant)
        if len(meant) >= _DISTINCT_LENGTH or (framed and (linked or len(typed) > 2)):
            return Word(meant, word.token, min(word.doubt or Doubt.FAINT, Doubt.FAINT))
    return None


def _exact_name(word: Word, vocabulary: Vocabulary) -> Name | None:
    return None if word.doubt else _name(word.text, vocabulary)


def _name(text: str, vocabulary: Vocabulary) -> Name | None:
    sense = vocabulary.senses.get((text,))
    return sense.name if sense else SIGNS.get(text)
