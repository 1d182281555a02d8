"""What an onlooker or one seat may know, built from permitted fields only."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import TAKE, Card, Move, Suit
from engine.rules import Reason, Rules, by_strength, playable, why_not_beating
from engine.state import State


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: Rules
    trump: Suit
    turn: int | None  # None once the game is over
    to_beat: Card | None  # None on a lead
    pile: tuple[Card, ...]  # bottom first
    stock: int
    counts: tuple[int, ...]
    played: frozenset[int]  # seats that have played in this trick
    out: tuple[int, ...]
    loser: int | None
    moves_made: int
    cleared: tuple[Card, ...]
    known: tuple[tuple[Card, ...], ...]  # what each seat was seen to take and still holds


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    hand: tuple[Card, ...]  # weakest first
    playable: tuple[Card, ...]  # weakest first; empty off turn

    @property
    def on_turn(self) -> bool:
        return self.public.turn == self.seat

    @property
    def may_take(self) -> bool:
        return self.on_turn and self.public.to_beat is not None

    @property
    def legal(self) -> tuple[Move, ...]:
        return (*self.playable, TAKE) if self.may_take else self.playable


@lru_cache(maxsize=64)  # a move and each of its messages ask for the same one
def public_view(state: State) -> PublicView:
    return PublicView(
        rules=state.rules,
        trump=state.trump,
        turn=state.turn,
        to_beat=state.to_beat,
        pile=state.pile,
        stock=len(state.stock),
        counts=tuple(map(len, state.hands)),
        played=state.played,
        out=state.out,
        loser=state.loser,
        moves_made=state.moves_made,
        cleared=state.cleared,
        # Sorted, since the order within a hand is not public.
        known=tuple(tuple(sorted(state.taken.intersection(hand))) for hand in state.hands),
    )


def seat_view(state: State, seat: int) -> SeatView:
    hand = tuple(by_strength(state.hands[seat], state.trump))
    cards = playable(hand, state.to_beat, state.trump, state.rules) if state.turn == seat else []
    return SeatView(public_view(state), seat, hand, tuple(cards))


def why_illegal(
    move: Move, hand: Collection[Card], top: Card | None, trump: Suit, rules: Rules
) -> Reason | None:
    """Why the player on turn may not make `move`; None if they may."""
    if move == TAKE:
        return Reason.MUST_LEAD if top is None else None
    if move not in hand:
        return Reason.NOT_IN_HAND
    return None if top is None else why_not_beating(Card(move), top, trump, rules)


def timeout_move(view: SeatView) -> Move:
    """Take, or lead the weakest card."""
    return TAKE if view.may_take else view.playable[0]


def weakest_move(view: SeatView) -> Move:
    """The weakest legal card, else take: how a stand-in plays."""
    return view.playable[0] if view.playable else TAKE
