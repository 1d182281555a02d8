"""How far a move in one clause survives the clauses around it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.moves.statements import Gist, Statement

REPLACING: Final = {Role.AMEND, Role.RETRACT}
_TELLING: Final = {Role.QUESTION, Role.PAST, Role.OTHERS, Role.IS, Role.UNKNOWN}


class Trust(IntEnum):
    NONE = 0
    GUESS = 1
    FULL = 2


def trust_in(said: Statement, before: Sequence[Statement], after: Sequence[Statement]) -> Trust:
    others = [*before, *after]
    chatter = [other for other in others if other.gist in (Gist.CHATTER, Gist.QUESTION)]
    whole = any(name.card for name in said.move.plays)
    marked = any(m.is_instrument or m.name.extreme for m in said.mentions)
    if not (said.has_verb or whole or marked):
        markers = {marker for mention in said.mentions for marker in mention.markers}
        has_article = bool(markers)
        if chatter:
            return Trust.GUESS if has_article else Trust.NONE
        # "Thanks, king" and "wait 10" are not about cards.
        opening = not any(other.mentions or other.has_verb for other in before)
        greeted = any(Role.REMARK in other.clause.roles for other in before)
        if opening and not has_article and (greeted or _interrupts(said, before)):
            return Trust.GUESS
        # Nor is "ugh, a seven" a choice.
        if markers == {Role.SOME} and any(other.clause.roles == {Role.REMARK} for other in others):
            return Trust.GUESS
    if said.gist is Gist.SUGGESTION and chatter:
        return Trust.GUESS if said.move.takes else Trust.NONE
    if _only_holds(said, others):
        return Trust.GUESS if whole and any(other.clause.terms for other in others) else Trust.NONE
    return min(_trust_after(said, before), Trust.GUESS if _trails(said, after) else Trust.FULL)


def _interrupts(said: Statement, before: Sequence[Statement]) -> bool:
    number = all(part.words[0].isdigit() for m in said.mentions for part in m.parts)
    return number and any(s.clause.joints & REPLACING for s in (*before, said))


def _only_holds(said: Statement, others: Sequence[Statement]) -> bool:
    """ "I have the ace" is a move only as an answer to a card, or with a "here you go"."""
    roles = [term.role for term in said.clause.terms if term.role in (Role.HAVE, Role.CARD)]
    if said.has_verb or roles[:1] != [Role.HAVE]:
        return False
    offered = any(Role.PLAY in other.clause.roles for other in others if not other.mentions)
    answers = any(map(_rules_out_taking, others)) or any(map(_remarks_on_a_card, others))
    return (
        not (offered or (answers and any(name.card for name in said.move.plays)))
        and said.move.top is None
        and Role.ON not in said.clause.roles
    )


def _rules_out_taking(said: Statement) -> bool:
    return said.gist is Gist.DENIAL and Role.TAKE in said.clause.roles


def _remarks_on_a_card(said: Statement) -> bool:
    return said.gist is Gist.COMMENT and bool(said.mentions) and Role.REMARK in said.clause.roles


def _sets_a_scene(said: Statement) -> bool:
    """Whether what follows may be part of a plan: "you play a ten, I take", "I'd say, take"."""
    roles = said.clause.roles
    if Role.LATER in roles:
        return said.has_verb or not said.mentions
    if Role.WISH in roles:
        return not (said.has_verb or said.mentions or Role.PAST in roles)
    return Role.OTHERS in roles and said.has_verb and Role.PAST not in roles


def _trust_after(said: Statement, before: Sequence[Statement]) -> Trust:
    """A clause without a subject of its own may be the tail of the one before."""
    earlier = [other for other in before if other.clause.roles - {Role.ASIDE}]
    if not earlier or earlier[-1].gist in (Gist.MOVE, Gist.SUGGESTION):
        return Trust.FULL
    previous, joints = earlier[-1], said.clause.joints
    roles = previous.clause.roles
    if previous.gist is Gist.CHATTER and _sets_a_scene(previous):
        return Trust.GUESS
    if Role.SELF in said.clause.roles and said.has_verb and not previous.clause.announces:
        return Trust.FULL
    listed = bool(joints & {Role.AND, Role.OR}) and Role.PAUSE not in joints
    if previous.gist is Gist.QUESTION:
        if Role.OR in joints or listed:
            return Trust.NONE
        # "My lead? Six of spades" answers itself with a move; "who led? Six of spades" does not.
        answered = said.has_verb or not roles & _TELLING
        return Trust.FULL if previous.clause.asked and answered else Trust.GUESS
    if previous.gist is Gist.DENIAL:
        shares_denial = Role.OR in joints or (listed and not said.has_verb)
        return Trust.NONE if shares_denial else Trust.FULL
    if previous.gist is Gist.COMMENT:
        paired = listed and Role.SHOW in roles  # "give and take"
        return Trust.GUESS if Role.MAYBE in roles or Role.OR in joints or paired else Trust.FULL
    if listed:
        return Trust.GUESS if said.has_verb else Trust.NONE
    bare_card = not said.has_verb and any(name.card for name in said.move.plays)
    apology = Role.AMEND in previous.clause.joints and not previous.mentions
    if bare_card and not previous.clause.announces and (apology or roles == {Role.UNKNOWN}):
        return Trust.FULL
    # "Anna, take it"
    rest = previous.clause.terms[1:]
    addressed = not apology and (not rest or (said.has_verb and any(t.proper for t in rest)))
    recalled = not said.has_verb and (Role.PAST in roles or bool(previous.mentions))
    return Trust.GUESS if addressed or recalled or previous.clause.announces else Trust.FULL


def _trails(said: Statement, after: Sequence[Statement]) -> bool:
    """Whether what follows casts doubt: "take, right?", "ace of spades, best song ever"."""
    if after and Role.SELF not in said.clause.roles and _is_for_another(said, after[0]):
        return True
    return any(
        other.gist is Gist.QUESTION
        or (other.gist is Gist.CHATTER and not said.has_verb)
        or (other.gist is not Gist.MOVE and Role.MAYBE in other.clause.roles)
        or (Role.WISH in other.clause.roles and not (other.has_verb or other.mentions))
        for other in after
    )


def _is_for_another(said: Statement, following: Statement) -> bool:
    """Whether a move with no "I" may be advice or a saying, to judge by the next clause."""
    clause = following.clause
    if following.gist is not Gist.CHATTER:
        return False
    if clause.runs_on:  # "play the queen and you lose", "taking so much time"
        return said.move.takes or Role.OTHERS in clause.roles
    return all(term.proper for term in clause.terms)  # "take it, Bob"
