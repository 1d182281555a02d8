"""What a text says, before any hand is looked at."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from engine.cards import Card, Suit, suit_of
from engine.rules import Tier, tier_of


class Question(StrEnum):
    """What can be answered in one sentence. `BEATS` asks about the rules, the rest the table."""

    TRUMP = "trump"
    TIME = "time"
    TURN = "turn"
    TO_BEAT = "to_beat"
    HAND_SIZES = "hand_sizes"
    STOCK = "stock"
    BEATS = "beats"


class Extreme(StrEnum):
    LOWEST = "lowest"
    HIGHEST = "highest"


@dataclass(frozen=True, slots=True)
class Name:
    """A whole or partial name of a card. An empty part is left open."""

    ranks: str = ""  # "JQK" is any face card
    suits: str = ""  # "HD" is any red card
    tiers: tuple[Tier, ...] = ()
    extreme: Extreme | None = None

    @property
    def card(self) -> Card | None:
        """The one card that the rank and suit spell out, if they do."""
        return Card(self.ranks + self.suits) if len(self.ranks) == len(self.suits) == 1 else None

    def fits(self, card: Card, trump: Suit) -> bool:
        return (
            (not self.ranks or card[0] in self.ranks)
            and (not self.suits or suit_of(card) in self.suits)
            and (not self.tiers or tier_of(card, trump) in self.tiers)
        )

    def joined(self, other: "Name") -> "Name | None":
        """Both as one name; None if they disagree about a part."""
        parts = (
            (self.ranks, other.ranks),
            (self.suits, other.suits),
            (self.tiers, other.tiers),
            (self.extreme, other.extreme),
        )
        if any(mine and theirs and mine != theirs for mine, theirs in parts):
            return None
        return Name(
            self.ranks or other.ranks,
            self.suits or other.suits,
            self.tiers or other.tiers,
            self.extreme or other.extreme,
        )


TRUMP = Name(tiers=(Tier.LOW_TRUMP, Tier.HIGH_TRUMP))


@dataclass(frozen=True, slots=True)
class MoveReading:
    unmistakable: bool = False  # a move that cannot be a group's chatter
    plays: tuple[Name, ...] = ()  # several are alternatives
    takes: bool = False
    guessed: bool = False  # to be confirmed even if only one move fits
    top: Name | None = None  # what the text calls the card to beat
    may_name_top: bool = False  # "beat the 8": the name in `plays` may be the card to beat


@dataclass(frozen=True, slots=True)
class CommandReading:
    guesses: tuple[str, ...]  # chat commands, the likeliest first: one if sure, else two or three
    sure: bool  # if not, the guesses are to be offered
    question: Question | None = None
    cards: tuple[Name, ...] = ()  # those that the text names, in its order
    either: bool = False  # surely one of two guesses, though not which

    @property
    def command(self) -> str:
        return self.guesses[0]


Reading: TypeAlias = MoveReading | CommandReading | None  # None is chatter
