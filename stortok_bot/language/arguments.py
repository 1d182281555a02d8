"""The arguments of a command, from the words after its slash or picked out of a sentence."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache
from typing import Final, NamedTuple

from stortok_bot.language.grammar import Grammar, grammars, text_of
from stortok_bot.language.matching import (
    WEAK,
    Choice,
    Node,
    Note,
    Repeat,
    Row,
    Tags,
    Text,
    nodes_in,
)
from stortok_bot.language.reading import MisreadError, Values
from stortok_bot.language.spelling import mended
from stortok_bot.language.tokens import MAX_LENGTH, MAX_TOKENS, Token, tokenize
from stortok_bot.language.values import NAMES, cheapest, values_in

# A number that is left over may be a part of these.
_TIMES: Final = ("pace", "seconds", "start", "until")


class ArgumentsReading(NamedTuple):
    values: Values
    not_understood: tuple[str, ...] = ()  # as typed


def read_arguments(
    names: Collection[str], text: str, language: str, now: float
) -> ArgumentsReading:
    """What `text` gives of the arguments with these names, in any of our languages.

    `language` is the player's own, which settles clashes. `now` turns the time on their clock into
    a zone. Words that can be read in two ways are not understood. Never raises.
    """
    tokens, languages = tokenize(text), grammars(language)
    if not tokens:
        is_empty = len(text) <= MAX_LENGTH and not any(map(str.isalnum, text))
        return ArgumentsReading({}, () if is_empty else (text[:MAX_TOKENS],))
    wanted = frozenset(names)
    attempts = [(tokens, languages[:1]), (tokens, languages)]
    if (slips := mended(tokens, languages[0], languages)) and slips.is_trusted:
        attempts.append((list(slips.tokens), languages))
    for words, each in attempts:
        matches = text_of(words, each, ()).whole_matches(_any_arguments(wanted, *each))
        readings = cheapest(matches, lambda tags: values_in(tags, now))
        if readings and readings.count(readings[0]) == len(readings):
            return ArgumentsReading(readings[0])
        if matches:
            return ArgumentsReading({}, _as_typed(tokens))
    whole = text_of(tokens, languages, ())
    values, unread = _picked(whole, _any_arguments(wanted, *languages).parts[0], now)
    return ArgumentsReading(values, _as_typed([tokens[at] for at in unread] or tokens))


def values_for(command: str, text: Text, grammar: Grammar, now: float) -> Values:
    """What a sentence that was not wholly understood seems to give a command, for an offer."""
    values, unread = _picked(text, _argument_of(command, grammar), now)
    left_over = set[str]().union(*(text.keys[at] for at in unread))
    if not left_over.isdisjoint(grammar.rule("denial").first):
        return {}
    if any(not left_over.isdisjoint(grammar.rule(name).first) for name in ("number", "hour")):
        return {name: value for name, value in values.items() if name not in _TIMES}
    return values


def _picked(text: Text, argument: Node, now: float) -> tuple[Values, list[int]]:
    """Takes the longest argument at each place, and gives the places where there is none."""
    tags: Tags = ()
    unread, at = [], 0
    while at < len(text.words):
        for end, more in text.longest_matches(argument, at):
            with suppress(MisreadError):
                values_in(tags + more, now)
                at, tags = end, tags + more
                break
        else:
            if len(text.onward[at]) == 1:
                unread.append(at)
            at = min(text.onward[at].keys() - {at}, default=at + 1)
    return values_in(tags, now), unread


def _as_typed(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(token.word for token in tokens if token.word))


@cache
def _any_arguments(names: frozenset[str], *languages: Grammar) -> Node:
    """A rule such as `players_alone` has the forms that make sense only after a slash."""
    rules = [rule for name in NAMES if name in names for rule in (name, f"{name}_alone")]
    nodes = [g.rule(rule) for g in languages for rule in (*rules, "filler") if g.has_rule(rule)]
    return Repeat(Row([Choice(nodes), Note(((WEAK, ""),))]))  # so the fewest pieces win


@cache
def _argument_of(command: str, grammar: Grammar) -> Node:
    """Any of the arguments that the command's own templates use."""
    used = set(nodes_in(grammar.rule(f"commands.{command}")))
    rules = [grammar.rule(name) for name in NAMES if grammar.has_rule(name)]
    return Choice([rule for rule in rules if rule in used])
