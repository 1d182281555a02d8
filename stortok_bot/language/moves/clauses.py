"""Cuts a row of terms into clauses, and notes how each hangs on the one before."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.lexicon.tokens import QUESTION_MARK

_JOINTS: Final = {Role.PAUSE, Role.OR, Role.AMEND, Role.RETRACT}
_PLAYING: Final = {Role.PLAY, Role.BEAT, Role.RUFF}
_NAMING: Final = {Role.CARD, Role.LOW, Role.HIGH}
_MOVING: Final = {*_NAMING, Role.TAKE}
ARTICLES: Final = {Role.THE, Role.MY, Role.SOME, Role.WITH}


@dataclass(slots=True)
class Clause:
    joints: set[Role] = field(default_factory=set)  # what stands before it
    terms: list[Term] = field(default_factory=list)
    asked: bool = False  # ends in a question mark

    @property
    def roles(self) -> set[Role]:
        return {term.role for term in self.terms}


def split(terms: Sequence[Term]) -> list[Clause]:
    """The last clause may be empty and hold only its joints, as in "the king, no wait"."""
    clauses = [Clause()]
    for at, term in enumerate(terms):
        clause, following = clauses[-1], terms[at + 1 : at + 3]
        if term.role is Role.NO:
            term = term._replace(role=_role_of_no(terms[:at], following))
        elif term.role is Role.NOT and term.doubt:
            term = term._replace(role=Role.DOUBT)  # "hot" is one key from "not"
        if term.role is Role.RETRACT and clause.terms and clause.terms[-1].role is Role.NOT:
            clause.terms.append(term)  # "can't stop me" takes nothing back
        elif term.role is Role.AMEND and not clause.roles & {*_MOVING, Role.NOT}:
            clause.joints.add(Role.AMEND)  # "I'll actually take"
        elif term.role in _JOINTS:
            if clause.terms:
                clauses.append(Clause())
            if term.words == (QUESTION_MARK,) and len(clauses) > 1:
                clauses[-2].asked = True
            clauses[-1].joints.add(term.role)
        elif _starts_clause(term, clause, following):
            clauses.append(Clause(terms=[term]))
        else:
            clause.terms.append(term)
    return clauses


def _role_of_no(before: Sequence[Term], following: Sequence[Term]) -> Role:
    name = following[0].name if following else None
    if not any(term.name or term.role is Role.TAKE for term in before):
        return Role.NOT if following and following[0].role is not Role.PAUSE else Role.RETRACT
    if following and following[0].role is Role.UNKNOWN:
        return Role.OTHER  # "ace of spades, no contest"
    # "7, no 9" corrects. "King, no hearts" may as well explain, so both stay on offer.
    return Role.OR if name and not name.ranks else Role.RETRACT


def _starts_clause(term: Term, clause: Clause, following: Sequence[Term]) -> bool:
    """Where a comma is missing: "the king not the queen", "не беру кладу даму"."""
    roles = clause.roles
    if term.role is Role.NOT:
        names = bool(following) and following[0].role in _NAMING | ARTICLES
        return names and bool(roles & _MOVING)
    if term.role in _PLAYING and Role.NOT in roles:
        denied = roles & _MOVING and not roles & _PLAYING
        return bool(denied) and any(ahead.name for ahead in following)
    return False
