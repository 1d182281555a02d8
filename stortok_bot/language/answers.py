"""Short answers to the bot's own questions: yes, no, "the second", "the lower one", a name."""

from collections.abc import Sequence

from stortok_bot.language.grammar import grammars, is_called, text_of
from stortok_bot.language.matching import Tags, has, values_of
from stortok_bot.language.tokens import QUESTION_MARK, tokenize


def says_yes(text: str, language: str, command: str | None = None) -> bool | None:
    """False for a no, and None for a text that is neither, or says more.

    A yes may repeat the `command` that was asked about, as in "yes, resign", but no other.
    """
    answers = {
        has(tags, "yes")
        for tags in _matches(text, language, "yes_or_no")
        if set(values_of(tags, "command")) <= {command} and not has(tags, "loose")
    }
    return answers.pop() if len(answers) == 1 else None


def place_chosen(text: str, language: str, count: int) -> int | None:
    """Which of `count` things, counted from 0, "the first" or `2` picks."""
    return _chosen(_matches(text, language, "place_chosen"), count)


def strength_chosen(text: str, language: str, count: int) -> int | None:
    """Which of `count` cards, the weakest first, "the lower one" picks."""
    return _chosen(_matches(text, language, "strength_chosen"), count)


def venue_chosen(text: str, language: str) -> str | None:
    """The kind of game that "the group one" picks: `group`, `link` or `solo`."""
    matches = _matches(text, language, "venue_chosen")
    return next((venue for tags in matches for venue in values_of(tags, "venue")), None)


def label_chosen(text: str, labels: Sequence[str]) -> int | None:
    """The one label that the text repeats, whatever its case, emoji and punctuation."""
    fits = [at for at, label in enumerate(labels) if _words(label) == _words(text) != []]
    return fits[0] if len(fits) == 1 else None


def name_chosen(text: str, language: str, names: Sequence[str]) -> int | None:
    """The one name that holds every telling word of the text, as "Ann, Bo" holds "with Bo"."""
    tokens, languages = tokenize(text), grammars(language)
    whole = text_of(tokens, languages, ())
    idle = {
        place
        for grammar in languages
        for at in range(len(tokens))
        for end, _ in whole.longest_matches(grammar.rule("around_a_name"), at)
        for place in range(at, end)
    }
    telling = _words(" ".join(token.typed for at, token in enumerate(tokens) if at not in idle))
    for words in (_words(text), telling):
        fits = [
            at
            for at, name in enumerate(names)
            if all(is_called(word, _words(name)) for word in words)
        ]
        if words and len(fits) == 1:
            return fits[0]
    return None


def _words(text: str) -> list[str]:
    """With the signs that change what they say."""
    words = (token.text for token in tokenize(text))
    return [word for word in words if word[0].isalnum() or word in f"♠♥♦♣{QUESTION_MARK}"]


def _matches(text: str, language: str, rule: str) -> list[Tags]:
    """The cheapest, in the first language that has any. A question answers nothing."""
    tokens = tokenize(text)
    if any(token.text == QUESTION_MARK for token in tokens):
        return []
    for grammar in grammars(language):
        if matches := grammar.text(tokens).whole_matches(grammar.rule(rule)):
            return [tags for tags, cost in matches.items() if cost == min(matches.values())]
    return []


def _chosen(matches: Sequence[Tags], count: int) -> int | None:
    places = {int(place) for tags in matches for place in values_of(tags, "at")}
    place = places.pop() if len(places) == 1 else count
    return place % count if -count <= place < count else None
