"""Settles the words whose part depends on the rest of their clause."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.moves.card_phrases import CardPhrase, mentions_in

_VERBS: Final = {Role.PLAY, Role.BEAT, Role.RUFF, Role.TAKE, Role.TAUNT}
_ARTICLES: Final = {Role.THE, Role.MY, Role.SOME}


def settled(terms: Sequence[Term]) -> list[Term]:
    own = [mention for mention in mentions_in(terms) if not mention.is_top]
    roles = {term.role for term in terms}
    plays = any(not _is_bare_number(mention) for mention in own)
    acts = bool(roles & _VERBS) or (plays and Role.WIELD in roles)
    clear = plays and (acts or any(m.name.card or m.is_instrument for m in own))
    meanings = {
        Role.WIELD: Role.PLAY if plays else Role.UNKNOWN,
        Role.MANNER: Role.ASIDE if clear else Role.REMARK,
        Role.GRUMBLE: Role.ASIDE if acts else _role_of_grumble(own, roles),
        Role.WE: Role.SELF if clear and Role.TAKE not in roles else Role.OTHERS,
    }
    result = []
    for at, term in enumerate(terms):
        role = meanings.get(term.role, term.role)
        following = next((t for t in terms[at + 1 :] if t.role is not Role.ASIDE), None)
        if role is Role.WANT:
            role = Role.IS if not acts and following and _is_object(following) else Role.SELF
        elif role is Role.MODAL:
            role = _role_of_modal(terms[:at], following)
        elif role is Role.SUFFICES:
            asks = own and not any(earlier.name for earlier in terms[:at])
            role = Role.QUESTION if asks else Role.WORKS
        elif role is Role.MY and at and terms[at - 1].numeral:
            # With no card to own, the "min" of "10 min" is a unit.
            role = role if following and following.name else Role.UNKNOWN
        elif role is Role.UNKNOWN and term.proper and following and Role.SELF not in roles:
            # "Erik lägger kungen" has no ending to show who plays.
            role = Role.OTHERS if following.role in {*_VERBS, Role.HAVE} else role
        result.append(term if role is term.role else replace(term, role=role))
    return result


def _role_of_modal(before: Sequence[Term], following: Term | None) -> Role:
    subject = {term.role for term in before} - {Role.ASIDE}
    if not subject and following and _is_object(following):
        return Role.QUESTION
    inverted = following and following.role is Role.SELF  # "den där får jag ta"
    return Role.OTHERS if subject == {Role.IT} and not inverted else Role.SELF


def _role_of_grumble(own: Sequence[CardPhrase], roles: set[Role]) -> Role:
    """In a clause that has no verb."""
    if roles == {Role.GRUMBLE}:
        return Role.REMARK
    if not own or any(mention.is_instrument or mention.name.extreme for mention in own):
        return Role.ASIDE
    if Role.ASIDE in roles:  # "ugh fine my queen"
        return Role.ASIDE if any(Role.MY in m.markers or m.name.card for m in own) else Role.MAYBE
    return Role.MAYBE if any(mention.name.card for mention in own) else Role.IS


def _is_bare_number(mention: CardPhrase) -> bool:
    return all(part.numeral for part in mention.parts) and not mention.markers - {Role.SOME}


def _is_object(term: Term) -> bool:
    return term.role in _ARTICLES or (term.name is not None and not term.instrumental)
