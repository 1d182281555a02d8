"""Recognises requests such as "whose turn is it", and lobby talk such as "I'm in"."""

from collections.abc import Sequence
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import Doubt
from stortok_bot.language.lexicon.tokens import QUESTION_MARK
from stortok_bot.language.lexicon.vocabulary import Cue, Vocabulary
from stortok_bot.language.moves.clauses import Clause
from stortok_bot.language.reading import Name, Topic

_LOBBY: Final = {Topic.JOIN, Topic.LEAVE, Topic.DEAL}
_RESERVATIONS: Final = {Role.UNREAL, Role.WISH, Role.LATER, Role.UNKNOWN, Role.MAYBE, Role.NOT}
# What may stand around a cue. Lobby talk changes a game, so it gets the least room.
_AROUND_LOBBY_TALK: Final = {Role.ASIDE, Role.SELF, Role.THE, Role.IT}
_AROUND_A_WORD: Final = {
    *_AROUND_LOBBY_TALK,
    *(Role.MY, Role.SOME, Role.OF, Role.ON, Role.HAVE, Role.SHOW, Role.QUESTION, Role.IS),
}
_AROUND_A_PHRASE: Final = {
    *_AROUND_A_WORD,
    *(Role.PLAY, Role.BEAT, Role.BEATS, Role.WITH, Role.WORKS, Role.OR, Role.MAYBE),
    *(Role.OTHERS, Role.YOUR, Role.REMARK, Role.LOW, Role.HIGH),
}
_AROUND_A_QUESTION: Final = {*_AROUND_A_PHRASE, Role.WISH, Role.PAST}


def request_in(clauses: Sequence[Clause], vocabularies: Sequence[Vocabulary]) -> Topic | None:
    """The topic of the longest cue that accounts for a clause."""
    best: Topic | None = None
    longest = 0
    for clause in clauses:
        words = {word for term in clause.terms for word in term.words} | {QUESTION_MARK}
        others = [other for other in clauses if other is not clause]
        for vocabulary in vocabularies:
            for topic, cue in vocabulary.cues:
                if (
                    len(cue) > longest
                    and not cue[0].isdisjoint(words)
                    and _accounts_for(cue, topic, clause, vocabulary)
                    and _allowed_beside(cue, topic, clause, others)
                ):
                    best, longest = topic, len(cue)
    return best


def _accounts_for(cue: Cue, topic: Topic, clause: Clause, vocabulary: Vocabulary) -> bool:
    around = _AROUND_A_WORD if len(cue) == 1 or QUESTION_MARK in cue[-1] else _AROUND_A_PHRASE
    if topic in _LOBBY:
        around = _AROUND_LOBBY_TALK
    elif Role.QUESTION in clause.roles and len(cue) > 2:
        around = _AROUND_A_QUESTION
    elif Role.QUESTION in clause.roles and len(cue) == 1:
        around = _AROUND_A_PHRASE - {Role.YOUR, Role.REMARK}
    slips = Doubt.SLIP if len(cue) == 1 or topic in _LOBBY else Doubt.FAINT
    slots, strange = list(cue), 0
    for term in clause.terms:
        before = len(slots)
        for word in term.words:
            if slots and word in slots[0] and term.doubt <= slips:
                slots.pop(0)
        related = term.role is Role.UNKNOWN and term.words[0] in vocabulary.cue_words[topic]
        if len(slots) < before or term.role in around or related or term.name == Name():
            continue
        if topic in _LOBBY or term.role is not Role.UNKNOWN:
            return False
        # A long cue can bear one strange word, and any phrase a name: "is it Bob's turn yet".
        strange += not (term.proper and len(cue) > 1)
        if strange > (len(cue) > 2):
            return False
    return not slots or (clause.asked and slots == [{QUESTION_MARK}])


def _allowed_beside(cue: Cue, topic: Topic, clause: Clause, others: Sequence[Clause]) -> bool:
    """A lone word among other talk is no request, and lobby talk must be unconditional."""
    roles = {role for other in others for role in other.roles}
    if topic in _LOBBY:
        retracted = any(Role.RETRACT in other.joints for other in others)
        return not retracted and not roles & _RESERVATIONS
    return len(cue) > 1 or len(clause.terms) > 1 or Role.UNKNOWN not in roles
