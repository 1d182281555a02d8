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
    CommandReading,
    MoveReading,
    QuestionReading,
    Reading,
    Suggestions,
    Topic,
)
from stortok_bot.model.card_names import CardName

# Thresholds on margins, chosen on examples that were held out of training.
OFFER_MOVE: Final = -0.35
_OFFER_UNNAMED_MOVE: Final = -0.3  # "beat it", "mine now"
_OFFER_COMMAND: Final = -0.1  # its margin less half that of chatter
_OFFER_DESPITE_DENIAL: Final = 0.1  # "don't pause" is more often meant as it is said
_SHOW: Final = 0.4  # by which a command that only shows must lead every other
_RUNNER_UP: Final = 0.6  # how far a further suggestion may trail the first
_MOST_SUGGESTIONS: Final = 3


def suggested(text: Text, grammar: Grammar, margins: Margins, now: float) -> Reading:
    requests = sorted(margins.keys() - {PLAY, TAKE, CHATTER, ANY_MOVE}, key=margins.__getitem__)[
        ::-1
    ]
    best, moving = margins[requests[0]], max(margins[PLAY], margins[TAKE])
    if best > moving and best - margins[CHATTER] / 2 >= _OFFER_COMMAND:
        close = [each for each in requests if best - margins[each] <= _RUNNER_UP]
        return _request(close, text, grammar, margins, now)
    mentioned = mentions(text, grammar)
    if not (has(mentioned, "card") or has(mentioned, "take")):
        if moving < max(_OFFER_UNNAMED_MOVE, margins[CHATTER]):
            return None
    elif move_margin(margins) < OFFER_MOVE:
        return None
    return offered_move(mentioned, margins)


def move_margin(margins: Margins) -> float:
    """That a move which the text names is meant: the mean of two opinions."""
    other = max(value for key, value in margins.items() if key not in (PLAY, TAKE, ANY_MOVE))
    return (margins[ANY_MOVE] + (max(margins[PLAY], margins[TAKE]) - other) / 2) / 2


def offered_move(mentioned: Tags, margins: Margins) -> MoveReading:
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


def _request(
    close: list[str], text: Text, grammar: Grammar, margins: Margins, now: float
) -> Reading:
    best = close[0]
    changing = [each for each in close if each[0] != "?" and each not in SHOWING_COMMANDS]
    rivals = [margins[each] + _SHOW for each in changing]
    is_clear = margins[best] >= max([0, margins[CHATTER], *rivals])
    if best[0] == "?" and (is_clear or margins[best] > margins[CHATTER]):
        return QuestionReading(Topic(best[1:]), cards_named(text, grammar))
    is_denied = not grammar.rule("denial").first.isdisjoint(text.words)
    if is_denied and best not in SHOWING_COMMANDS and margins[best] < _OFFER_DESPITE_DENIAL:
        return None
    commands = tuple(
        CommandReading(each, values_for(each, text, grammar, now))
        for each in [each for each in close if each[0] != "?"][:_MOST_SUGGESTIONS]
    )
    if best in SHOWING_COMMANDS and is_clear:
        return commands[0]
    return Suggestions(commands) if commands else None
