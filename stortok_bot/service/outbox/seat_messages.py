"""A seat's one live message: each payload rewrites it, or sends the one that takes its place."""

from dataclasses import dataclass, replace
from typing import Final

from stortok_bot.model.board import Hold, Mover, Phase
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.screens import PrivateScreen
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.group_messages import ShowEnding
from stortok_bot.service.outbox.parcels import Delivery, Payload, Recipient, Urgency
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.outbox.snapshots import hand_of
from stortok_bot.views.hand import Hand, Prompt
from stortok_bot.views.message import View

_WORTH_A_SOUND: Final = set(Prompt) - {Prompt.ASKED, Prompt.DEALT}


@dataclass(frozen=True, slots=True)
class _Live:
    """The live message as it stands, beside the game as it stands."""

    delivery: Delivery
    screen: PrivateScreen
    now: float
    turn: int
    offered: int | None  # the turn whose buttons it has

    def rewrite(self) -> bool:
        """Whether there is a message to rewrite."""
        self.delivery.edit = self.delivery.previous
        return self.delivery.edit is not None

    def rewrite_if_tapped(self) -> None:
        tapped, live = self.delivery.edit, self.delivery.previous
        is_tapped = tapped and live and tapped.message_id == live.message_id
        self.delivery.edit = live if is_tapped else None


class SeatPayload(Payload):
    def view(self, to: Recipient) -> View | None:
        table, player, delivery = to.table, to.player, to.delivery
        delivery.previous = previous = to.work.tx.seats.latest_message(table.id, player.id)
        if (seat := table.seat_of(player.id)) is None or table.phase is not Phase.PLAYING:
            # The result takes its place. Without one, a turn must still not stay.
            has_result = ShowEnding.kind in to.work.tx.outbox.kinds_waiting(player.id, table.id)
            if previous and previous.turn is not None and not has_result:
                post(to.work, player.id, Delete(previous.message_id))
            return None
        turn, offered = table.dealt.state.moves_made, previous.turn if previous else None
        live = _Live(delivery, to.screens.of(player.id), to.work.now, turn, offered)
        hand = hand_of(to.work, table, seat, player, may_follow=not delivery.is_crowded)
        if (shown := self.adjust(hand, live)) is None:
            return None
        delivery.offers_turn = turn if shown.offers_moves else None
        delivery.starts_turn = shown.offers_moves and offered != turn and shown.prompt is None
        audible = delivery.starts_turn or shown.prompt in _WORTH_A_SOUND or self.is_a_warning()
        delivery.silent = not audible or to.is_asleep(player)
        return shown

    def is_a_warning(self) -> bool:
        return False

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        raise NotImplementedError

    def covers(self, other: Payload) -> bool:
        return other == self


class FollowTable(SeatPayload, kind="refresh_wait"):
    """For a player who waits. With no capacity to spare, it only takes back whose turn it is."""

    urgency, spare = Urgency.BOARD, True

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        waits = live.offered is None and not hand.offers_moves
        if waits and (hand.follows or live.screen.names_turn) and live.rewrite():
            return replace(hand, menu_open=live.screen.menu_open)
        return None


class ShowTurn(SeatPayload, kind="turn"):
    turn: int
    urgency = Urgency.TURN

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        if hand.board.venue.solo:  # nobody else is waiting, so it need not ring
            live.rewrite()
        return hand if hand.offers_moves and self.turn == live.turn != live.offered else None


class ShowHand(SeatPayload, kind="hand"):
    """For the player on turn, the turn again."""

    prompt: Prompt = Prompt.ASKED

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        if self.prompt in _WORTH_A_SOUND:
            return replace(hand, prompt=self.prompt) if hand.offers_moves else None
        if self.prompt is Prompt.DEALT:  # which is silent, and so must not stand for a call
            is_first = live.delivery.previous is None and not hand.offers_moves
            return replace(hand, prompt=self.prompt) if is_first else None
        live.rewrite_if_tapped()
        # A plan waits for a pause to end, but its owner need not.
        offers = hand.offers_moves or (hand.view.on_turn and hand.board.hold is Hold.PAUSED)
        return replace(hand, offers_moves=offers, prompt=self.prompt, asked_at=live.now)

    def covers(self, other: Payload) -> bool:
        return other == self or (self.prompt is Prompt.DEALT and other == FollowTable())


class ShowMenu(SeatPayload, kind="menu"):
    is_open: bool

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        live.rewrite_if_tapped()
        if hand.offers_moves and live.offered != live.turn:
            live.delivery.edit = None
        offers = hand.offers_moves or live.offered == live.turn
        return replace(hand, offers_moves=offers, menu_open=self.is_open)


class RefreshHand(SeatPayload, kind="refresh"):
    """In place, unless a call is on its way."""

    urgency = Urgency.RECEIPT

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        is_due_a_call = hand.offers_moves and live.offered != live.turn
        if live.rewrite() and (hand.board.venue.solo or not is_due_a_call):
            return replace(hand, menu_open=live.screen.menu_open)
        return None


class ShowReceipt(SeatPayload, kind="result"):
    turn: int
    by: Mover
    tapped: tuple[int, bool] | None = None  # the message's id, and whether it has a picture
    anew: bool = False
    urgency = Urgency.RECEIPT

    def is_a_warning(self) -> bool:
        return self.anew and self.by is Mover.TIMEOUT

    def adjust(self, hand: Hand, live: _Live) -> Hand | None:
        if live.offered is not None and live.offered > self.turn:
            return None
        is_solo = hand.board.venue.solo
        offers = hand.offers_moves and (is_solo or live.turn == self.turn + 1)
        # A plan's move is an edit, unless it leaves its owner the lead: that needs a call.
        needs_call = offers and self.by is Mover.ORDER and not is_solo
        if self.tapped is not None:
            live.delivery.edit = SentMessage(*self.tapped)
        elif not (self.anew or needs_call):
            live.rewrite()
        return replace(hand, offers_moves=offers, tip=hand.tip if offers else None)

    def covers(self, other: Payload) -> bool:
        return other == FollowTable()
