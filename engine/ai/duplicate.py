"""Choosing a deal that is worth playing for many people, each against the same computers."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final, NamedTuple

from engine.ai.advice import rule_of_thumb
from engine.ai.levels import Level, choose
from engine.cards import DECK, Card, Move
from engine.play import play
from engine.state import deal
from engine.view import SeatView, seat_view, weakest_move

PLAYERS: Final = 4
SEAT: Final = 0  # the player's, who therefore moves first
# This level needs neither search nor chance, so it answers everyone alike, and at once.
RIVALS: Final = Level.NORMAL


class Score(NamedTuple):
    """The lower the better: first the place, and then the player's own moves."""

    place: int
    moves: int


class ChosenDeal(NamedTuple):
    deck: tuple[Card, ...]
    hard: Score


def choose_deal(seed: int, *, hurry: bool = False) -> ChosenDeal:
    """A deal that the weakest card loses, and in which the hard level goes out first.

    In a `hurry` it tries only deals that the rule of thumb wins too. Hard nearly always wins
    those, but a player could come to count on them.
    """
    chance = Random(seed)
    while True:
        deck = tuple(chance.sample(DECK, len(DECK)))
        if (
            score_of(deck, weakest_move).place == PLAYERS
            and (not hurry or score_of(deck, rule_of_thumb).place == 1)
            and (hard := score_of(deck, partial(choose, level=Level.HARD))).place == 1
        ):
            return ChosenDeal(deck, hard)


def score_of(deck: tuple[Card, ...], player: Callable[[SeatView], Move]) -> Score:
    state, moves = deal(deck, PLAYERS), 0
    while state.turn is not None and state.hands[SEAT]:
        view = seat_view(state, state.turn)
        moves += state.turn == SEAT
        move = player(view) if state.turn == SEAT else choose(view, RIVALS)
        state, _ = play(state, view.seat, move)
    return Score(len(state.out) + bool(state.hands[SEAT]), moves)
