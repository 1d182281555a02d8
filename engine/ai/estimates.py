"""What a move cost, judged by playing out guesses at the cards that the seat could not see."""

from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, NamedTuple

from engine.ai.bits import bit_of, move_of
from engine.ai.sampling import Trials, distinct_moves
from engine.cards import Move
from engine.view import SeatView

# The normal approximation behind `noise` needs a fair number of guesses, whatever the budget.
_FEWEST_GUESSES: Final = 30


class Screening(NamedTuple):
    chance: float  # of losing, after the move that was played
    better: Move | None  # the other move that did best
    lead: float  # by how much; flattering, since it is the best of several


class Cost(NamedTuple):
    mean: float
    noise: float  # the standard error


def screen(view: SeatView, played: Move, chance: Random, budget: int) -> Screening:
    """Try every move on the same guesses, dropping the worse half of the others each round."""
    trump, trials = view.public.trump, Trials(view, chance, slips=True)
    made = bit_of(played, trump)
    others = [move for move in distinct_moves(view) if move != made]
    losses, guesses = dict.fromkeys([made, *others], 0), 0
    rounds = max(1, (len(others) - 1).bit_length())
    for finished in range(1, rounds + 1):
        while not guesses or trials.work < budget * finished / rounds:
            guesses += 1
            for move, safe in zip([made, *others], trials.run([made, *others]), strict=True):
                losses[move] += not safe
        others.sort(key=losses.__getitem__)
        del others[(len(others) + 1) // 2 :]
    if not others:
        return Screening(losses[made] / guesses, None, 0)
    lead = (losses[made] - losses[others[0]]) / guesses
    return Screening(losses[made] / guesses, move_of(others[0], trump), lead)


def measure_cost(view: SeatView, played: Move, better: Move, chance: Random, budget: int) -> Cost:
    """Compare just two moves on fresh guesses, so that luck in the screening counts for nothing."""
    trials = Trials(view, chance, slips=True)
    moves = [bit_of(move, view.public.trump) for move in (played, better)]
    gains: list[int] = []
    while len(gains) < _FEWEST_GUESSES or trials.work < budget:
        safe_as_played, safe_otherwise = trials.run(moves)
        gains.append(safe_otherwise - safe_as_played)
    return Cost(fmean(gains), stdev(gains) / sqrt(len(gains)))
