"""Reads a text: the grammar finds the move that it names, and the model says what it is for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.lexicon.tokens import QUESTION_MARK
from stortok_bot.language.lexicon.utterance import Utterance, utterance_of
from stortok_bot.language.moves.grammar import move_in
from stortok_bot.language.moves.slots import names_in
from stortok_bot.language.purpose.features import features_of
from stortok_bot.language.purpose.model import CHATTER, PLAY, TAKE, Scores, trained_model
from stortok_bot.language.reading import CommandReading, MoveReading, Name, Question, Reading

# Thresholds on the model's margins. docs/typing.md says how they were chosen.
MAKE_MOVE: Final = 0.25
OFFER_MOVE: Final = -0.4
OFFER_WHOLE_CARD: Final = -0.8  # talk seldom names one
OFFER_UNNAMED_MOVE: Final = -0.1  # "beat it", "mine now"
OFFER_COMMAND: Final = 0.0  # its margin less half that of chatter
DO_COMMAND: Final = 0.4  # its lead over every other purpose
ALSO_OFFER: Final = 0.6  # how far another guess may trail the best
MAX_GUESSES: Final = 3

_NO_COMMANDS: Final = (PLAY, TAKE, CHATTER)


def read(text: str, language: str, *, commanded: bool = False) -> Reading:
    """What `text` asks for. Never raises, sees no hand, and keeps nothing.

    `language` is the player's own, which settles clashes. `commanded` marks the text after
    `/play`, where nothing but a move is meant.
    """
    utterance = utterance_of(text, language, commanded=commanded)
    terms, move = utterance.terms, move_in(utterance.terms)
    if move and (commanded or _is_notation(terms)):
        return _made(move, utterance)
    if commanded or not terms:
        return None
    model = trained_model()
    return reading_of(utterance, move, model.scores(features_of(terms, move, model.familiar)))


def reading_of(utterance: Utterance, move: MoveReading | None, scores: Scores) -> Reading:
    margins = scores.purposes
    best, second, *_ = ranked = sorted(margins, key=margins.__getitem__, reverse=True)
    commands = [purpose for purpose in ranked if purpose not in _NO_COMMANDS]
    top = margins[commands[0]]
    if top > max(margins[PLAY], margins[TAKE]) and top - margins[CHATTER] / 2 >= OFFER_COMMAND:
        sure = best != CHATTER and top - margins[second] >= DO_COMMAND
        close = [name for name in commands[:MAX_GUESSES] if top - margins[name] <= ALSO_OFFER]
        return _command(close[:1] if sure else close, utterance, scores, sure=sure)
    if move and scores.meant >= MAKE_MOVE and best in _NO_COMMANDS:
        return _made(move, utterance)
    if move:
        least = OFFER_WHOLE_CARD if any(name.card for name in move.plays) else OFFER_MOVE
        return replace(move, guessed=True) if scores.meant >= least else None
    if best in (PLAY, TAKE) and margins[best] >= OFFER_UNNAMED_MOVE:
        return MoveReading(takes=best == TAKE, plays=(Name(),) * (best == PLAY), guessed=True)
    return None


def _is_notation(terms: Sequence[Term]) -> bool:
    """Whether the text is a card's name, or one word of it, with no slip and nothing else."""
    parts = [term for term in terms if term.role not in (Role.PAUSE, Role.OF)]
    if any(term.role is not Role.CARD or term.doubt for term in parts):
        return False
    (name, *others) = names_in(parts) or (Name(),)
    return not others and (name.card is not None or (len(terms) == 1 and name != Name()))


def _made(move: MoveReading, utterance: Utterance) -> MoveReading:
    terms = utterance.terms
    whole = all(name.card for name in move.plays) and (move.takes or len(move.plays) == 1)
    clean = not any(t.doubt or t.role is Role.UNKNOWN or QUESTION_MARK in t.words for t in terms)
    return replace(move, unmistakable=whole and clean and not (move.guessed or utterance.retyped))


def _command(
    guesses: Sequence[str], utterance: Utterance, scores: Scores, *, sure: bool
) -> CommandReading:
    fitting = {"table": set(Question) - {Question.BEATS}, "rules": {Question.BEATS}}
    likeliest = max(scores.questions, key=scores.questions.__getitem__)
    question = Question(likeliest) if likeliest in fitting.get(guesses[0], ()) else None
    return CommandReading(tuple(guesses), sure, question, names_in(utterance.terms))
