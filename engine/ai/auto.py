"""The Auto plan: it makes a seat's routine moves, and leaves the others to its owner."""

from typing import Final

from engine.ai.chance import seeded_by
from engine.ai.estimates import screen
from engine.ai.sampling import distinct_moves
from engine.cards import Move
from engine.view import SeatView, weakest_move

_SIMULATED_MOVES: Final = 12_000
# Luck alone often gives a lead this small, and so a call does not tell that the card is wrong.
_LEAD_WORTH_A_CALL: Final = 0.02


def goes_out(view: SeatView) -> bool:
    return len(view.hand) == len(view.playable) == 1 and not view.public.stock


def obvious_move(view: SeatView) -> Move | None:
    """A move that takes no thought."""
    return weakest_move(view) if goes_out(view) or len(distinct_moves(view)) == 1 else None


def routine_move(view: SeatView) -> Move | None:
    """The weakest legal card or a forced take. None calls the owner: another move may be better."""
    if not view.on_turn:
        raise ValueError(f"seat {view.seat} is not on turn")
    if move := obvious_move(view):
        return move
    weakest = weakest_move(view)
    lead = screen(view, weakest, seeded_by(view), _SIMULATED_MOVES).lead
    return weakest if lead < _LEAD_WORTH_A_CALL else None
