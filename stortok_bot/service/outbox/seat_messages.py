"""A seat's private messages: each brings the latest in line with the game, or is the next."""

from dataclasses import replace
from typing import Final

from engine.play import Event
from stortok_bot.model.board import Hold, Mover, Phase, Step
from stortok_bot.model.requests import SentMessage
from stortok_bot.service.outbox.parcels import Delivery, Payload, Recipient
from stortok_bot.service.outbox.snapshots import hand_of, with_tips
from stortok_bot.views.hand import Hand, Prompt
from stortok_bot.views.message import View

_WORTH_A_SOUND: Final = {Prompt.REMINDER, Prompt.MORNING, Prompt.RESUMED, Prompt.NUDGED}


class SeatPayload(Payload):
    def view(self, to: Recipient) -> View | None:
        table, user_id, delivery = to.table, to.player.id, to.delivery
        if (seat := table.seat_of(user_id)) is None:
            return None
        turn = table.dealt.state.moves_made
        latest = to.work.tx.seats.latest_message(table.id, user_id)
        delivery.previous, offered = latest, latest.turn if latest else None
        hand = self.adjust(self.hand(to, seat), delivery, turn, offered)
        if hand is None:
            return None
        is_news = hand.offers_moves and offered != turn
        delivery.offers_turn = turn if hand.offers_moves else None
        delivery.starts_turn = is_news and hand.prompt is None
        audible = delivery.starts_turn or hand.prompt in _WORTH_A_SOUND or self.is_a_warning()
        delivery.silent = not audible or to.is_asleep(to.player)
        return with_tips(hand, table)

    def hand(self, to: Recipient, seat: int) -> Hand:
        return hand_of(to.work, to.table, seat, to.player)

    def is_a_warning(self) -> bool:
        return False

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        """`offered` is the turn whose buttons stand on the seat's latest message."""
        raise NotImplementedError


class ShowTurn(SeatPayload, kind="turn"):
    turn: int
    urgent = True

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        return hand if hand.offers_moves and self.turn == turn != offered else None


class ShowHand(SeatPayload, kind="hand"):
    """For the player on turn, the turn again."""

    prompt: Prompt

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        if self.prompt in _WORTH_A_SOUND and not hand.offers_moves:
            return None
        # A turn must announce itself aloud, which the quiet hand at the deal does not.
        offers = hand.offers_moves and self.prompt is not Prompt.DEALT
        # A plan waits for a pause to end, but its owner need not.
        offers |= (
            self.prompt is Prompt.ASKED and hand.view.on_turn and hand.board.hold is Hold.PAUSED
        )
        return replace(hand, offers_moves=offers, prompt=self.prompt)

    def covers(self, other: Payload) -> bool:
        return other == self


class RefreshTurn(SeatPayload, kind="refresh"):
    """The open turn message, in place."""

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        delivery.edit = delivery.previous
        return None if offered is None or (offered != turn and hand.offers_moves) else hand

    def covers(self, other: Payload) -> bool:
        return other == self


class ShowReceipt(SeatPayload, kind="result"):
    turn: int
    event: Event
    by: Mover
    tapped: tuple[int, bool] | None = None  # the message's id, and whether it has a picture
    anew: bool = False

    def is_a_warning(self) -> bool:
        return self.anew and self.by is Mover.TIMEOUT

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        if offered is not None and offered > self.turn:
            return None
        offers = hand.offers_moves and turn == self.turn + 1
        # A plan's move is an edit, unless it leaves its owner the lead: that needs a call.
        in_place = not offers if self.by is Mover.ORDER else offered is not None
        if self.tapped is not None:
            delivery.edit = SentMessage(*self.tapped)
        elif in_place and not self.anew:
            delivery.edit = delivery.previous
        return replace(hand, offers_moves=offers, result=Step(self.event, self.by))


class RefreshWait(SeatPayload, kind="refresh_wait"):
    """At a table by link, a waiting player's latest message stands in for the board."""

    def hand(self, to: Recipient, seat: int) -> Hand:
        # It stays the kind of message that it is, so that no button moves.
        is_receipt, last_step = (
            to.screens.of(to.player.id).sees_receipt,
            to.table.seats[seat].last_step,
        )
        return replace(super().hand(to, seat), result=last_step if is_receipt else None)

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        delivery.edit = delivery.previous
        waits = hand.board.phase is Phase.PLAYING and offered is None and not hand.offers_moves
        return hand if waits and delivery.edit else None

    def covers(self, other: Payload) -> bool:
        return other == self


class RefreshReceipt(SeatPayload, kind="refresh_receipt"):
    """The seat's plan has changed."""

    def hand(self, to: Recipient, seat: int) -> Hand:
        return replace(super().hand(to, seat), result=to.table.seats[seat].last_step)

    def adjust(self, hand: Hand, delivery: Delivery, turn: int, offered: int | None) -> Hand | None:
        delivery.edit = delivery.previous
        if offered is None:
            return replace(hand, offers_moves=False) if delivery.edit else None
        # The receipt of a move that ended a trick offers the lead. Any other turn is left alone.
        return hand if offered == turn and hand.result and not hand.recap else None

    def covers(self, other: Payload) -> bool:
        return other == self
