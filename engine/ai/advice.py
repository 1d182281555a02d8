"""Rules of thumb: a move that can be explained in one line."""

from enum import StrEnum
from typing import Final

from engine.cards import TAKE, Move
from engine.rules import Tier, tier_of
from engine.view import PublicView, SeatView

# The stock is gone by this move, except under refill_to_five: there two players with
# large hands draw nothing, and would pass trumps to and fro until the game is drawn.
COLLECTING_ENDS: Final = 60


class Motive(StrEnum):
    # Take: no card in the hand beats the top card.
    CANNOT_BEAT = "cannot_beat"
    # Take by choice: the top card is a trump, worth having while the stock lasts.
    WORTH_TAKING = "worth_taking"
    # Play: it is the last card and the stock is empty, so the player is out and safe.
    GO_OUT = "go_out"
    # Play: the weakest card that beats the top card; it completes the trick and wins the lead.
    WIN_LEAD = "win_lead"
    # Play: the weakest card that beats the top card, which saves any stronger ones.
    CHEAPEST = "cheapest"
    # Lead: any card may be led, so this is the chance to be rid of the weakest.
    SHED_WEAKEST = "shed_weakest"


def advise(view: SeatView) -> tuple[Move, Motive]:
    """A sound move for the seat on turn, and why."""
    if not view.on_turn:
        raise ValueError(f"seat {view.seat} is not on turn")
    public = view.public
    if not view.playable:
        return TAKE, Motive.CANNOT_BEAT
    weakest = view.playable[0]
    if len(view.hand) == 1 and not public.stock:
        return weakest, Motive.GO_OUT
    if public.to_beat is None:
        return weakest, Motive.SHED_WEAKEST
    collecting = public.stock and public.moves_made < COLLECTING_ENDS
    if collecting and tier_of(public.to_beat, public.trump) >= tier_worth_taking(public):
        return TAKE, Motive.WORTH_TAKING
    holders = {seat for seat, count in enumerate(public.counts) if count}
    return weakest, Motive.WIN_LEAD if holders <= public.played | {view.seat} else Motive.CHEAPEST


def tier_worth_taking(public: PublicView) -> Tier:
    """Nobody goes out while the stock lasts, so until then a trump is worth a larger hand.

    With two players and cleared tricks most takes also hand over the lead, which costs more
    than a low trump is worth.
    """
    costly = public.rules.clear_tricks and len(public.counts) == 2
    return Tier.HIGH_TRUMP if costly else Tier.LOW_TRUMP
