"""Finds the move that a sentence names. Whether it is meant as one is for the model to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import Doubt
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.moves.card_phrases import CardPhrase, card_phrases_in
from stortok_bot.language.moves.clauses import Clause, split
from stortok_bot.language.reading import TRUMP, MoveReading, Name

_PLAYING: Final = {Role.PLAY, Role.BEAT, Role.RUFF}
_REMARKING: Final = {Role.OTHER, Role.UNKNOWN, Role.SOME}  # "nice ace", "ugh, an ace"
_CLEAR: Final = 2  # the weight of a verb or of a whole card
_TAKE: Final = MoveReading(takes=True)


@dataclass(frozen=True, slots=True)
class _Candidate:
    """The move in one clause."""

    move: MoveReading
    weight: int  # of two different moves, the heavier is the one: "nice ace, but I play a spade"
    bare: bool = False  # only a name, which may be half of the next one: "klöver. tio."


def move_in(terms: Sequence[Term]) -> MoveReading | None:
    """The move that is left once denials, questions and corrections are allowed for."""
    found: _Candidate | None = None
    withdrawn: MoveReading | None = None
    joints: set[Role] = set()
    clauses = split(terms)
    for clause in clauses:
        joints |= clause.joints
        if found and Role.RETRACT in clause.joints:
            withdrawn, found = found.move, None
        new = None if clause.asked else _candidate(clause)
        if new is None:
            if found and _casts_doubt(clause):
                found = replace(found, move=replace(found.move, guessed=True))
        elif Role.NOT in clause.roles:
            withdrawn = new.move
            if found and _is_same(found.move, new.move):
                found = None
        else:
            if found and Role.AMEND in joints and new.weight >= 0:
                withdrawn, found = found.move, None
            found = _together(found, new, joints) if found else _corrected(withdrawn, new)
            joints = set()
    if found and any(clause.roles - {Role.FILLER} == {Role.DOUBT} for clause in clauses):
        return replace(found.move, guessed=True)  # "tomorrow, I take"
    return found.move if found else None


def _candidate(clause: Clause) -> _Candidate | None:
    roles, phrases = clause.roles, card_phrases_in(clause.terms)
    own = [phrase for phrase in phrases if not phrase.is_top]
    top = phrases[0].name if phrases else None
    instrument = any(phrase.is_instrument for phrase in phrases)
    if roles & {Role.TAKE, Role.GRAB} and not instrument:
        found = _Candidate(_take(clause, phrases), weight=_CLEAR if Role.TAKE in roles else -1)
    elif Role.YIELD in roles and not roles & _PLAYING:
        found = _Candidate(replace(_TAKE, guessed=True), weight=-2)
    elif own:
        found = _play(clause, own, [phrase for phrase in phrases if phrase.is_top])
    elif Role.RUFF in roles:
        found = _Candidate(MoveReading(plays=(TRUMP,), top=top), weight=0, bare=True)
    elif phrases and Role.YOUR not in phrases[0].markers:
        # "Gambling on the nine" plays it, but "on the nine" may be the card to beat.
        move = MoveReading(plays=phrases[0].meanings, may_name_top=True)
        found = _Candidate(move, weight=-1)
    else:
        return None
    # A word that may belong to the name, but could not be read as part of it, spoils half a name.
    unread = sum(len(p.parts) for p in phrases) < sum(bool(term.name) for term in clause.terms)
    spoilt = unread and not all(name.card for name in found.move.plays)
    if Role.DOUBT in roles or spoilt or any(phrase.is_guess for phrase in phrases):
        return replace(found, move=replace(found.move, guessed=True))
    return found


def _take(clause: Clause, phrases: Sequence[CardPhrase]) -> MoveReading:
    faint = any(t.doubt > Doubt.SLIP for t in clause.terms if t.role in (Role.TAKE, Role.GRAB))
    if not phrases:
        return replace(_TAKE, guessed=faint)
    # "I'll take the king" picks it up, or picks it from the hand.
    phrase = phrases[0]
    chosen = Role.MY in phrase.markers or phrase.name.extreme is not None
    plays = () if phrase.is_top else phrase.meanings
    return replace(_TAKE, plays=plays, top=phrase.name, guessed=chosen or faint)


def _play(clause: Clause, own: list[CardPhrase], tops: list[CardPhrase]) -> _Candidate:
    terms, roles = clause.terms, clause.roles
    beating = next((at for at, t in enumerate(terms) if t.role in (Role.BEAT, Role.RUFF)), None)
    objects = [p for p in own if beating is not None and terms.index(p.parts[0]) > beating]
    if instruments := [phrase for phrase in own if phrase.is_instrument]:
        # In "trump it with the six" the first word is a verb.
        tops += [p for p in own if not p.is_instrument and (p.name != TRUMP or p.markers)]
        own = instruments
    elif objects and len(objects) < len(own):  # "my king beats the ten"
        own, tops = own[: -len(objects)], tops + objects
    elif len(own) > 1 and own[0].name.extreme and own[1].name.ranks and Role.FILLER in roles:
        own, tops = own[:1], tops + own[1:]  # "the lowest that beats the ten"
    plays = tuple(name for phrase in own for name in phrase.meanings)
    if len(own) == 2 and (joined := own[0].name.joined(own[1].name)):
        plays, own = (joined,), own[:1]
    phrase = own[0]
    marked = phrase.is_instrument or Role.MY in phrase.markers or bool(phrase.name.extreme)
    move = MoveReading(
        plays=plays,
        guessed=len(own) > 1 or len(tops) > 1 or _may_be_no_card(phrase, terms),
        top=tops[0].name if tops else None,
        may_name_top=phrase in objects and not (marked or tops),
    )
    weight = _CLEAR * (bool(roles & _PLAYING) + any(name.card for name in plays)) + marked
    return _Candidate(move, weight, bare=marked or not roles & _REMARKING)


def _may_be_no_card(phrase: CardPhrase, terms: Sequence[Term]) -> bool:
    """Beside a strange word, "KS" may be Kansas and "6D" a flat. "The 7 of hrats" is not any 7."""
    roles, last = [term.role for term in terms], phrase.parts[-1]
    at = terms.index(last)
    if phrase.name.card:
        return last.is_code and Role.UNKNOWN in (roles if last.words[0].isalpha() else roles[:at])
    return roles[at + 1 : at + 3] == [Role.OF, Role.UNKNOWN]


def _casts_doubt(clause: Clause) -> bool:
    """Whether a clause that makes no move puts the one before it off: "the king, or whatever"."""
    roles = clause.roles - {Role.FILLER}
    if Role.OR in clause.joints or roles == {Role.NOT}:
        return True
    return clause.asked and bool(not roles or card_phrases_in(clause.terms) or Role.TAKE in roles)


def _is_same(move: MoveReading, denied: MoveReading) -> bool:
    if move.takes or denied.takes:
        return move.takes and denied.takes
    return move.plays == denied.plays


def _corrected(old: MoveReading | None, new: _Candidate) -> _Candidate:
    """ "Queen of hearts, no, spades" is still a queen."""
    if old is None or len(old.plays) != 1 or len(new.move.plays) != 1:
        return new
    (was,), (name,) = old.plays, new.move.plays
    if name.suits and not name.ranks and not name.extreme and was.suits:
        whole = replace(was, suits=name.suits, tiers=name.tiers)
        return replace(new, move=replace(new.move, plays=(whole,)))
    return new


def _together(old: _Candidate, new: _Candidate, joints: set[Role]) -> _Candidate:
    """Two moves in a row: one said in halves, one and a remark about a card, or else a choice."""
    light, heavy = sorted((old, new), key=lambda candidate: candidate.weight)
    both = replace(
        heavy.move,
        plays=old.move.plays + new.move.plays,
        takes=old.move.takes or new.move.takes,
        guessed=old.move.guessed or new.move.guessed,
        top=old.move.top or new.move.top,
    )
    if Role.OR in joints:
        return replace(heavy, move=replace(both, guessed=True))
    if (light.bare or light.move.plays == (TRUMP,)) and (name := _joined(old.move, new.move)):
        return replace(heavy, move=replace(both, plays=(name,)))
    remark = light.weight < _CLEAR <= heavy.weight and (heavy.bare or not light.bare)
    if remark or light.weight < min(heavy.weight, 0) or light.move == heavy.move:
        return heavy
    if both.takes and len(both.plays) == 1:  # "ace of spades, ugh, taking"
        return replace(heavy, move=replace(both, top=both.plays[0]))
    return replace(heavy, move=replace(both, guessed=both.guessed or bool(both.plays)))


def _joined(one: MoveReading, other: MoveReading) -> Name | None:
    if one.takes or other.takes or len(one.plays) + len(other.plays) > 2:
        return None
    return one.plays[0].joined(other.plays[0])
