"""Weighs the statements of a text against each other, to find the one move that it makes."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from typing import Final

from stortok_bot.language.clauses import Clause
from stortok_bot.language.reading import Reading
from stortok_bot.language.roles import Role
from stortok_bot.language.spelling import Doubt
from stortok_bot.language.statements import Kind, Statement, statement_of

_REPLACING: Final = {Role.AMEND, Role.RETRACT}


class _Trust(IntEnum):
    NONE = 0
    GUESS = 1
    FULL = 2


def move_in(clauses: Sequence[Clause], *, commanded: bool) -> Reading | None:
    if any(Role.UNREAL in clause.roles for clause in clauses):
        return None
    statements = [statement_of(clause, commanded=commanded) for clause in clauses]
    stated = any(statement.kind is Kind.MOVE for statement in statements)
    wanted = Kind.MOVE if stated else Kind.SUGGESTION
    move: Reading | None = None
    retracted: Reading | None = None
    replacing = False
    for at, statement in enumerate(statements):
        joints = statement.clause.joints
        if Role.RETRACT in joints and move:
            move, retracted = None, move
        replacing = replacing or bool(joints & _REPLACING)
        if statement.kind is not wanted:
            move = _after(move, statement) if move else None
            continue
        trust = _trust(statement, statements[:at], statements[at + 1 :])
        if trust is _Trust.NONE:
            move = replace(move, guessed=True) if move else None
            continue
        new = replace(statement.move, guessed=statement.move.guessed or trust is _Trust.GUESS)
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


def _trust(said: Statement, before: Sequence[Statement], after: Sequence[Statement]) -> _Trust:
    """How far a move survives the company that it keeps."""
    others = [*before, *after]
    chatter = [other for other in others if other.kind in (Kind.CHATTER, Kind.QUESTION)]
    whole = any(name.card for name in said.move.plays)
    marked = any(m.is_instrument or m.name.extreme for m in said.mentions)
    if not (said.has_verb or whole or marked):
        has_article = any(mention.markers for mention in said.mentions)
        if chatter:
            return _Trust.GUESS if has_article else _Trust.NONE
        # "Thanks, king" and "wait 10" are not about cards.
        opening = not any(other.mentions or other.has_verb for other in before)
        greeted = any(Role.REMARK in other.clause.roles for other in before)
        if opening and not has_article and (greeted or _interrupts(said, before)):
            return _Trust.GUESS
    if said.kind is Kind.SUGGESTION and chatter:
        return _Trust.GUESS if said.move.takes else _Trust.NONE
    if _only_holds(said, others):
        return _Trust.GUESS if whole else _Trust.NONE
    return min(_trust_after(said, before), _Trust.GUESS if _trails(said, after) else _Trust.FULL)


def _interrupts(said: Statement, before: Sequence[Statement]) -> bool:
    number = all(part.words[0].isdigit() for m in said.mentions for part in m.parts)
    return number and any(s.clause.joints & _REPLACING for s in (*before, said))


def _only_holds(said: Statement, others: Sequence[Statement]) -> bool:
    """ "I have the ace" is a move only as an answer to a card, or with a "here you go"."""
    roles = [term.role for term in said.clause.terms if term.role in (Role.HAVE, Role.CARD)]
    if said.has_verb or roles[:1] != [Role.HAVE]:
        return False
    offered = any(Role.PLAY in other.clause.roles for other in others if not other.mentions)
    return not offered and said.move.top is None and Role.ON not in said.clause.roles


def _trust_after(said: Statement, before: Sequence[Statement]) -> _Trust:
    """A clause without a subject of its own may be the tail of the one before."""
    earlier = [other for other in before if other.clause.roles - {Role.ASIDE}]
    if not earlier or earlier[-1].kind in (Kind.MOVE, Kind.SUGGESTION):
        return _Trust.FULL
    previous, joints = earlier[-1], said.clause.joints
    roles = previous.clause.roles
    if Role.SELF in said.clause.roles and said.has_verb and not previous.clause.announces:
        return _Trust.FULL
    listed = bool(joints & {Role.AND, Role.OR}) and Role.PAUSE not in joints
    if previous.kind is Kind.QUESTION:
        if Role.OR in joints or listed:
            return _Trust.NONE
        return _Trust.FULL if previous.clause.asked and said.has_verb else _Trust.GUESS
    if previous.kind is Kind.DENIAL:
        shares_denial = Role.OR in joints or (listed and not said.has_verb)
        return _Trust.NONE if shares_denial else _Trust.FULL
    if previous.kind is Kind.COMMENT:
        return _Trust.GUESS if Role.MAYBE in roles or Role.OR in joints else _Trust.FULL
    if listed:
        return _Trust.GUESS if said.has_verb else _Trust.NONE
    # "Anna, take it"
    addressed = len(previous.clause.terms) == 1 and Role.AMEND not in previous.clause.joints
    recalled = not said.has_verb and (Role.PAST in roles or bool(previous.mentions))
    return _Trust.GUESS if addressed or recalled or previous.clause.announces else _Trust.FULL


def _trails(said: Statement, after: Sequence[Statement]) -> bool:
    """Whether what follows casts doubt: "take, right?", "ace of spades, best song ever"."""
    return any(
        other.kind is Kind.QUESTION
        or (other.kind is Kind.CHATTER and not said.has_verb)
        or (other.kind is not Kind.MOVE and Role.MAYBE in other.clause.roles)
        for other in after
    )


def _after(move: Reading, said: Statement) -> Reading | None:
    """The move as it stands once a clause that is no move has followed it."""
    roles, joints = said.clause.roles, said.clause.joints
    if said.kind is Kind.DENIAL:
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
    unclear = said.kind is Kind.CHATTER and (Role.AMEND in joints or bool(said.mentions))
    if Role.OR in joints or (unclear and not move.takes):
        return replace(move, guessed=True)
    return move


def _denied(before: Sequence[Statement]) -> Reading | None:
    """The card turned down in "not the queen of hearts, spades"."""
    for said in before:
        if said.kind is Kind.DENIAL and Role.NOT in said.clause.roles and said.mentions:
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
    if move.guessed or any(said.kind in (Kind.CHATTER, Kind.QUESTION) for said in statements):
        return False
    if move.takes:
        # "I'll take 10" is as likely to be about beers.
        return all(name.card for name in move.plays)
    return len(move.plays) == 1 and move.plays[0].card is not None
