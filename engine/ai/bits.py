"""Cards as bits, for search. A stronger card is a higher bit, so a hand is one integer.

`hand & -hand` is then its weakest card, and one numbering serves whichever suit is trump.
"""

from collections.abc import Iterable
from functools import cache
from typing import Final

from engine.cards import DECK, RANKS, SUITS, TAKE, Card, Move, Suit
from engine.rules import Rules, Tier, beats, by_strength, tier_of

TAKE_BIT: Final = 0  # also what is left of a hand when no card in it beats the top
ALL_CARDS: Final = (1 << len(DECK)) - 1

_ORDER: Final = {trump: by_strength(DECK, trump) for trump in SUITS}
_BIT: Final = {trump: {c: 1 << i for i, c in enumerate(_ORDER[trump])} for trump in SUITS}
_ANY_TRUMP: Final = SUITS[0]
# The two plain suits alternate in the lowest bits.
_FIRST_OF_RANK: Final = sum(1 << 2 * rank for rank in range(len(RANKS)))


def bit_of(move: Move, trump: Suit) -> int:
    return TAKE_BIT if move == TAKE else _BIT[trump][Card(move)]


def move_of(bit: int, trump: Suit) -> Move:
    return TAKE if bit == TAKE_BIT else _ORDER[trump][bit.bit_length() - 1]


def mask_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(_BIT[trump][card] for card in cards)


def bits_in(mask: int) -> list[int]:
    """Weakest first."""
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


@cache
def lowest_bit_of(tier: Tier) -> int:
    return min(bit for card, bit in _BIT[_ANY_TRUMP].items() if tier_of(card, _ANY_TRUMP) is tier)


@cache
def beaters(rules: Rules) -> tuple[int, ...]:
    """The cards that beat `top`, at index `top.bit_length()`. Index 0 is a lead: any card."""
    masks = (
        mask_of((card for card in DECK if beats(card, top, _ANY_TRUMP, rules)), _ANY_TRUMP)
        for top in _ORDER[_ANY_TRUMP]
    )
    return (ALL_CARDS, *masks)


def options(cards: int, rules: Rules) -> list[int]:
    """The cards that differ in play, weakest first: of two equal plain cards, only the first."""
    return bits_in(cards if rules.follow_suit else cards & ~((cards & _FIRST_OF_RANK) << 1))
