"""Randomness that depends on nothing but what a seat sees."""

from random import Random

from engine.view import SeatView


def seeded_by(view: SeatView) -> Random:
    """The same stream for the same view in every process: text seeds go through SHA-512."""
    public = view.public
    return Random(repr((view.seat, view.hand, public.pile, public.counts, public.moves_made)))
