"""The pictures, with the words of one language. Pillow is loaded only if one is drawn."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from engine.cards import Card, Suit
from engine.rules import STANDARD, Rules
from engine.view import SeatView
from stortok_bot.views.translator import Translator

if TYPE_CHECKING:
    from stortok_bot.views.pictures import Lettering


def hand(_: Translator, view: SeatView) -> bytes:
    from stortok_bot.views.pictures import hand_picture

    return hand_picture(view, _lettering(_))


def trumps(_: Translator, trump: Suit) -> bytes:
    from stortok_bot.views.pictures import trumps_picture

    return trumps_picture(trump, _lettering(_))


def victory(_: Translator) -> bytes:
    from stortok_bot.views.pictures import victory_picture

    return victory_picture(_lettering(_))


def result(_: Translator, loser: str | None, cards: Sequence[Card], trump: Suit) -> bytes:
    from stortok_bot.views.pictures import result_picture

    return result_picture(loser, cards, trump, _lettering(_))


def what_beats_what(_: Translator, trump: Suit, rules: Rules = STANDARD) -> bytes:
    from stortok_bot.views.pictures import TierWords, tiers_picture

    if rules.follow_suit:
        within_a_tier = _("Within a suit the higher card wins")
    else:
        within_a_tier = _("Within a row the higher card wins")
    # Translators: "beats" stands at an arrow in a picture, from "High trump" to "Low trump".
    words = TierWords(beats=_("beats"), plain=_("Plain suits"), within_a_tier=within_a_tier)
    return tiers_picture(trump, rules.follow_suit, words, _lettering(_))


def chance_of_losing(
    _: Translator, chances: Mapping[int, float], marked: Sequence[int] = ()
) -> bytes:
    from stortok_bot.views.pictures import chart_picture

    return chart_picture(chances, marked, _("Your chance of losing, estimated"), _("Move"))


@cache
def _lettering(_: Translator) -> "Lettering":
    from stortok_bot.views.pictures import Lettering

    return Lettering(
        ranks=_.ranks,
        to_beat=_("To beat"),
        lead=_("Lead any card"),
        high_trump=_("High trump"),
        low_trump=_("Low trump"),
        safe=_("Out and safe"),
        stortok=_("The Stortok"),
        draw=_("A draw"),
        victory=_("Victory!"),
    )
