"""Why a move was not made, and which was meant."""

from typing import Final

from engine.cards import TAKE, Card, Move, Suit
from engine.rules import Reason
from stortok_bot.model.board import Board
from stortok_bot.views import buttons, narration
from stortok_bot.views.layout import dotted
from stortok_bot.views.message import FinalView, Message, Row, button
from stortok_bot.views.names import place_name
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

NOT_YOUR_TURN = phrase("not_your_turn", "It is not your turn.")
STALE_TURN = phrase("stale_turn", "That turn is already over.", fades=True)
TOO_EARLY = phrase(
    "too_early",
    "You wrote that before your turn began, so I did not play it. Send it again if you mean it.",
)
TOO_QUICK = phrase(
    "too_quick",
    "That came right after your last move and may be a slip, so I did not play it. Repeat it if "
    "you mean it.",
)
YOU_ARE_OUT = phrase("you_are_out", "You are out, and safe.")
NOT_UNDERSTOOD = phrase(
    "not_understood",
    "I did not catch a move in that. Try “qh”, “queen of hearts”, “lowest” or “take”.",
)
SEVERAL_FIT = phrase("several_fit", "I was not sure which move you meant. Name its rank and suit.")
WHY_EXPIRED = phrase("why_expired", "That was too long ago for me to remember.")

_REFUSALS: Final = {
    Reason.MUST_LEAD: later("You lead, so there is nothing to take. Play any card."),
    Reason.NOT_IN_HAND: later("You do not have {card}."),
    Reason.LOWER_TIER: later(
        "{card} does not beat {top}: {card} is {tier} and {top} is {top_tier}."
    ),
    Reason.OTHER_SUIT: later(
        "{card} does not beat {top}: at this table a plain card beats only its own suit."
    ),
    Reason.RANK_TOO_LOW: later("{card} does not beat {top}: it takes a higher rank."),
}


class Illegal(Notice, name="illegal"):
    reason: Reason
    card: Move
    top: Card | None
    trump: Suit

    def words(self, _: Translator, board: Board | None) -> str:
        values = {}
        for card, key, tier_key in ((self.card, "card", "tier"), (self.top, "top", "top_tier")):
            if card is not None and card != TAKE:
                values[key] = _.card(Card(card))
                values[tier_key] = narration.tier_name(_, Card(card), self.trump)
        return _(_REFUSALS[self.reason], **values)


class NothingFits(Notice, name="nothing_fits"):
    top: Card | None

    def words(self, _: Translator, board: Board | None) -> str:
        if self.top is None:
            return _("You have no such card.")
        return _(
            "You have no such card that beats {top}. You can always /take.", top=_.card(self.top)
        )


class Playable(Notice, name="playable"):
    cards: tuple[Card, ...]

    def words(self, _: Translator, board: Board | None) -> str:
        return _("Nothing stops you: you can play {cards} now.", cards=_.cards(self.cards))


class NotMade(Notice, name="not_made"):
    note: str
    text = later("That move was not made.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[button(_("Why?"), "why", argument=self.note)]]


class Choice(FinalView):
    board: Board
    moves: tuple[Move, ...]

    def render(self, _: Translator, pictures: bool) -> Message:
        board = self.board
        assert board.public is not None
        question, top = _("Which do you mean?"), board.public.to_beat
        if self.moves == (TAKE,) and top:
            question = _("Take {card}?", card=_.card(top))
        elif len(self.moves) == 1:
            question = _("Play {card}?", card=_.card(Card(self.moves[0])))
        return Message(
            dotted(question, place_name(_, board)),
            buttons.move_rows(_, board.id, board.public, self.moves),
        )
