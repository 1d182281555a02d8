"""A hand in few characters, and the popup that shows it in a group."""

from itertools import groupby
from typing import Final

from engine.cards import Card
from engine.rules import Tier, tier_of
from engine.view import SeatView
from stortok_bot.model.board import Board
from stortok_bot.views.layout import lines, paragraphs
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import Translator

_TIER_MARKS: Final = {Tier.PLAIN: "", Tier.LOW_TRUMP: "☆ ", Tier.HIGH_TRUMP: "★ "}


class Peek(Notice):
    """A popup holds 200 characters, and a hand up to 35 cards."""

    view: SeatView

    def words(self, _: Translator, board: Board | None) -> str:
        view = self.view
        if not view.hand:
            return _("You are out, and safe.")
        rows = [mark + _.cards(cards) for mark, cards in by_tier(view)]
        if not view.on_turn:
            return lines(*rows)
        if view.public.to_beat is None:
            return paragraphs(lines(*rows), _("Your turn: lead any card."))
        return paragraphs(
            lines(*rows), _("Your turn: beat {card}.", card=_.card(view.public.to_beat))
        )


def by_tier(view: SeatView) -> list[tuple[str, list[Card]]]:
    """The hand's cards from the weakest tier up, each tier with its mark."""
    tiers = groupby(view.hand, lambda card: tier_of(card, view.public.trump))
    return [(_TIER_MARKS[tier], list(cards)) for tier, cards in tiers]
