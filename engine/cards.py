"""Cards and moves, in the two-letter notation of game records."""

from typing import Final, Literal, NewType, TypeAlias

Card = NewType("Card", str)
Suit = NewType("Suit", str)
Move: TypeAlias = Card | Literal["take"]

TAKE: Final = "take"
RANKS: Final = "6789TJQKA"
SUITS: Final = (Suit("C"), Suit("D"), Suit("H"), Suit("S"))
DECK: Final = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

_SAME_COLOUR: Final = dict(zip(SUITS, reversed(SUITS), strict=True))


class UnreadableError(ValueError):
    """The text names no card or move at all, as opposed to an illegal one."""


def rank_of(card: Card) -> int:
    """0 for a six, up to 8 for an ace."""
    return RANKS.index(card[0])


def suit_of(card: Card) -> Suit:
    return Suit(card[1])


def same_colour(suit: Suit) -> Suit:
    """The other suit of this suit's colour."""
    return _SAME_COLOUR[suit]


def parse_card(text: str) -> Card:
    """Read `QH` in either letter case."""
    card = Card(text.strip().upper())
    if not text.isascii() or card not in DECK:
        raise UnreadableError(text)
    return card


def parse_move(text: str) -> Move:
    return TAKE if text.strip().lower() == TAKE else parse_card(text)
