"""The three computer players."""

from enum import StrEnum
from typing import Final

from engine.ai.advice import Motive, explain, rule_of_thumb
from engine.ai.chance import seeded_by
from engine.ai.endgame import is_open_ending, winning_move
from engine.ai.sampling import likeliest_move
from engine.cards import Move
from engine.view import SeatView, weakest_move

_SLIP_CHANCE: Final = 0.35
_SIMULATED_MOVES: Final = 30_000
_SOLVED_POSITIONS: Final = 10_000
# Search can find that waiting for a mistake is safest. After this many moves it gets on with it.
_PATIENCE: Final = 150


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose(view: SeatView, level: Level, effort: float = 1) -> Move:
    """The move that `level` makes for the seat on turn. Only hard takes noticeable time.

    `effort` scales its budgets. They count work, not time, so a slow machine finds the same move.
    """
    if not view.on_turn:
        raise ValueError(f"seat {view.seat} is not on turn")
    if len(view.legal) == 1:
        return view.legal[0]
    if level == Level.EASY:
        return _careless_move(view)
    return _searched_move(view, effort) if level == Level.HARD else rule_of_thumb(view)


def hint(view: SeatView) -> tuple[Move, Motive]:
    """The hard level's move, and why."""
    move = choose(view, Level.HARD)
    motive = explain(view, move)
    obvious = motive in (Motive.CANNOT_BEAT, Motive.GO_OUT)
    if not obvious and is_open_ending(view) and winning_move(view, _SOLVED_POSITIONS) == move:
        return move, Motive.FORCED_WIN
    return move, motive


def _careless_move(view: SeatView) -> Move:
    """A beginner never takes by choice, and now and then spends a better card than needed."""
    chance = seeded_by(view)
    return chance.choice(view.playable) if chance.random() < _SLIP_CHANCE else weakest_move(view)


def _searched_move(view: SeatView, effort: float) -> Move:
    ending, positions = is_open_ending(view), int(_SOLVED_POSITIONS * effort)
    if ending and (move := winning_move(view, positions)):
        return move
    if view.public.moves_made >= _PATIENCE:
        return rule_of_thumb(view)
    if ending and (move := winning_move(view, positions, naive_rival=True)):
        return move
    # An open ending has one possible deal, so more guesses would only repeat the first.
    return likeliest_move(view, 1 if ending else int(_SIMULATED_MOVES * effort))
