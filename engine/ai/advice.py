"""Rules of thumb, and what can truly be said for a move in one line."""

from enum import StrEnum
from typing import Final

from engine.cards import DECK, TAKE, Card, Move
from engine.rules import STANDARD, Tier, beats, tier_of
from engine.view import PublicView, SeatView, weakest_move

# The stock is gone by this move, except under refill_to_five: there two players with
# large hands draw nothing, and would pass trumps to and fro until the game is drawn.
COLLECTING_ENDS: Final = 60


class Motive(StrEnum):
    """Something true that speaks for a move."""

    # Take: no card in the hand beats the top card.
    CANNOT_BEAT = "cannot_beat"
    # Take by choice: the top card is a trump, worth having while the stock lasts.
    WORTH_TAKING = "worth_taking"
    # Take by choice: the cards that would beat the top card are kept for later.
    HOLD_BACK = "hold_back"
    # Play: it is the last card and the stock is empty, so the player is out and safe.
    GO_OUT = "go_out"
    # Play: it completes the trick and wins the lead.
    WIN_LEAD = "win_lead"
    # Play: no other card in the hand beats the top card.
    ONLY_CARD = "only_card"
    # Play: the weakest of several cards that beat the top card.
    CHEAPEST = "cheapest"
    # Lead: any card may be led, so this is the chance to be rid of the weakest.
    SHED_WEAKEST = "shed_weakest"
    # Play: no card that the next player can hold beats it.
    UNBEATABLE = "unbeatable"
    # Play: fewer of the cards that the next player can hold beat it than beat the other card.
    HARDER_TO_BEAT = "harder_to_beat"
    # Play, rather than a stronger card: that one is kept.
    SAVES_STRONGER = "saves_stronger"
    # Play, rather than take: the hand does not grow.
    STAYS_SMALL = "stays_small"
    # The ending is solved, and the move wins against every defence.
    FORCED_WIN = "forced_win"
    # None of these: it did best when the game was played out.
    TESTED = "tested"


def advise(view: SeatView) -> tuple[Move, Motive]:
    """A sound move for the seat on turn, and why."""
    move = rule_of_thumb(view)
    return move, explain(view, move)


def rule_of_thumb(view: SeatView) -> Move:
    if not view.on_turn:
        raise ValueError(f"seat {view.seat} is not on turn")
    public = view.public
    collecting = public.stock and public.moves_made < COLLECTING_ENDS
    top = public.to_beat
    if collecting and top and tier_of(top, public.trump) >= tier_worth_taking(public):
        return TAKE
    return weakest_move(view)


def explain(view: SeatView, move: Move, rather_than: Move | None = None) -> Motive:
    """What speaks for `move`: by itself, or as against another."""
    if move == TAKE:
        return _why_take(view)
    public, card = view.public, Card(move)
    if len(view.hand) == 1 and not public.stock:
        return Motive.GO_OUT
    other = view.playable[0] if rather_than is None or rather_than == TAKE else Card(rather_than)
    if beats(other, card, public.trump, STANDARD):
        return Motive.SAVES_STRONGER
    holders = {seat for seat, count in enumerate(public.counts) if count}
    if holders <= public.played | {view.seat}:
        return Motive.WIN_LEAD if rather_than in (None, TAKE) else Motive.TESTED
    if rather_than == TAKE:
        return Motive.STAYS_SMALL
    if card == view.playable[0] and rather_than is None:
        if public.to_beat is None:
            return Motive.SHED_WEAKEST
        return Motive.CHEAPEST if len(view.playable) > 1 else Motive.ONLY_CARD
    answers = _possible_answers(view, card)
    if answers < _possible_answers(view, other):
        return Motive.HARDER_TO_BEAT if answers else Motive.UNBEATABLE
    return Motive.TESTED


def _why_take(view: SeatView) -> Motive:
    public = view.public
    if not view.playable:
        return Motive.CANNOT_BEAT
    is_trump = tier_of(public.pile[-1], public.trump) > Tier.PLAIN
    return Motive.WORTH_TAKING if is_trump and public.stock else Motive.HOLD_BACK


def _possible_answers(view: SeatView, card: Card) -> int:
    """How many of the cards that the next player may hold beat `card`."""
    public, size = view.public, len(view.public.counts)
    clockwise = ((view.seat + step) % size for step in range(1, size))
    follower = next(seat for seat in clockwise if public.counts[seat])
    possible = set(public.known[follower])
    if len(possible) < public.counts[follower]:
        possible |= set(DECK).difference(view.hand, public.pile, public.cleared, *public.known)
    return sum(beats(answer, card, public.trump, public.rules) for answer in possible)


def tier_worth_taking(public: PublicView) -> Tier:
    """Nobody goes out while the stock lasts, so until then a trump is worth a larger hand.

    With two players and cleared tricks most takes also hand over the lead, which costs more
    than a low trump is worth.
    """
    costly = public.rules.clear_tricks and len(public.counts) == 2
    return Tier.HIGH_TRUMP if costly else Tier.LOW_TRUMP
