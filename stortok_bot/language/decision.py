"""Holds a reading against the player's hand."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.cards import TAKE, Move
from engine.view import SeatView
from stortok_bot.language.reading import Reading


@dataclass(frozen=True, slots=True)
class Make:
    move: Move


@dataclass(frozen=True, slots=True)
class Ask:
    candidates: tuple[Move, ...]  # never empty, all legal


@dataclass(frozen=True, slots=True)
class Refuse:
    move: Move | None  # the illegal move meant, if one is known


Decision: TypeAlias = Make | Ask | Refuse


def decide(reading: Reading, view: SeatView) -> Decision:
    """What to do about a move typed by the player on turn."""
    trump = view.public.trump
    moves: list[Move] = [c for c in view.playable if any(n.fits(c, trump) for n in reading.plays)]
    if reading.takes and view.may_take:
        moves.append(TAKE)
    if not moves:
        return Refuse(reading.plays[0].card if reading.plays else TAKE)
    return Make(moves[0]) if len(moves) == 1 and not reading.guessed else Ask(tuple(moves))
