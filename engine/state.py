"""The whole truth about a game, hidden cards included."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import DECK, Card, Suit, suit_of
from engine.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, STANDARD, Rules


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    trump: Suit
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]  # bottom first
    stock: tuple[Card, ...]  # top first
    turn: int | None = 0  # None once the game is over
    leading: bool = False
    played: frozenset[int] = frozenset()  # seats that have played in this trick
    out: tuple[int, ...] = ()
    loser: int | None = None
    moves_made: int = 0
    cleared: tuple[Card, ...] = ()
    taken: frozenset[Card] = frozenset()  # taken in plain sight and still in that hand

    @property
    def to_beat(self) -> Card | None:
        return None if self.leading or self.turn is None else self.pile[-1]


def deal(deck: Sequence[Card], players: int, rules: Rules = STANDARD) -> State:
    """Deal from `deck`, which lists all 36 cards, top first."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if sorted(deck) != sorted(DECK):
        raise ValueError("a deck holds each of the 36 cards once")
    dealt = players * HAND_SIZE
    return State(
        rules=rules,
        trump=suit_of(deck[dealt]),
        hands=tuple(tuple(deck[seat:dealt:players]) for seat in range(players)),
        pile=(deck[dealt],),
        stock=tuple(deck[dealt + 1 :]),
    )
