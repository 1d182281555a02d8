"""Holds a reading against the player's hand."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.cards import TAKE, Move
from engine.view import SeatView
from stortok_bot.language.reading import MoveReading
from stortok_bot.model.card_names import CardName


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


def decide(reading: MoveReading, view: SeatView) -> Decision:
    """What to do about a move typed by the player on turn."""
    if reading.may_name_top and any(_is_top(name, view) for name in reading.plays):
        return Ask(view.playable) if view.playable else Refuse(None)
    named_top = reading.top is not None and _is_top(reading.top, view)
    if reading.takes and named_top and not reading.guessed:
        return Make(TAKE) if view.may_take else Refuse(TAKE)
    cards = {
        card for name in reading.plays for card in name.among(view.playable, view.public.trump)
    }
    moves = tuple(m for m in view.legal if m in cards or (m == TAKE and reading.takes))
    if not moves:
        return Refuse(_illegal_move(reading, view))
    # Whoever misnames the card to beat means something else, or has missed a move.
    mistaken = reading.top is not None and not named_top
    return Ask(moves) if len(moves) > 1 or reading.guessed or mistaken else Make(moves[0])


def _is_top(name: CardName, view: SeatView) -> bool:
    top = view.public.to_beat
    return top is not None and name.fits(top, view.public.trump)


def _illegal_move(reading: MoveReading, view: SeatView) -> Move | None:
    if reading.takes:
        return TAKE
    if len(reading.plays) != 1:
        return None
    (name,) = reading.plays
    held = [card for card in view.hand if name.fits(card, view.public.trump)]
    meant = held[0] if len(held) == 1 else name.card
    # "The trump seven of hearts" fits nothing if hearts are plain, though 7♥ may be legal.
    return None if meant in view.playable else meant
