"""Reads a text. It acts only if a template accounts for every word, and nothing casts doubt."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Final

from stortok_bot.language.cards import name_of
from stortok_bot.language.classifier import CHATTER, Margins, trained_classifier
from stortok_bot.language.features import features_of, stems_in
from stortok_bot.language.grammar import Grammar, grammars
from stortok_bot.language.matching import Text
from stortok_bot.language.reading import (
    SHOWING_COMMANDS,
    CommandReading,
    MoveReading,
    QuestionReading,
    Reading,
    Suggestions,
    Topic,
)
from stortok_bot.language.sentences import Meaning, meanings_of
from stortok_bot.language.spelling import Spelling, spellings_of
from stortok_bot.language.suggesting import cards_named, is_worth_offering, move_margin, suggested
from stortok_bot.language.tokens import QUESTION_MARK, tokenize
from stortok_bot.locales import DEFAULT_LANGUAGE

# Thresholds on the classifier's margins, chosen on examples that were held out of training.
_VETO_MOVE: Final = -0.1
_CONFIRM_BANTER: Final = 0.35
_OFFER_ASKED_MOVE: Final = 0.3
_VETO_COMMAND: Final = 1.0  # by which chatter leads the command
_DROP_COMMAND: Final = 1.5  # a match that is in doubt is then not even offered
_MOST_SUGGESTIONS: Final = 3


def read(text: str, language: str, now: float, names: Collection[str] = ()) -> Reading:
    """What `text` asks for. Never raises, sees no hand, and keeps nothing.

    `language` is the player's own, which settles clashes. `now` turns the time on their clock into
    a zone. `names` are the people who may be spoken of.
    """
    if not (tokens := tokenize(text)):
        return None
    languages = grammars(language)
    as_typed = loose = None
    for spelling in spellings_of(text, tokens, languages):
        attempt = _Attempt(spelling, languages[0], names)
        as_typed = as_typed or attempt
        meanings = meanings_of(attempt.text.whole_matches(spelling.grammar.rule("sentence")), now)
        if meanings and not meanings[0].is_loose:
            if (reading := attempt.weighed(meanings)) or meanings[0].reading is None:
                return reading
            break
        if meanings and loose is None and spelling.is_trusted:
            loose = attempt.weighed(meanings)
    assert as_typed is not None
    if not loose and trained_classifier().familiar.isdisjoint(stems_in(as_typed.text.words)):
        return None
    reading = loose or suggested(as_typed.text, as_typed.grammar, as_typed.margins, now)
    return (reading and as_typed.move_beside(reading)) or reading


def read_move(text: str, language: str) -> MoveReading | None:
    """The words after `/play`, where nothing but a move is meant."""
    if not (tokens := tokenize(text)):
        return None
    languages = grammars(language)
    for spelling in spellings_of(text, tokens, languages):
        attempt = _Attempt(spelling, languages[0], ())
        matches = attempt.text.whole_matches(spelling.grammar.rule("move_alone"))
        if meanings := meanings_of(matches, now=0, commanded=True):
            move = _merged([each.reading for each in meanings])
            is_sure = meanings[0].is_sure and attempt.is_spelled_well(move)
            return move if is_sure else _offered(move)
    reading = read(text, language, now=0)
    return replace(_offered(reading), then=None) if isinstance(reading, MoveReading) else None


class _Attempt:
    """One spelling of the text, in one language."""

    def __init__(self, spelling: Spelling, own: Grammar, names: Collection[str]) -> None:
        self.spelling, self.grammar, self._own = spelling, spelling.grammar, own
        self.text: Text = self.grammar.text(spelling.tokens, names)

    @cached_property
    def margins(self) -> Margins:
        classifier = trained_classifier()
        return classifier.margins(features_of(self.text, self.grammar, classifier.familiar))

    def weighed(self, meanings: Sequence[Meaning]) -> Reading:
        readings = [meaning.reading for meaning in meanings]
        if None in readings:
            return None
        is_sure = len(meanings) == 1 and meanings[0].is_sure
        if any(isinstance(reading, MoveReading) for reading in readings):
            return self._move(_merged(readings), is_sure, meanings[0].is_banter)
        questions = [each for each in readings if isinstance(each, QuestionReading)]
        commands = [each for each in readings if isinstance(each, CommandReading)]
        if questions:
            likeliest = max(questions, key=lambda each: self.margins.get(f"?{each.topic}", 0))
            return replace(likeliest, cards=cards_named(self.text, self.grammar))
        return self._command(commands, is_sure)

    def move_beside(self, reading: Reading) -> MoveReading | None:
        """In "take, and show me whatever", to answer the second half would drop the first."""
        if isinstance(reading, MoveReading):
            return None
        meanings = meanings_of(self.text.whole_matches(self.grammar.rule("move_and_more")), now=0)
        if not meanings:
            return None
        move = _merged([each.reading for each in meanings])
        is_of_a_card = isinstance(reading, QuestionReading) and reading.topic is Topic.WHERE_IS_CARD
        return None if is_of_a_card and move.plays else _offered(move)

    def is_spelled_well(self, move: MoveReading) -> bool:
        """One half of a card's name vouches for a slip in the other."""
        is_whole = bool(move.plays) and all(name.card for name in move.plays)
        return self.spelling.is_trusted or (self.spelling.is_thumbs and is_whole)

    def _move(self, move: MoveReading, is_sure: bool, is_banter: bool) -> MoveReading | None:
        words = self.text.words
        if QUESTION_MARK in words[: -1 if _only_shows(move.then) else None]:
            is_likely = bool(move.then) or move_margin(self.margins) >= _OFFER_ASKED_MOVE
            return _offered(move) if is_likely else None
        if isinstance(move.then, QuestionReading):
            cards = cards_named(self.text, self.grammar)[len(move.plays) :]
            move = replace(move, then=replace(move.then, cards=cards))
        is_sure = is_sure and self.is_spelled_well(move) and not self._may_be_other_words(move)
        # The classifier has nothing to add to a bare name, or to a sentence of several parts.
        is_composed = bool(move.then) or any(name.without for name in move.plays)
        is_plain = not is_banter and (is_composed or self._is("bare_move"))
        least_margin = _CONFIRM_BANTER if is_banter else _VETO_MOVE
        if is_sure and (is_plain or move_margin(self.margins) >= least_margin):
            return replace(move, unmistakable=move.unmistakable and not self.spelling.is_changed)
        is_likely = is_plain or bool(move.then) or is_worth_offering(move, self.margins)
        return _offered(move) if is_likely else None

    def _may_be_other_words(self, move: MoveReading) -> bool:
        """As "ah" may, "Jack" with a Jack at the table, and another language's `10k`."""
        tokens, lookalikes = self.spelling.tokens, self.grammar.rule("lookalike").first
        for at, token in enumerate(tokens):
            if token.text in lookalikes and not token.typed.isupper():
                cards = self.text.longest_matches(self.grammar.rule("whole_card"), at)
                if any(name_of(tags).card == name.card for _, tags in cards for name in move.plays):
                    return True
        if self.grammar.code not in (self._own.code, DEFAULT_LANGUAGE):
            foreign = [token.text for token in tokens if not self._own.knows(token)]
            if all(len(word) <= 2 and word.isascii() for word in foreign):
                return True
        return bool(move.plays) and self._is("may_be_talk")

    def _is(self, rule: str) -> bool:
        return bool(self.text.whole_matches(self.grammar.rule(rule)))

    def _command(self, commands: Sequence[CommandReading], is_sure: bool) -> Reading:
        first = commands[0]
        if len(commands) == 1 and _only_shows(first) and is_sure and self.spelling.is_trusted:
            return first
        doubt = self.margins[CHATTER] - self.margins.get(first.command, 0)
        is_sure = is_sure and not self.spelling.is_changed and QUESTION_MARK not in self.text.words
        if is_sure and doubt < _VETO_COMMAND:
            return first
        if not is_sure and doubt >= _DROP_COMMAND:
            return None
        ranked = sorted(commands, key=lambda each: -self.margins.get(each.command, 0))
        if _only_shows(ranked[0]) and all(map(_only_shows, ranked)) and doubt < 0:
            return ranked[0]
        return Suggestions(tuple(ranked[:_MOST_SUGGESTIONS]))


def _only_shows(reading: CommandReading | QuestionReading | None) -> bool:
    if isinstance(reading, CommandReading):
        return reading.command in SHOWING_COMMANDS
    return reading is not None


def _merged(readings: Sequence[Reading]) -> MoveReading:
    """The one move among the readings, or all that they may be, to choose from."""
    moves = [each for each in readings if isinstance(each, MoveReading)]
    if len(moves) == 1:
        return moves[0]
    plays = tuple(dict.fromkeys(name for move in moves for name in move.plays))
    return MoveReading(plays, any(move.takes for move in moves), guessed=True)


def _offered(move: MoveReading) -> MoveReading:
    return replace(move, guessed=True, unmistakable=False)
