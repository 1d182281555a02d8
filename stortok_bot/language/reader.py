"""Reads a text: the grammar finds the move that it names, and the model says what it is for."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.lexicon.tokens import QUESTION_MARK, fold
from stortok_bot.language.lexicon.utterance import Utterance, utterance_of
from stortok_bot.language.moves.clauses import ARTICLES
from stortok_bot.language.moves.grammar import move_in
from stortok_bot.language.moves.slots import names_in
from stortok_bot.language.purpose.features import features_of
from stortok_bot.language.purpose.model import CHATTER, PLAY, TAKE, Scores, trained_model
from stortok_bot.language.reading import CommandReading, MoveReading, Name, Question, Reading

# Thresholds on the model's margins. docs/typing.md says how they were chosen.
MAKE_MOVE: Final = 0.25
RIVAL_COMMAND: Final = -0.2  # no move is made if a command has such a margin
OFFER_MOVE: Final = -0.45
DISPUTE: Final = 0.5  # by which taking may lead playing, or the reverse, against the grammar
OFFER_UNNAMED_MOVE: Final = -0.3  # "beat it", "mine now"
OFFER_COMMAND: Final = -0.15  # its margin less half that of chatter
DO_COMMAND: Final = 0.4  # its lead over every other purpose
THIRD_GUESS: Final = 0.6  # how far it may trail the best

_NO_COMMANDS: Final = (PLAY, TAKE, CHATTER)
_NARRATING: Final = {"question", "past", "wish", "others", "is"}  # groups in the vocabularies


def read(
    text: str, language: str, *, commanded: bool = False, names: Collection[str] = ()
) -> Reading:
    """What `text` asks for. Never raises, sees no hand, and keeps nothing.

    `language` is the player's own, which settles clashes. `commanded` marks the text after
    `/play`, where nothing but a move is meant. `names` are the people who may be spoken to.
    """
    utterance = utterance_of(text, language, commanded=commanded)
    terms, move = utterance.terms, move_in(utterance.terms)
    if move and _may_call_someone(move, terms, names):
        move = replace(move, guessed=True)
    if move and (commanded or _is_notation(terms)):
        return _made(move, utterance)
    if commanded or not terms:
        return None
    model = trained_model()
    return _weighed(utterance, move, model.scores(features_of(terms, move, model.familiar)))


def _weighed(utterance: Utterance, move: MoveReading | None, scores: Scores) -> Reading:
    margins = scores.purposes
    best, second, third, *_ = ranked = sorted(margins, key=margins.__getitem__, reverse=True)
    commands = [purpose for purpose in ranked if purpose not in _NO_COMMANDS]
    top = margins[commands[0]]
    if top > max(margins[PLAY], margins[TAKE]) and top - margins[CHATTER] / 2 >= OFFER_COMMAND:
        sure = best != CHATTER and top >= 0 and top - margins[second] >= DO_COMMAND
        count = 1 if sure else 3 if top - margins[commands[2]] <= THIRD_GUESS else 2
        either = count == 2 and CHATTER not in (best, second) and top - margins[third] >= DO_COMMAND
        return replace(_command(commands[:count], utterance, scores, sure=sure), either=either)
    if move:
        meant = _certainty(scores)
        if meant >= OFFER_MOVE and _is_disputed(move, scores):
            return replace(move, takes=True, plays=move.plays or (Name(),), guessed=True)
        if meant >= MAKE_MOVE and top < RIVAL_COMMAND:
            return _made(move, utterance)
        return replace(move, guessed=True) if meant >= OFFER_MOVE else None
    if best in (PLAY, TAKE) and margins[best] >= OFFER_UNNAMED_MOVE:
        return MoveReading(takes=best == TAKE, plays=(Name(),) * (best == PLAY), guessed=True)
    return None


def _certainty(scores: Scores) -> float:
    """That the move is meant: the mean of what the two classifiers say."""
    margins = scores.purposes
    moving = max(margins[PLAY], margins[TAKE])
    other = max(margin for purpose, margin in margins.items() if purpose not in (PLAY, TAKE))
    return (scores.meant + (moving - other) / 2) / 2


def _is_disputed(move: MoveReading, scores: Scores) -> bool:
    """Whether one of grammar and model says take and the other play: "shovel them over"."""
    lead = scores.purposes[TAKE] - scores.purposes[PLAY]
    return (-lead if move.takes else lead) > DISPUTE


def _may_call_someone(move: MoveReading, terms: Sequence[Term], names: Collection[str]) -> bool:
    """With a Jack at the table, "go Jack" is in doubt, but not "the jack" or "jack of clubs"."""
    called = {word for name in names for word in fold(name).split()}
    return not all(name.card for name in move.plays) and any(
        term.name and term.tokens[0].text in called and before not in ARTICLES
        for before, term in zip([None, *(term.role for term in terms)], terms, strict=False)
    )


def _is_notation(terms: Sequence[Term]) -> bool:
    """Whether the text is a card's name, or one word of it, with no slip and nothing else."""
    parts = [term for term in terms if term.role not in (Role.PAUSE, Role.OF)]
    if any(term.role is not Role.CARD or term.doubt for term in parts):
        return False
    (name, *others) = names_in(parts) or (Name(),)
    whole = name.card is not None and all(term.name != Name() for term in parts)
    return not others and (whole or (len(terms) == 1 and name != Name()))


def _made(move: MoveReading, utterance: Utterance) -> MoveReading:
    """Unmistakable is a whole card or a plain take, with no slip and no other talk."""
    terms = utterance.terms
    plain = any(term.role is Role.TAKE for term in terms) if move.takes else len(move.plays) == 1
    whole = plain and all(name.card for name in move.plays)
    talk = any(
        t.doubt or t.role is Role.UNKNOWN or t.group in _NARRATING or QUESTION_MARK in t.words
        for t in terms
    )
    return replace(move, unmistakable=whole and not (talk or move.guessed or utterance.retyped))


def _command(
    guesses: Sequence[str], utterance: Utterance, scores: Scores, *, sure: bool
) -> CommandReading:
    fitting = {"table": set(Question) - {Question.BEATS}, "rules": {Question.BEATS}}
    likeliest = max(scores.questions, key=scores.questions.__getitem__)
    question = Question(likeliest) if likeliest in fitting.get(guesses[0], ()) else None
    return CommandReading(tuple(guesses), sure, question, names_in(utterance.terms))
