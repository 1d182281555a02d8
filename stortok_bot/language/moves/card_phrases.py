"""Finds the cards that a clause names, and the part that each plays in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from engine.rules import Tier
from stortok_bot.language.lexicon.roles import Role
from stortok_bot.language.lexicon.spelling import Doubt
from stortok_bot.language.lexicon.terms import Term
from stortok_bot.language.reading import TRUMP, Extreme, Name

_MARKERS: Final = {Role.THE, Role.MY, Role.SOME, Role.YOUR, Role.WITH, Role.ON}
_NUMBERS: Final = "6789T"
_INSIDE_A_NAME: Final = {Role.OF, Role.FILLER}


@dataclass(slots=True)
class CardPhrase:
    name: Name
    markers: set[Role]  # the small words before it
    parts: list[Term] = field(default_factory=list)
    linked: bool = False  # has an "of" between its parts

    @property
    def is_top(self) -> bool:
        """As in "on the 7" and "your queen"."""
        own = self.markers & {Role.MY, Role.WITH}
        return not own and bool(self.markers & {Role.YOUR, Role.ON})

    @property
    def is_instrument(self) -> bool:
        """As in "with the 7" and "дамой". A rank's ending outweighs an adjective's."""
        ranks = [part for part in self.parts if part.name and part.name.ranks]
        return Role.WITH in self.markers or any(p.instrumental for p in ranks or self.parts)

    @property
    def is_sound(self) -> bool:
        """False for "kings", and for a word that only resembles part of a name."""
        if any(part.role is Role.PLURAL for part in self.parts):
            singled_out = self.markers & {Role.SOME, Role.WITH}  # "с дамы" is singular
            return bool(singled_out or self.name.extreme or self.name.card)
        doubts = [part.doubt for part in self.parts]
        if not self.name.card:
            return max(doubts) <= (Doubt.FAINT if self.markers or not min(doubts) else Doubt.SLIP)
        if Doubt.REAL in doubts:
            return not min(doubts) and (self.linked or not self._reads_as_prose())
        return len(doubts) == 1 or min(doubts) <= Doubt.SLIP

    def _reads_as_prose(self) -> bool:
        """Whether an ordinary word stands where prose has one: "kind heart", "8 cubs"."""
        first = self.parts[0]
        ranks = first.name.ranks if first.name else ""
        return bool(ranks) and (first.doubt is Doubt.REAL or ranks in _NUMBERS)

    @property
    def is_guess(self) -> bool:
        """Whether a part is doubtful. Only the other half of a card vouches for one."""
        exact = [part.name for part in self.parts if part.name and not part.doubt]
        spelled_out = any(name.ranks for name in exact) and any(name.suits for name in exact)
        limit = Doubt.REAL if self.name.card and not spelled_out else Doubt.SLIP
        return any(part.doubt > limit for part in self.parts)

    @property
    def meanings(self) -> tuple[Name, ...]:
        """Everything that the words may stand for."""
        if not any(part.role in (Role.LOW, Role.HIGH) for part in self.parts):
            return (self.name,)
        if Role.SOME in self.markers:  # "a small one" need not be the smallest
            return (replace(self.name, extreme=None),)
        if self.name.tiers != TRUMP.tiers:
            return (self.name,)
        tier = Tier.LOW_TRUMP if self.name.extreme is Extreme.LOWEST else Tier.HIGH_TRUMP
        return (self.name, replace(self.name, tiers=(tier,), extreme=None))


def card_phrases_in(terms: Sequence[Term]) -> list[CardPhrase]:
    phrases: list[CardPhrase] = []
    markers: set[Role] = set()
    current: CardPhrase | None = None
    previous: Role | None = None
    beating = any(term.role in (Role.BEAT, Role.RUFF) for term in terms)
    for term in terms:
        if term.name:
            name = _extended(current, term, beating=beating) if current else None
            if current and name:
                current.name = name
                current.linked = current.linked or previous is Role.OF
            else:
                current = CardPhrase(term.name, markers)
                phrases.append(current)
            current.parts.append(term)
            markers = set()
        elif term.role in _MARKERS:
            if not (current and previous is Role.OF):  # "the lowest of my hearts" is one name
                markers.add(term.role)
                current = None
        elif term.role not in _INSIDE_A_NAME:
            markers, current = set(), None
        elif term.role is Role.FILLER and len(term.words) > 1 and _ranks_follow(terms, term):
            current = None  # "minsta som slår tian" is no ten
        elif term.role is Role.FILLER and not phrases:  # "on it a 9", but "a 9 on that 7"
            markers = markers - {Role.ON}
        previous = term.role
    return [phrase for phrase in phrases if phrase.is_sound]


def _ranks_follow(terms: Sequence[Term], term: Term) -> bool:
    return any(later.name and later.name.ranks for later in terms[terms.index(term) :])


def _extended(phrase: CardPhrase, term: Term, *, beating: bool) -> Name | None:
    """The phrase's name with one more part, unless that part starts another."""
    if term.name is None or (term.name.ranks and phrase.name.ranks):
        return None
    if term.instrumental and phrase.name.ranks and not phrase.is_instrument:
        # "Бью даму червой" is not about the queen of hearts.
        return None if beating or phrase.is_top else phrase.name.joined(term.name)
    return phrase.name.joined(term.name)
