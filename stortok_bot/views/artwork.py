"""The pictures, with the words of one language. Pillow is loaded only if one is drawn."""

from functools import cache
from typing import TYPE_CHECKING

from engine.view import SeatView
from stortok_bot.views.translator import Translator

if TYPE_CHECKING:
    from stortok_bot.views.pictures import Lettering


def hand(_: Translator, view: SeatView) -> bytes:
    from stortok_bot.views.pictures import hand_picture

    return hand_picture(view, _lettering(_))


def result(_: Translator, loser: str | None, cards_left: int) -> bytes:
    from stortok_bot.views.pictures import result_picture

    return result_picture(loser, cards_left, _lettering(_))


@cache
def _lettering(_: Translator) -> "Lettering":
    from stortok_bot.views.pictures import Lettering

    return Lettering(
        ranks=_.ranks,
        to_beat=_("To beat"),
        lead=_("Lead any card"),
        high_trump=_("High trump"),
        low_trump=_("Low trump"),
        stortok=_("The Stortok"),
        draw=_("A draw"),
    )
