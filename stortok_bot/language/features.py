"""What the classifier sees of a text. Which card is named makes no difference, so it is masked."""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import Final, TypeAlias

from stortok_bot.language.grammar import Grammar
from stortok_bot.language.matching import Choice, Named, Node, Text
from stortok_bot.language.tokens import PAUSE, QUESTION_MARK

# Letters, words and the sentence's shape. Each set weighs the same in all, whatever its size.
Features: TypeAlias = tuple[set[str], set[str], set[str]]

_STEM_LENGTH: Final = 5
_NGRAM_LENGTHS: Final = (3, 4)
# The rules that give a phrase its kind, which is the same in every language.
_MASKED: Final = ("whole_card", "rank", "suit", "tier", "end")
_KINDS: Final = (
    "lookalike",
    *_MASKED,
    *("take", "play", "beat", "denial", "if", "asking", "past", "others", "me", "my", "the"),
    *("tail", "grumble", "remark", "skip", "banter"),
)


def features_of(text: Text, grammar: Grammar, familiar: Container[str]) -> Features:
    """`familiar` holds the stems that requests are known to use."""
    words: list[str] = []
    kinds: list[str] = []
    for kind, phrase in _phrases(text, grammar):
        if kind in _MASKED:
            kind = "number" if kind == "rank" and phrase[0].isdigit() else kind
            words.append(kind.upper())
        else:
            words += ["0" if word[0].isdigit() else word for word in phrase]
        if not kind and words[-1] in (PAUSE, QUESTION_MARK, "0"):
            kind = words[-1]
        kinds.append(kind or ("word" if phrase[0][:_STEM_LENGTH] in familiar else "strange"))
    stems = stems_in([word for word in words if not word.isupper()])
    strange = sum(stem not in familiar for stem in stems)
    fullest = next((kind for kind in (*_MASKED, "number", "take") if kind in kinds), "none")
    counts = (f"strange {min(strange, 4)}", f"phrases {min(len(kinds), 10)}")
    shape = {
        *_kind_patterns(kinds),
        *(f"found {fullest} {part}" for part in (*counts, *kinds)),
        *counts,
        f"strange share {4 * strange // max(len(stems), 1)}",
    }
    return _ngrams(words), set(_word_patterns(words)), shape


def stems_in(words: Sequence[str]) -> list[str]:
    return [word[:_STEM_LENGTH] for word in words if word.isalpha()]


def _phrases(text: Text, grammar: Grammar) -> Iterator[tuple[str, Sequence[str]]]:
    text, at = Text(text.words, text.keys[:-1]), 0  # with no skipping
    while at < len(text.words):
        matches = [
            (-end, _KINDS.index(tags[0][0])) for end, tags in _phrase(grammar).match(text, at)
        ]
        end, kind = (-min(matches)[0], _KINDS[min(matches)[1]]) if matches else (at + 1, "")
        yield kind, text.words[at:end]
        at = end


@cache
def _phrase(grammar: Grammar) -> Node:
    return Choice([Named(kind, grammar.rule(kind)) for kind in _KINDS])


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


def _kind_patterns(kinds: Sequence[str]) -> Iterator[str]:
    row = ["^", *kinds, "$"]
    for length in (1, 2, 3):
        yield from ("t " + " ".join(row[at : at + length]) for at in range(len(row) - length + 1))
    yield from (f"u {one} {other}" for one, other in combinations(sorted(set(kinds))[:12], 2))
