"""The cards that a player has seen."""

from engine.cards import Card
from engine.rules import by_strength
from stortok_bot.model.board import Board
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import Message, View
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.translator import Translator


class Memory(View):
    board: Board
    seat: int

    def render(self, _: Translator, pictures: bool) -> Message:
        board, public = self.board, self.board.public
        assert public is not None

        def listed(cards: tuple[Card, ...]) -> str:
            return _.cards(by_strength(cards, public.trump))

        known = [
            f"{name}: {listed(public.known[seat])}"
            for seat, name in enumerate(seat_names(_, board))
            if seat != self.seat and public.known[seat]
        ]
        text = paragraphs(
            dotted(_("🧠 <b>Card memory</b>"), place_name(_, board)),
            _("The pile, top card first: {cards}", cards=_.cards(public.pile[::-1]))
            if public.pile
            else _("The pile is empty."),
            _("Out of play: {cards}", cards=listed(public.cleared)) if public.cleared else None,
            lines(_("Taken, and still held:"), *known)
            if known
            else _("No rival holds a card that you have seen."),
        )
        return Message(text)
