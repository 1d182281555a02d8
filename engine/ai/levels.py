"""The three computer players."""

from enum import StrEnum
from typing import Final

from engine.ai.advice import advise
from engine.ai.chance import seeded_by
from engine.cards import Move
from engine.view import SeatView, weakest_move

_SLIP_CHANCE: Final = 0.35


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose(view: SeatView, level: Level) -> Move:
    """The move that `level` makes for the seat on turn. Only hard takes noticeable time."""
    if not view.on_turn:
        raise ValueError(f"seat {view.seat} is not on turn")
    if len(view.legal) == 1:
        return view.legal[0]
    if level == Level.EASY:
        return _careless_move(view)
    return advise(view)[0]


def _careless_move(view: SeatView) -> Move:
    """A beginner never takes by choice, and now and then spends a better card than needed."""
    chance = seeded_by(view)
    return chance.choice(view.playable) if chance.random() < _SLIP_CHANCE else weakest_move(view)
