"""Changes of state. A move returns a new game and what happened, or raises."""

from dataclasses import dataclass, replace

from engine.cards import TAKE, Card, Move
from engine.rules import HAND_SIZE, MOVE_LIMIT, Reason
from engine.state import State
from engine.view import why_illegal


class IllegalMoveError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Event:
    """What one move did. Only `drew` is secret."""

    seat: int
    card: Card
    took: bool = False
    led: bool = False
    completed_trick: bool = False
    went_out: bool = False
    drew: Card | None = None

    def seen_by(self, seat: int | None) -> "Event":
        """The event as `seat` may know it; None is an onlooker."""
        return self if self.drew is None or seat == self.seat else replace(self, drew=None)


def play(state: State, seat: int, move: Move) -> tuple[State, Event]:
    if state.turn is None:
        raise IllegalMoveError(Reason.GAME_OVER)
    if seat != state.turn:
        raise IllegalMoveError(Reason.NOT_YOUR_TURN)
    if reason := why_illegal(move, state.hands[seat], state.to_beat, state.trump, state.rules):
        raise IllegalMoveError(reason)
    state, event = _take(state, seat) if move == TAKE else _lay(state, seat, Card(move))
    if state.moves_made >= MOVE_LIMIT:
        state = replace(state, turn=None)
    return state, event


def resign(state: State, seat: int) -> State:
    """End the game with `seat`, who must still hold cards, as its loser."""
    if state.turn is None:
        raise IllegalMoveError(Reason.GAME_OVER)
    if not state.hands[seat]:
        raise IllegalMoveError(Reason.NOT_IN_HAND)
    return replace(state, turn=None, loser=seat)


def _take(state: State, seat: int) -> tuple[State, Event]:
    card, pile = state.pile[-1], state.pile[:-1]
    hands = _with_hand(state, seat, (*state.hands[seat], card))
    after = replace(
        state,
        hands=hands,
        pile=pile,
        turn=_next_holder(hands, seat),
        leading=not pile,
        played=state.played if pile else frozenset(),
        moves_made=state.moves_made + 1,
        taken=state.taken | {card},
    )
    return after, Event(seat, card, took=True)


def _lay(state: State, seat: int, card: Card) -> tuple[State, Event]:
    hand = tuple(held for held in state.hands[seat] if held != card)
    full = state.rules.refill_to_five and len(hand) >= HAND_SIZE
    drawn = () if full else state.stock[:1]
    hands = _with_hand(state, seat, hand + drawn)
    holders = [holder for holder, cards in enumerate(hands) if cards]
    played = state.played | {seat}
    over = len(holders) == 1
    completed = not over and played.issuperset(holders)
    went_out = not hands[seat]

    pile, cleared = (*state.pile, card), state.cleared
    if completed and state.rules.clear_tricks:
        pile, cleared = (), cleared + pile
    turn = seat if completed and not went_out else _next_holder(hands, seat)
    after = State(
        rules=state.rules,
        trump=state.trump,
        hands=hands,
        pile=pile,
        stock=state.stock[len(drawn) :],
        turn=None if over else turn,
        leading=completed,
        played=frozenset() if completed else played,
        out=(*state.out, seat) if went_out else state.out,
        loser=holders[0] if over else None,
        moves_made=state.moves_made + 1,
        cleared=cleared,
        taken=state.taken - {card},
    )
    drew = drawn[0] if drawn else None
    return after, Event(
        seat, card, led=state.leading, completed_trick=completed, went_out=went_out, drew=drew
    )


def _with_hand(state: State, seat: int, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])


def _next_holder(hands: tuple[tuple[Card, ...], ...], seat: int) -> int:
    clockwise = ((seat + step) % len(hands) for step in range(1, len(hands) + 1))
    return next(candidate for candidate in clockwise if hands[candidate])
