"""What the classifier makes of a text that no template accounts for. It changes nothing."""

from dataclasses import replace
from typing import Final

from stortok_bot.language.arguments import values_for
from stortok_bot.language.cards import names_in
from stortok_bot.language.classifier import ANY_MOVE, CHATTER, PLAY, TAKE, Margins
from stortok_bot.language.grammar import Grammar
from stortok_bot.language.matching import Tags, Text, has
from stortok_bot.language.reading import (
    SHOWING_COMMANDS,
    SHOWN_BY,
    CommandReading,
    MoveReading,
    QuestionReading,
    Reading,
    Suggestions,
    Topic,
)
from stortok_bot.model.card_names import CardName

# Thresholds on margins, chosen on examples that were held out of training.
_OFFER_WHOLE_CARD: Final = -0.55
_OFFER_MOVE: Final = -0.45
_OFFER_UNNAMED_MOVE: Final = -0.3  # "beat it", "mine now"
_OFFER_COMMAND: Final = -0.15  # its margin less half that of chatter
_OFFER_DESPITE_DENIAL: Final = 0.0  # "don't pause" is more often meant as it is said
_SHOW: Final = 0.4  # by which a command that only shows must lead every other
_ANSWER: Final = -0.35  # the margin of a topic, less half that of chatter
_ANSWER_BEHIND: Final = 0.15  # how far it may trail another purpose
_RUNNER_UP: Final = 0.6  # how far a further suggestion may trail the first
_MOST_SUGGESTIONS: Final = 3


def suggested(text: Text, grammar: Grammar, margins: Margins, now: float) -> Reading:
    purposes = margins.keys() - {PLAY, TAKE, CHATTER, ANY_MOVE}
    requests = sorted(purposes, key=margins.__getitem__, reverse=True)
    best, moving = margins[requests[0]], max(margins[PLAY], margins[TAKE])
    if question := _question(requests, text, grammar, margins):
        return question
    if best > moving and best - margins[CHATTER] / 2 >= _OFFER_COMMAND:
        close = [each for each in requests if best - margins[each] <= _RUNNER_UP]
        return _commands([each for each in close if each[0] != "?"], text, grammar, margins, now)
    mentioned = mentions(text, grammar)
    move = _offered_move(mentioned, margins)
    if has(mentioned, "take") or any(name.ranks or name.tiers for name in move.plays):
        return move if is_worth_offering(move, margins) else None
    return move if moving >= max(_OFFER_UNNAMED_MOVE, margins[CHATTER]) else None


def is_worth_offering(move: MoveReading, margins: Margins) -> bool:
    is_whole = any(name.card for name in move.plays)
    return move_margin(margins) >= (_OFFER_WHOLE_CARD if is_whole else _OFFER_MOVE)


def move_margin(margins: Margins) -> float:
    """That a move which the text names is meant: the mean of two opinions."""
    other = max(value for key, value in margins.items() if key not in (PLAY, TAKE, ANY_MOVE))
    return (margins[ANY_MOVE] + (max(margins[PLAY], margins[TAKE]) - other) / 2) / 2


def _offered_move(mentioned: Tags, margins: Margins) -> MoveReading:
    plays, leans_to_take = names_in(mentioned), margins[TAKE] > margins[PLAY]
    takes = leans_to_take or (has(mentioned, "take") and not plays)
    if not plays and not leans_to_take:
        plays = names_in((("card", ()), *mentioned))  # any card that is not ruled out
    return MoveReading(plays, takes, guessed=True)


def mentions(text: Text, grammar: Grammar) -> Tags:
    """The cards that a text names or rules out, and whether it speaks of taking."""
    tags: Tags = ()
    at = 0
    while at < len(text.words):
        at, more = next(iter(text.longest_matches(grammar.rule("mention"), at)), (at + 1, ()))
        tags += more
    return tags


def cards_named(text: Text, grammar: Grammar) -> tuple[CardName, ...]:
    names = (replace(name, without=()) for name in names_in(mentions(text, grammar)))
    return tuple(name for name in names if name != CardName())


def _question(
    requests: list[str], text: Text, grammar: Grammar, margins: Margins
) -> QuestionReading | None:
    """An answer costs the asker nothing if it was not wanted, so a weak sign is enough."""
    topic = next(each for each in requests if each[0] == "?")
    best, doubt = requests[0], margins[CHATTER] / 2
    is_to_do = best[0] != "?" and best not in SHOWING_COMMANDS
    if is_to_do and margins[best] - doubt >= _OFFER_COMMAND:
        asks_how = text.whole_matches(grammar.rule("asks_how"))
        return QuestionReading(Topic.HOW_TO, about=best) if asks_how else None
    asked = Topic(topic[1:])
    rival = max(margins[best], margins[PLAY], margins[TAKE])
    if SHOWN_BY.get(asked) == best and margins[best] - doubt >= _OFFER_COMMAND:
        is_meant = rival - margins[topic] <= _RUNNER_UP  # the answer is a part of what it shows
    else:
        is_meant = margins[topic] - doubt >= _ANSWER and rival - margins[topic] <= _ANSWER_BEHIND
    return QuestionReading(asked, cards_named(text, grammar)) if is_meant else None


def _commands(
    close: list[str], text: Text, grammar: Grammar, margins: Margins, now: float
) -> Reading:
    if not close:
        return None
    best = close[0]
    is_denied = not grammar.rule("denial").first.isdisjoint(text.words)
    if is_denied and best not in SHOWING_COMMANDS and margins[best] < _OFFER_DESPITE_DENIAL:
        return None
    commands = tuple(
        CommandReading(each, values_for(each, text, grammar, now))
        for each in close[:_MOST_SUGGESTIONS]
    )
    rivals = [margins[each] + _SHOW for each in close if each not in SHOWING_COMMANDS]
    is_clear = margins[best] >= max([0, margins[CHATTER], *rivals])
    return commands[0] if best in SHOWING_COMMANDS and is_clear else Suggestions(commands)
