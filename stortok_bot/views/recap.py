"""What has happened since a player moved, as that player is told it."""

from collections.abc import Sequence
from typing import Final

from stortok_bot.model.board import Mover, Step
from stortok_bot.views import narration
from stortok_bot.views.layout import folded, lines, quoted
from stortok_bot.views.translator import Translator, later

_SHOWN_OF_A_FOLD: Final = 3  # lines

# By who made the move: a take, and a card.
_OWN_MOVES: Final = {
    Mover.SELF: (later("You took {card}"), later("You played {card}")),
    Mover.ORDER: (later("⚡ Your plan took {card}"), later("⚡ Your plan played {card}")),
    Mover.STAND_IN: (later("Your stand-in took {card}"), later("Your stand-in played {card}")),
    Mover.TIMEOUT: (
        later("⏰ Out of time, you took {card}"),
        later("⏰ Out of time, you led {card}"),
    ),
}


def recap(
    _: Translator, steps: Sequence[Step], names: list[str], reader: int, most: int, room: int = 3
) -> str | None:
    """In `room` lines, of which the earlier steps are one, folded. Beyond `most` the oldest go."""
    shown = [_told(_, step, names, reader) for step in steps[max(0, len(steps) - most) :]]
    if len(steps) <= min(most, _SHOWN_OF_A_FOLD):
        return quoted(*shown) if len(steps) <= room else folded(*shown)
    earlier, latest = shown[: 1 - room], shown[1 - room :]
    planned = sum(step.mover is Mover.ORDER for step in steps[: len(steps) - len(latest)])
    # A folded quote still shows how it begins.
    about = _.ngettext(
        "⚡ Earlier, your plan made {count} move:",
        "⚡ Earlier, your plan made {count} moves:",
        planned,
    )
    cut = "…" if len(shown) < len(steps) else None
    return lines(folded(about if planned else None, cut, *earlier), quoted(*latest))


def has_planned(steps: Sequence[Step]) -> bool:
    return any(step.mover is Mover.ORDER for step in steps)


def _told(_: Translator, step: Step, names: Sequence[str], reader: int) -> str:
    event = step.event
    if event.seat != reader:
        return narration.step_line(_, step, names)
    took, played = _OWN_MOVES[step.mover]
    move = _(took if event.took else played, card=_.card(event.card))
    if event.drew is None:
        return move
    drawn = _.card(event.drew)
    if step.mover is Mover.ORDER:
        return _("{move}, and you drew <b>{card}</b>", move=move, card=drawn)
    return _("{move} and drew <b>{card}</b>", move=move, card=drawn)
