"""Where a game was lost. Each move is judged from the view of the seat that made it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from engine.ai.advice import Motive, explain
from engine.ai.endgame import is_open_ending
from engine.ai.estimates import measure_cost, screen
from engine.ai.proofs import Proofs
from engine.cards import Move
from engine.play import play
from engine.record import Record
from engine.state import State, deal
from engine.view import SeatView, seat_view

MOST_NAMED: Final = 3
_SOLVED_POSITIONS: Final = 200_000
_SIMULATED_MOVES: Final = 2_000_000  # shared equally by the seats
_SCREENING_SHARE: Final = 0.5
_FEWEST_SHARES: Final = 8  # so that a game of two moves is not as slow as a whole one
_SUSPECTS: Final = 5
# An estimated cost is named only if it is this many standard errors above nothing, and this large.
_SIGNIFICANCE: Final = 3.5
_SMALLEST_COST: Final = 0.05


@dataclass(frozen=True, slots=True)
class Mistake:
    number: int  # of the move, from 1
    played: Move
    better: Move
    motive: Motive  # for `better`, as against `played`
    cost: float  # the rise in the chance of losing
    certain: bool  # `better` wins by force, and `played` does not


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's game."""

    mistakes: tuple[Mistake, ...]  # the costliest, and every certain one, in the order of play
    chances: dict[int, float]  # of losing, after the move of that number

    @property
    def worst(self) -> list[Mistake]:
        return sorted(_costliest(self.mistakes), key=lambda mistake: mistake.number)


class _Turn(NamedTuple):
    view: SeatView
    played: Move

    @property
    def number(self) -> int:
        return self.view.public.moves_made + 1

    def mistake(self, better: Move, cost: float, *, certain: bool) -> Mistake:
        motive = explain(self.view, better, rather_than=self.played)
        return Mistake(self.number, self.played, better, motive, round(cost, 3), certain)


def review(
    record: Record, seats: Iterable[int], *, seed: int = 0, effort: float = 1
) -> dict[int, Review]:
    """A seat's review does not depend on which others are asked for. `effort` scales the work."""
    turns, end = _turns_of(record)
    ending = [turn.view for turn in turns if is_open_ending(turn.view)]
    if end.turn is not None and is_open_ending(last := seat_view(end, end.turn)):
        ending.append(last)
    proofs = Proofs(ending, end, int(_SOLVED_POSITIONS * effort))
    budget = int(_SIMULATED_MOVES * effort / len(record.players))
    reviews = {}
    for seat in seats:
        own = [turn for turn in turns if turn.view.seat == seat]
        proven, solved = _prove(own, proofs)
        unsolved = [turn for turn in own if turn.number not in solved]
        estimated, chances = _estimate(unsolved, Random(f"{seed}:{seat}"), budget)
        chances |= solved
        if end.loser == seat:
            chances[end.moves_made] = 1.0
        named = proven + [each for each in _costliest(proven + estimated) if not each.certain]
        named.sort(key=lambda mistake: mistake.number)
        for mistake in named:
            chances.setdefault(mistake.number - 1, max(0, chances[mistake.number] - mistake.cost))
        reviews[seat] = Review(tuple(named), {n: round(chances[n], 3) for n in sorted(chances)})
    return reviews


def _turns_of(record: Record) -> tuple[list[_Turn], State]:
    state, turns = deal(record.deck, len(record.players), record.rules), []
    for move in record.moves:
        turns.append(_Turn(seat_view(state, state.turn or 0), move))
        state, _ = play(state, state.turn or 0, move)
    return turns, state


def _costliest(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Of equal mistakes the later comes first: the rival had given the earlier ones back."""
    ranked = sorted(mistakes, key=lambda each: (each.certain, each.cost, each.number), reverse=True)
    return ranked[:MOST_NAMED]


def _prove(turns: Sequence[_Turn], proofs: Proofs) -> tuple[list[Mistake], dict[int, float]]:
    """The certain mistakes, and the chance of losing after each move whose outcome is solved."""
    mistakes, chances = [], {}
    for turn in turns:
        if not is_open_ending(turn.view):
            continue
        wins, loses = proofs.outlook(turn.number, turn.view.seat)
        better = proofs.winning_move(turn.number - 1)
        if better and wins is False:
            mistakes.append(turn.mistake(better, float(bool(loses)), certain=True))
        if wins is not None:
            chances[turn.number] = float(bool(loses))
    return mistakes, chances


def _estimate(
    turns: Sequence[_Turn], chance: Random, budget: int
) -> tuple[list[Mistake], dict[int, float]]:
    """The likely mistakes, and the chance of losing after each move."""
    share = int(budget * _SCREENING_SHARE / max(_FEWEST_SHARES, len(turns)))
    screened = [(turn, screen(*turn, chance, share)) for turn in turns]
    chances = {turn.number: screening.chance for turn, screening in screened}
    screened.sort(key=lambda each: each[1].lead, reverse=True)
    # Rules of thumb are no judge of an ending that was too deep for the solver.
    suspects = [
        (turn, screening.better)
        for turn, screening in screened
        if screening.better and screening.lead > 0 and not is_open_ending(turn.view)
    ][:_SUSPECTS]
    share = int(budget * (1 - _SCREENING_SHARE) / _SUSPECTS)
    mistakes = []
    for turn, better in suspects:
        cost = measure_cost(*turn, better, chance, share)
        if cost.mean >= max(_SMALLEST_COST, _SIGNIFICANCE * cost.noise):
            mistakes.append(turn.mistake(better, cost.mean, certain=False))
    return mistakes, chances
