"""Whole and partial names of cards, and the cards that they pick."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Final

from engine.cards import Card, Suit, rank_of, suit_of
from engine.rules import Tier, by_strength, tier_of
from engine.view import SeatView

TRUMPS: Final = (Tier.LOW_TRUMP, Tier.HIGH_TRUMP)


class Extreme(StrEnum):
    LOWEST = auto()
    HIGHEST = auto()


@dataclass(frozen=True, slots=True)
class CardName:
    """An empty part is left open."""

    ranks: str = ""  # "JQK" is any face card
    suits: str = ""  # "HD" is any red card
    tiers: tuple[Tier, ...] = ()
    extreme: Extreme | None = None
    place: int = 1  # 2 in "second lowest"
    without: tuple["CardName", ...] = ()

    @property
    def card(self) -> Card | None:
        """The one card that the rank and suit spell out, if they do."""
        return Card(self.ranks + self.suits) if len(self.ranks) == len(self.suits) == 1 else None

    def fits(self, card: Card, trump: Suit) -> bool:
        """By its rank, suit and tier alone."""
        return (
            (not self.ranks or card[0] in self.ranks)
            and (not self.suits or suit_of(card) in self.suits)
            and (not self.tiers or tier_of(card, trump) in self.tiers)
        )

    def among(self, cards: Sequence[Card], trump: Suit) -> list[Card]:
        """The cards that it may mean, the weakest first."""
        ruled_out = {card for name in self.without for card in name.among(cards, trump)}
        fitting = [
            card
            for card in by_strength(cards, trump)
            if self.fits(card, trump) and card not in ruled_out
        ]
        if self.extreme is None:
            return fitting
        # The plain suits are one tier, so two cards can share a place, and count as one or as two.
        strengths = [(tier_of(card, trump), rank_of(card)) for card in fitting]
        from_the_end = strengths if self.extreme is Extreme.LOWEST else strengths[::-1]
        at = slice(self.place - 1, self.place)
        meant = from_the_end[at] + list(dict.fromkeys(from_the_end))[at]
        return [card for card, each in zip(fitting, strengths, strict=True) if each in meant]


def cards_planned(names: Sequence[CardName], view: SeatView) -> tuple[Card, ...]:
    """The cards that a plan tries, in order. One that is named in full may be yet to be taken."""
    cards: list[Card] = []
    for name in names:
        # The card to beat is not known yet, so "my highest heart" is any heart, the highest first.
        every = replace(name, extreme=None).among(view.hand, view.public.trump)
        in_order = every[::-1] if name.extreme is Extreme.HIGHEST else every
        cards += [name.card] if name.card and not name.without else in_order[name.place - 1 :]
    return tuple(dict.fromkeys(cards))
