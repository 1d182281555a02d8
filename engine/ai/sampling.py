"""Choosing a move by playing out many guesses at the hidden cards."""

from collections.abc import Iterable
from random import Random
from typing import Final

from engine.ai.advice import rule_of_thumb, tier_worth_taking
from engine.ai.bits import ALL_CARDS, TAKE_BIT, bit_of, lowest_bit_of, mask_of, move_of, options
from engine.ai.chance import seeded_by
from engine.ai.playout import Knowledge
from engine.cards import Move
from engine.view import SeatView

# Rivals collect trumps in this share of the guesses and never take by choice in the rest.
# Counting on either style alone loses badly to the other.
_COLLECTOR_SHARE: Final = 0.35
# The advised move starts this far ahead in its share of games survived, so that noise
# alone seldom overrules it.
_ADVICE_BONUS: Final = 0.09
# Setting up takes about as long as this many moves.
_GUESS_COST: Final = 20
_PLAYOUT_COST: Final = 4
_MOVES_WITH_SLIPS: Final = 90


class Trials:
    """Tries moves on one guessed deal after another, and counts the work in simulated moves.

    With `slips`, one card in four is the second weakest that will do. Otherwise a position with
    few hidden cards would be judged by the same few games again and again.
    """

    def __init__(self, view: SeatView, chance: Random, *, slips: bool = False) -> None:
        self.work = 0
        self._knowledge, self._chance, self._slips = Knowledge(view), chance, slips
        self._collectors = [lowest_bit_of(tier_worth_taking(view.public))] * len(view.public.counts)
        self._spenders = [
            bit if seat == view.seat else ALL_CARDS for seat, bit in enumerate(self._collectors)
        ]

    def run(self, moves: Iterable[int]) -> list[bool]:
        """Whether the seat goes out after each move, all on one new guess."""
        chance, bits = self._chance, self._chance.getrandbits
        deal = self._knowledge.guess(chance)
        styles = self._collectors if chance.random() < _COLLECTOR_SHARE else self._spenders
        slips = bits(_MOVES_WITH_SLIPS) & bits(_MOVES_WITH_SLIPS) if self._slips else 0
        self.work += _GUESS_COST
        outcomes = []
        for move in moves:
            safe, length = self._knowledge.play_out(deal, move, styles, slips)
            outcomes.append(safe)
            self.work += length + _PLAYOUT_COST
        return outcomes


def distinct_moves(view: SeatView) -> list[int]:
    cards = options(mask_of(view.playable, view.public.trump), view.public.rules)
    return cards + [TAKE_BIT] * view.may_take


def likeliest_move(view: SeatView, budget: int) -> Move:
    """The move that goes out in the most guesses, after about `budget` simulated moves.

    All moves meet the same guesses, and each round drops the worse half of them.
    """
    trials, moves = Trials(view, seeded_by(view)), distinct_moves(view)
    advised = bit_of(rule_of_thumb(view), view.public.trump)
    scores = dict.fromkeys(moves, 0.0)
    rounds = (len(moves) - 1).bit_length()
    for finished in range(1, rounds + 1):
        while trials.work < budget * finished / rounds:
            scores[advised] += _ADVICE_BONUS
            for move, safe in zip(moves, trials.run(moves), strict=True):
                scores[move] += safe
        moves.sort(key=scores.__getitem__, reverse=True)
        del moves[(len(moves) + 1) // 2 :]
    return move_of(moves[0], view.public.trump)
