"""What a player wants done on their next turns. A standing order is a plan that never runs out."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Final

from engine.ai.auto import obvious_move
from engine.cards import TAKE, Card, Move, UnreadableError, parse_card
from engine.rules import Tier, tier_of
from engine.view import SeatView

MOST_TURNS: Final = 5
MOST_CARDS: Final = 12


class PlanKind(StrEnum):
    AUTO = auto()  # the routine moves, for the rest of the game
    LOWEST = auto()
    PLAIN = auto()
    TAKE = auto()
    CARDS = auto()
    OFF = auto()  # it chooses nothing, and so makes only the forced takes


@dataclass(frozen=True, slots=True)
class Plan:
    kind: PlanKind
    turns: int = 1
    cards: tuple[Card, ...] = ()
    leads: bool = True
    otherwise_take: bool = False  # when none of its cards will do

    def move(self, view: SeatView) -> Move | None:
        """None calls the owner or, for Auto, leaves the turn to `routine_move`."""
        if self.kind is PlanKind.AUTO:
            return obvious_move(view)
        if not view.playable:
            return TAKE
        if is_last_stand(view) or not (self.leads or view.may_take):
            return None
        weakest = view.playable[0]
        match self.kind:
            case PlanKind.LOWEST:
                return weakest
            case PlanKind.PLAIN if tier_of(weakest, view.public.trump) is Tier.PLAIN:
                return weakest
            case PlanKind.TAKE if view.may_take:
                return TAKE
        otherwise: Move | None = TAKE if self.otherwise_take and view.may_take else None
        return next((card for card in self.cards if card in view.playable), otherwise)

    def after_a_turn(self) -> "Plan | None":
        if self.kind is PlanKind.AUTO:
            return self
        return replace(self, turns=self.turns - 1) if self.turns > 1 else None

    def to_text(self) -> str:
        """As a button holds it."""
        return f"{self.kind} {self.turns} {''.join(self.cards)}".strip()

    @staticmethod
    def from_text(text: str) -> "Plan | None":
        kind, turns, named, *_ = [*text.split(), "", "", ""]
        try:
            cards = tuple(parse_card(named[at : at + 2]) for at in range(0, len(named), 2))
            plan = Plan(PlanKind(kind), int(turns), cards)
        except (ValueError, UnreadableError):
            return None
        is_whole = bool(cards) == (plan.kind is PlanKind.CARDS)
        most_turns = 1 if plan.kind is PlanKind.AUTO else MOST_TURNS
        return plan if is_whole and 1 <= plan.turns <= most_turns else None


AUTO: Final = Plan(PlanKind.AUTO)


def is_last_stand(view: SeatView) -> bool:
    """The only rival is about to go out, so a choice now may decide the game."""
    rivals = [n for seat, n in enumerate(view.public.counts) if n and seat != view.seat]
    return rivals == [1] and len(view.legal) > 1
