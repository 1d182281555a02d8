"""Cuts a row of terms into clauses, and notes how each hangs on the one before."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.lexicon.tokens import COLON, QUESTION_MARK
from stortok_bot.language.moves.ambiguous_words import settled

_JOINTS: Final = {Role.PAUSE, Role.AND, Role.OR, Role.AMEND, Role.RETRACT}
_VERBS: Final = {Role.PLAY, Role.BEAT, Role.RUFF, Role.TAKE}
_NAMING: Final = {Role.CARD, Role.PLURAL, Role.LOW, Role.HIGH}
_ARTICLES: Final = {Role.THE, Role.MY, Role.SOME, Role.WITH}
_SURE_LENGTH: Final = 7


@dataclass(slots=True)
class Clause:
    joints: set[Role] = field(default_factory=set)  # what stands before it
    terms: list[Term] = field(default_factory=list)
    asked: bool = False  # ends in a question mark
    announces: bool = False  # ends in a colon
    runs_on: bool = False  # joined to the one before by a word, with no punctuation

    @property
    def roles(self) -> set[Role]:
        return {term.role for term in self.terms}


def split(terms: Sequence[Term]) -> list[Clause]:
    """The last clause may be empty and hold only its joints, as in "the king, no wait"."""
    clauses = [Clause()]
    for at, term in enumerate(terms):
        clause, following = clauses[-1], terms[at + 1 : at + 3]
        if term.role is Role.NO:
            term = replace(term, role=_role_of_no(terms[:at], following))
        elif term.role is Role.HANDOVER:
            moved = any(earlier.name or earlier.role is Role.TAKE for earlier in terms[:at])
            term = replace(term, role=Role.ASIDE if moved else Role.WISH)
        elif term.role is Role.EXCEPT:
            denied = any(earlier.role is Role.NOT for earlier in terms[:at])
            term = replace(term, role=Role.AMEND if denied else Role.NOT)
        if term.role in _JOINTS and term.doubt and _is_doubtful_joint(term, terms[:at]):
            term = replace(term, role=Role.UNKNOWN)
        if term.role is Role.AMEND and _is_adverb(clause, following):
            clause.joints.add(Role.AMEND)
        elif term.role in _JOINTS:
            if clause.terms:
                clause.asked = term.words == (QUESTION_MARK,)
                clause.announces = term.words == (COLON,)
                clauses.append(Clause(runs_on=term.words[0].isalpha()))
            elif term.words == (QUESTION_MARK,) and len(clauses) > 1:
                clauses[-2].asked = True
            clauses[-1].joints.add(term.role)
        elif _starts_clause(term, clause, following):
            clauses.append(Clause(terms=[term]))
        else:
            clause.terms.append(term)
    for clause in clauses:
        clause.terms = settled(clause.terms)
    return clauses


def _role_of_no(before: Sequence[Term], following: Sequence[Term]) -> Role:
    if following and following[0].role is Role.UNKNOWN and before and not before[-1].name:
        return Role.NOT
    if not following or following[0].role not in {*_NAMING, Role.TAKE}:
        return Role.RETRACT
    name = following[0].name
    if not any(term.name or term.role is Role.TAKE for term in before):
        return Role.NOT
    # "7, no 9" corrects. "King, no hearts" may as well explain, so both stay on offer.
    ranked = any(term.name and term.name.ranks for term in before)
    return Role.RETRACT if name and name.ranks and ranked else Role.OR


def _is_doubtful_joint(term: Term, before: Sequence[Term]) -> bool:
    """A joint vanishes from its clause, so a word that only resembles one must not: "take sand"."""
    if term.role is Role.RETRACT:
        return not before
    return term.role is not Role.AMEND or len("".join(term.words)) < _SURE_LENGTH


def _is_adverb(clause: Clause, following: Sequence[Term]) -> bool:
    """Whether "actually" belongs to this clause: "I'll actually take", "the king instead"."""
    last = not following or following[0].role is Role.PAUSE
    names = bool(clause.roles & {*_NAMING, Role.TAKE})
    return (last and bool(clause.joints)) if names else not clause.roles & {Role.NOT, Role.KEEP}


def _starts_clause(term: Term, clause: Clause, following: Sequence[Term]) -> bool:
    """Where a comma is missing: "the king not the queen", "не беру кладу даму"."""
    roles = clause.roles
    if term.role is Role.NOT:
        ahead = following[0].role if following else None
        return bool(roles & _NAMING) and ahead in _NAMING - {Role.PLURAL} | _ARTICLES
    if term.role is Role.KEEP:
        return Role.TAKE in roles and Role.NOT not in roles
    if term.role in _VERBS - {Role.TAKE}:
        if roles & _NAMING and clause.terms[0].role is Role.NOT and not roles & _VERBS:
            return any(ahead.name for ahead in following)  # "вместо короля кладу даму"
        return {Role.NOT, Role.TAKE} <= roles and clause.terms[-1].role is not Role.SELF
    return False
