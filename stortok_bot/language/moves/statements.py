"""What one clause says, taken alone."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, product
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import Doubt
from stortok_bot.language.moves.card_phrases import CardPhrase, mentions_in
from stortok_bot.language.moves.clauses import Clause
from stortok_bot.language.reading import TRUMP, Name, Reading, Topic

_PLAYING: Final = {Role.PLAY, Role.BEAT, Role.RUFF}
_FRAMING: Final = {*_PLAYING, Role.THE, Role.MY, Role.SELF}
_NARRATING: Final = {Role.PAST, Role.WISH, Role.LATER, Role.OTHERS, Role.IS}
_FOREIGN: Final = {Role.UNKNOWN, Role.REMARK, Role.SHOW}
_AROUND_A_TAKE: Final = {
    *(Role.TAKE, Role.TAUNT, Role.YIELD, Role.SELF, Role.THE, Role.YOUR, Role.IT),
    *(Role.ASIDE, Role.MAYBE),
}
# As in "teh of hearts" and "the king of pop".
_BROKEN_NAMES: Final = {*product((Role.THE, Role.SOME), [Role.OF]), *product([Role.OF], _PLAYING)}
_TAKE: Final = Reading(Topic.MOVE, takes=True)


class Gist(Enum):
    MOVE = auto()
    SUGGESTION = auto()  # "can't beat it", "beat it": a move to offer if no other is named
    DENIAL = auto()
    QUESTION = auto()
    COMMENT = auto()  # understood, and no move
    CHATTER = auto()  # not understood, or about something else


@dataclass(frozen=True, slots=True)
class Statement:
    gist: Gist
    clause: Clause
    mentions: list[CardPhrase]
    move: Reading = _TAKE  # of a move or a suggestion
    has_verb: bool = False


def statement_of(clause: Clause, *, commanded: bool) -> Statement:
    roles, mentions = clause.roles, mentions_in(clause.terms)
    taking = Role.TAKE in roles or {Role.TAUNT, Role.SELF} <= roles
    has_verb = commanded or taking or bool(roles & {*_PLAYING, Role.TAUNT})
    said = Statement(Gist.COMMENT, clause, mentions, has_verb=has_verb)
    if clause.asked or Role.QUESTION in roles:
        return replace(said, gist=Gist.QUESTION)
    if roles & {Role.NOT, Role.KEEP} or (Role.YIELD in roles and mentions and not taking):
        return replace(said, gist=Gist.DENIAL)
    if roles & _NARRATING or not all(mention.is_sound for mention in mentions):
        return replace(said, gist=Gist.CHATTER)
    if taking and not any(mention.is_instrument for mention in mentions):
        move = _take(clause, mentions)
    elif mentions and not all(mention.is_top for mention in mentions):
        move = _play(said)
    elif roles & _FOREIGN:
        move = None
    elif any(term.doubt for term in clause.terms):
        return replace(said, gist=Gist.CHATTER)
    else:
        return _without_a_card(said)
    if move is None:
        return replace(said, gist=Gist.CHATTER if Role.UNKNOWN in roles else Gist.COMMENT)
    # "Fear" is one key from "dear", and "startat" from "startar".
    blurred = any(term.doubt > Doubt.SLIP and not term.name for term in clause.terms)
    doubtful = Role.MAYBE in roles or blurred or any(mention.is_guess for mention in mentions)
    return replace(said, gist=Gist.MOVE, move=replace(move, guessed=move.guessed or doubtful))


def _take(clause: Clause, mentions: list[CardPhrase]) -> Reading | None:
    """Nearly any other word makes "take" mean something else: take care, take off, take a 10."""
    naming = {Role.CARD, Role.OF, Role.MY, Role.LOW, Role.HIGH} if mentions else set()
    roles = clause.roles
    if roles - _AROUND_A_TAKE - naming or len(mentions) > 1:
        return None
    verb = next(term for term in clause.terms if term.role in (Role.TAKE, Role.TAUNT))
    at = clause.terms.index(verb)
    faint = verb.doubt > Doubt.SLIP or any(t.doubt > Doubt.SLIP for t in clause.terms[:at])
    if not mentions:
        has_object = Role.IT in roles or not roles & {Role.THE, Role.YOUR}
        # "Take care" is one key from "take card".
        if not has_object or any(term.doubt for term in clause.terms[at + 1 :]):
            return None
        if verb.doubt > Doubt.SLIP and not roles & {Role.SELF, Role.YIELD}:
            return None
        return replace(_TAKE, guessed=faint)
    # "I'll take the king" picks it up, or picks it from the hand.
    (mention,) = mentions
    plays = () if mention.is_top else mention.meanings
    chosen = Role.MY in mention.markers or mention.name.extreme is not None
    return replace(_TAKE, plays=plays, top=mention.name, guessed=chosen or faint)


def _play(said: Statement) -> Reading | None:
    roles = said.clause.roles
    own = [mention for mention in said.mentions if not mention.is_top]
    tops = [mention for mention in said.mentions if mention.is_top]
    if instruments := [mention for mention in own if mention.is_instrument]:
        # In "trump it with the six" the first word is a verb.
        tops += [m for m in own if not m.is_instrument and (m.name != TRUMP or m.markers)]
        own = instruments
    if Role.BEATS in roles or (Role.WORKS in roles and own[0].name.extreme):
        own, tops = own[:1], tops + own[1:]
    if not _reads_as_a_play(said, own[0]):
        return None
    if sum(bool(m.name.ranks) for m in own) > 1 and not said.has_verb and _counts(own, roles):
        return None
    plays = tuple(name for mention in own for name in mention.meanings)
    if len(own) == 2 and (joined := own[0].name.joined(own[1].name)) and not roles & _PLAYING:
        plays, own = (joined,), own[:1]
    mention = own[0]
    marked = mention.is_instrument or Role.MY in mention.markers or mention.name.extreme
    # "Weak!" and "big" are as likely to be opinions.
    opinion = roles <= {Role.LOW, Role.HIGH, Role.ASIDE} and not (
        said.has_verb or mention.is_instrument
    )
    strange = [term for term in said.clause.terms if term.role in _FOREIGN]
    # In "I parry your king with the ace" any verb will do, as `decide` checks the king.
    parries = len(strange) == 1 and Role.SELF in roles and tops and mention.is_instrument
    return Reading(
        Topic.MOVE,
        plays=plays,
        guessed=opinion or len(own) > 1 or len(tops) > 1 or (bool(strange) and not parries),
        top=tops[0].name if tops else None,
        may_name_top=bool(roles & {Role.BEAT, Role.RUFF}) and not (marked or tops),
    )


def _counts(mentions: list[CardPhrase], roles: set[Role]) -> bool:
    """As in "tio av tio" and "ten in seven"."""
    return Role.OF in roles and all(part.numeral for m in mentions for part in m.parts)


def _reads_as_a_play(said: Statement, mention: CardPhrase) -> bool:
    """False for "I'm the king", "in 10", "nice ace" and "an ace beats a king"."""
    roles, terms = said.clause.roles, said.clause.terms
    whole = mention.name.card is not None
    if roles & _FOREIGN:
        # Worth offering as a guess, if enough of the clause looks like a move.
        strange = sum(term.role in _FOREIGN for term in terms)
        exact = not any(part.doubt for part in mention.parts)
        if said.has_verb and (whole or mention.markers & {Role.THE, Role.MY, Role.WITH}):
            return exact and strange <= 3
        if Role.SELF in roles and mention.is_instrument:
            return exact and strange <= 2
        return whole and exact and Role.UNKNOWN in roles and strange <= 2
    if any(term.doubt and not term.name for term in terms):
        # "Fight club" is one key from "right, club".
        sure = {term.role for term in terms if not term.doubt}
        if not (whole or mention.is_instrument or (said.has_verb and sure & _FRAMING)):
            return False
    if any((a.role, b.role) in _BROKEN_NAMES for a, b in pairwise(terms)):
        return False
    if Role.BEATS in roles:
        return whole or Role.MY in mention.markers or bool(roles & {Role.IT, Role.YOUR})
    if said.has_verb or whole:
        return True
    if next(term.role for term in terms if term.role is not Role.ASIDE) is Role.OF:
        return False
    if all(part.words == ("♥",) for part in mention.parts) and len(terms) > 1:
        return False
    if Role.SELF in roles:
        return mention.is_instrument or mention.name == TRUMP or bool(mention.name.extreme)
    return True


def _without_a_card(said: Statement) -> Statement:
    roles = said.clause.roles
    top = said.mentions[0].name if said.mentions else None
    if Role.RUFF in roles:
        move = Reading(Topic.MOVE, plays=(TRUMP,), guessed=Role.MAYBE in roles, top=top)
        return replace(said, gist=Gist.SUGGESTION, move=move)
    if Role.BEAT in roles:
        move = Reading(Topic.MOVE, plays=(Name(),), guessed=True)
        return replace(said, gist=Gist.SUGGESTION, move=move)
    if roles & {Role.YIELD, Role.TAUNT} and roles <= {*_AROUND_A_TAKE, Role.HAVE}:
        return replace(said, gist=Gist.SUGGESTION, move=replace(_TAKE, guessed=True))
    return said
