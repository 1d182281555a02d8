"""What beats what. Questions only: nothing here changes a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache
from typing import Final

from engine.cards import DECK, SUITS, Card, Suit, rank_of, same_colour, suit_of

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5
HAND_SIZE: Final = 5
MOVE_LIMIT: Final = 600


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules. All are off in the standard game."""

    follow_suit: bool = False
    clear_tricks: bool = False
    refill_to_five: bool = False


STANDARD: Final = Rules()
TRADITIONAL: Final = Rules(follow_suit=True, clear_tricks=True, refill_to_five=True)


class Tier(IntEnum):
    PLAIN = 0
    LOW_TRUMP = 1
    HIGH_TRUMP = 2


class Reason(StrEnum):
    """Why a move is refused."""

    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    MUST_LEAD = "must_lead"
    NOT_IN_HAND = "not_in_hand"
    LOWER_TIER = "lower_tier"
    OTHER_SUIT = "other_suit"
    RANK_TOO_LOW = "rank_too_low"


@cache
def tier_of(card: Card, trump: Suit) -> Tier:
    if suit_of(card) == trump:
        return Tier.HIGH_TRUMP
    return Tier.LOW_TRUMP if suit_of(card) == same_colour(trump) else Tier.PLAIN


_STRENGTH: Final = {
    trump: {card: (tier_of(card, trump), rank_of(card), suit_of(card)) for card in DECK}
    for trump in SUITS
}


def by_strength(cards: Iterable[Card], trump: Suit) -> list[Card]:
    """Weakest first: by tier, then rank, then suit in the order C, D, H, S."""
    return sorted(cards, key=_STRENGTH[trump].__getitem__)


def why_not_beating(card: Card, top: Card, trump: Suit, rules: Rules) -> Reason | None:
    """None if `card` beats `top`."""
    tier, rank, suit = _STRENGTH[trump][card]
    top_tier, top_rank, top_suit = _STRENGTH[trump][top]
    if tier != top_tier:
        return None if tier > top_tier else Reason.LOWER_TIER
    if rules.follow_suit and suit != top_suit:
        return Reason.OTHER_SUIT
    return None if rank > top_rank else Reason.RANK_TOO_LOW


def beats(card: Card, top: Card, trump: Suit, rules: Rules) -> bool:
    return why_not_beating(card, top, trump, rules) is None


def playable(hand: Iterable[Card], top: Card | None, trump: Suit, rules: Rules) -> list[Card]:
    """The cards that may go on `top`, weakest first. On a lead `top` is None."""
    return by_strength((c for c in hand if top is None or beats(c, top, trump, rules)), trump)
