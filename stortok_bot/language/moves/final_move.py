"""Weighs the statements of a text against each other, to find the one move that it makes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import Doubt
from stortok_bot.language.moves.clauses import Clause
from stortok_bot.language.moves.statements import Gist, Statement, statement_of
from stortok_bot.language.moves.trust import REPLACING, Trust, trust_in
from stortok_bot.language.reading import Reading

_VERBS: Final = {Role.PLAY, Role.BEAT, Role.TAKE, Role.KEEP}
_EVENTS: Final = {*_VERBS, Role.CARD, Role.PLURAL, Role.OTHERS, Role.REMARK}


def move_in(clauses: Sequence[Clause], *, commanded: bool) -> Reading | None:
    if any(map(_voids_the_text, clauses)):
        return None
    statements = [statement_of(clause, commanded=commanded) for clause in clauses]
    stated = any(statement.gist is Gist.MOVE for statement in statements)
    wanted = Gist.MOVE if stated else Gist.SUGGESTION
    move: Reading | None = None
    retracted: Reading | None = None
    replacing = False
    for at, statement in enumerate(statements):
        joints = statement.clause.joints
        if Role.RETRACT in joints and move:
            move, retracted = None, move
        replacing = replacing or bool(joints & REPLACING)
        if statement.gist is not wanted:
            move = _after(move, statement) if move else None
            continue
        trust = trust_in(statement, statements[:at], statements[at + 1 :])
        if trust is Trust.NONE:
            move = replace(move, guessed=True) if move else None
            continue
        new = replace(statement.move, guessed=statement.move.guessed or trust is Trust.GUESS)
        if move is None or replacing:
            move = _corrected(move or retracted or _denied(statements[:at]), new)
        else:
            move = _together(move, new, joints)
        replacing = False
    if move is None:
        return None
    terms = [term for clause in clauses for term in clause.terms if term.role is not Role.UNKNOWN]
    slips = sum(term.doubt > Doubt.NONE for term in terms)
    move = replace(move, guessed=move.guessed or slips > 2)
    return replace(move, unmistakable=not slips and _is_unmistakable(move, statements))


def _voids_the_text(clause: Clause) -> bool:
    """A condition does, and so does a time with nothing of its own to date: "I take, later"."""
    roles = clause.roles
    return Role.UNREAL in roles or (Role.LATER in roles and not roles & _EVENTS)


def _after(move: Reading, said: Statement) -> Reading | None:
    """The move as it stands once a clause that is no move has followed it."""
    roles, joints = said.clause.roles, said.clause.joints
    if said.gist is Gist.DENIAL:
        if Role.TAKE in roles:
            return None if move.takes else move
        if roles <= {Role.NOT, Role.ASIDE}:
            return None
        if move.takes:
            explains = bool(said.mentions) or said.has_verb or Role.HAVE in roles
            return move if explains and Role.OR not in joints else replace(move, guessed=True)
        overlaps = any(m.name.joined(name) for m in said.mentions for name in move.plays)
        spared = Role.KEEP in roles and all(name.card for name in move.plays)
        same = any(m.name.ranks == name.ranks for m in said.mentions for name in move.plays)
        if not said.mentions or (overlaps and (same or not spared)):
            return replace(move, guessed=True)
    # An alternative or a correction that was not understood.
    unclear = said.gist is Gist.CHATTER and (Role.AMEND in joints or bool(said.mentions))
    if Role.OR in joints or (unclear and not move.takes):
        return replace(move, guessed=True)
    return move


def _denied(before: Sequence[Statement]) -> Reading | None:
    """The card turned down in "not the queen of hearts, spades"."""
    for said in before:
        if said.gist is Gist.DENIAL and Role.NOT in said.clause.roles and said.mentions:
            return replace(said.move, plays=(said.mentions[-1].name,))
    return None


def _corrected(old: Reading | None, new: Reading) -> Reading:
    """ "Queen of hearts, no, spades" is still a queen."""
    if old is None or len(old.plays) != 1 or len(new.plays) != 1:
        return new
    (was,), (name,) = old.plays, new.plays
    if name.suits and not name.ranks and not name.extreme and was.suits:
        return replace(new, plays=(replace(was, suits=name.suits, tiers=name.tiers),))
    return new


def _together(old: Reading, new: Reading, joints: set[Role]) -> Reading:
    """Two moves in a row: the same one said twice or in halves, or else a choice."""
    guessed, top = old.guessed or new.guessed, old.top or new.top
    if Role.OR not in joints and old.takes == new.takes:
        if old.takes:
            return replace(old, plays=old.plays + new.plays, guessed=guessed, top=top)
        if len(old.plays) == len(new.plays) == 1 and (name := old.plays[0].joined(new.plays[0])):
            return replace(new, plays=(name,), guessed=guessed, top=top)
    return replace(new, plays=old.plays + new.plays, takes=old.takes or new.takes, guessed=True)


def _is_unmistakable(move: Reading, statements: Sequence[Statement]) -> bool:
    if move.guessed or any(said.gist in (Gist.CHATTER, Gist.QUESTION) for said in statements):
        return False
    if move.takes:
        # "I'll take 10" is as likely to be about beers.
        return all(name.card for name in move.plays)
    return len(move.plays) == 1 and move.plays[0].card is not None
