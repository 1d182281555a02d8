"""Choosing a move by playing out many guesses at the hidden cards."""

from typing import Final

from engine.ai.advice import advise, tier_worth_taking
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


def likeliest_move(view: SeatView, budget: int) -> Move:
    """The move that goes out in the most guesses, after about `budget` simulated moves.

    All moves meet the same guesses, and each round drops the worse half of them.
    """
    public, trump = view.public, view.public.trump
    knowledge, chance = Knowledge(view), seeded_by(view)
    advised = bit_of(advise(view)[0], trump)
    collectors = [lowest_bit_of(tier_worth_taking(public))] * len(public.counts)
    spenders = [bit if seat == view.seat else ALL_CARDS for seat, bit in enumerate(collectors)]

    moves = options(mask_of(view.playable, trump), public.rules)
    moves += [TAKE_BIT] * view.may_take
    scores = dict.fromkeys(moves, 0.0)
    rounds = (len(moves) - 1).bit_length()
    work = 0
    for finished in range(1, rounds + 1):
        while work < budget * finished / rounds:
            deal = knowledge.guess(chance)
            styles = collectors if chance.random() < _COLLECTOR_SHARE else spenders
            work += _GUESS_COST
            scores[advised] += _ADVICE_BONUS
            for move in moves:
                safe, length = knowledge.play_out(deal, move, styles)
                scores[move] += safe
                work += length + _PLAYOUT_COST
        moves.sort(key=scores.__getitem__, reverse=True)
        del moves[(len(moves) + 1) // 2 :]
    return move_of(moves[0], trump)
