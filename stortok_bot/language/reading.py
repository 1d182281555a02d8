"""What a text says, before any hand is looked at."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import DECK, Card, Suit, suit_of
from engine.rules import Tier, tier_of


class Topic(StrEnum):
    MOVE = "move"
    HAND = "hand"
    STATUS = "status"
    RULES = "rules"
    HINT = "hint"
    JOIN = "join"
    LEAVE = "leave"
    DEAL = "deal"
    NONE = "none"


class Extreme(StrEnum):
    LOWEST = "lowest"
    HIGHEST = "highest"


@dataclass(frozen=True, slots=True)
class Name:
    """A whole or partial name of a card. An empty set leaves that part open."""

    ranks: frozenset[str] = frozenset()
    suits: frozenset[str] = frozenset()
    tiers: frozenset[Tier] = frozenset()
    extreme: Extreme | None = None

    @property
    def card(self) -> Card | None:
        """The one card of the deck that the rank and suit spell out."""
        if len(self.ranks) != 1 or len(self.suits) != 1:
            return None
        return next(card for card in DECK if card[0] in self.ranks and card[1] in self.suits)

    def fits(self, card: Card, trump: Suit) -> bool:
        return (
            (not self.ranks or card[0] in self.ranks)
            and (not self.suits or suit_of(card) in self.suits)
            and (not self.tiers or tier_of(card, trump) in self.tiers)
        )


@dataclass(frozen=True, slots=True)
class Reading:
    topic: Topic
    unmistakable: bool = False  # a move that cannot be a group's chatter
    plays: tuple[Name, ...] = ()  # several are alternatives
    takes: bool = False
    guessed: bool = False  # to be confirmed even if only one move fits
