"""Who could force a win at each point of an open ending that was played."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from engine.ai.bits import move_of
from engine.ai.endgame import MOST_TAKES, OutOfBudgetError, Solver, ending_of
from engine.cards import Move
from engine.state import State
from engine.view import SeatView

_FIRST_ALLOWANCE: Final = 100
# A claim that would complete the proof of a mistake gets this many times the work of the others.
_URGENCY: Final = 6


@dataclass(slots=True)
class _Claim:
    """That `seat` wins by force once so many moves are made."""

    moves_made: int
    seat: int
    holds: bool | None = None
    takes: int = 0  # it is false with fewer

    @property
    def is_open(self) -> bool:
        return self.holds is None and self.takes <= MOST_TAKES


class Proofs:
    """`views` are the turns of one ending, each as the seat on turn saw it. They lead to `end`.

    Work goes round the open claims in growing portions, so that one hard position does not starve
    the rest. The last turns come first: they are the easiest, and they settle earlier ones.
    """

    def __init__(self, views: Sequence[SeatView], end: State, budget: int) -> None:
        self._views = {view.public.moves_made: view for view in views}
        self._solver = Solver(end.rules, 0)
        self._winning_moves: dict[int, Move] = {}
        seats = [seat for view in views[:1] for seat, held in enumerate(view.public.counts) if held]
        self._rival = dict(zip(seats, reversed(seats), strict=True))
        self._claims = {
            (moves_made, seat): _Claim(moves_made, seat)
            for moves_made in sorted({*self._views, end.moves_made}, reverse=True)
            for seat in seats
        }
        if seats and end.turn is None:
            for seat in seats:
                self._claims[end.moves_made, seat].holds = False
            if end.loser is not None:
                self._record_win(end.moves_made, self._rival[end.loser])
        self._settle(budget)

    def outlook(self, moves_made: int, seat: int) -> tuple[bool | None, bool | None]:
        """Whether `seat` then wins by force, and whether its rival does. None is unknown."""
        return self._wins(moves_made, seat), self._wins(moves_made, self._rival[seat])

    def winning_move(self, moves_made: int) -> Move | None:
        """A forced win for the seat then on turn, unless its own move was already seen to win."""
        return self._winning_moves.get(moves_made)

    def _settle(self, budget: int) -> None:
        allowance = _FIRST_ALLOWANCE
        while budget > 0 and (claims := [each for each in self._claims.values() if each.is_open]):
            for claim in claims:
                urgency = _URGENCY if self._would_prove_a_mistake(claim) else 1
                granted = self._solver.budget = min(budget, allowance * urgency)
                with suppress(OutOfBudgetError):
                    while claim.is_open and granted:
                        self._deepen(claim)
                budget -= granted - max(0, self._solver.budget)
            allowance += allowance // 2

    def _would_prove_a_mistake(self, claim: _Claim) -> bool:
        now, seat, rival = claim.moves_made, claim.seat, self._rival[claim.seat]
        if self._is_on_turn(now, seat) and self._wins(now + 1, seat) is False:
            return True
        return self._is_on_turn(now - 1, rival) and bool(self._wins(now - 1, rival))

    def _deepen(self, claim: _Claim) -> None:
        view = self._views[claim.moves_made]
        ending = ending_of(view)
        if claim.seat != view.seat:
            won = self._solver.loses_by_force(ending, claim.takes)
        else:
            bit = self._solver.my_win(*ending, claim.takes)
            won = bit is not None
            if bit is not None:
                self._winning_moves[claim.moves_made] = move_of(bit, view.public.trump)
        if won:
            self._record_win(claim.moves_made, claim.seat)
        elif 2 * claim.takes >= ending.moves_left:  # the game is drawn before more takes fit in
            claim.holds = False
        else:
            claim.takes += 1

    def _record_win(self, moves_made: int, seat: int) -> None:
        """A win also held before the winner's own move."""
        self._claims[moves_made, seat].holds = True
        self._claims[moves_made, self._rival[seat]].holds = False
        if self._is_on_turn(moves_made - 1, seat):
            self._record_win(moves_made - 1, seat)

    def _wins(self, moves_made: int, seat: int) -> bool | None:
        claim = self._claims.get((moves_made, seat))
        return claim.holds if claim else None

    def _is_on_turn(self, moves_made: int, seat: int) -> bool:
        return moves_made in self._views and self._views[moves_made].seat == seat
