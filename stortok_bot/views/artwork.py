"""The way to the pictures. Pillow is loaded only if one is drawn."""

from collections.abc import Mapping, Sequence

from engine.cards import Card, Suit
from engine.rules import STANDARD, Rules
from engine.view import SeatView
from stortok_bot.views.translator import Translator


def hand(_: Translator, view: SeatView) -> bytes:
    from stortok_bot.views.pictures.hand import hand_picture

    return hand_picture(_, view)


def trumps(_: Translator, trump: Suit) -> bytes:
    from stortok_bot.views.pictures.hand import trumps_picture

    return trumps_picture(_, trump)


def victory(_: Translator) -> bytes:
    from stortok_bot.views.pictures.result import victory_picture

    return victory_picture(_)


def result(_: Translator, loser: str | None, cards: Sequence[Card], trump: Suit) -> bytes:
    from stortok_bot.views.pictures.result import result_picture

    return result_picture(_, loser, cards, trump)


def what_beats_what(_: Translator, trump: Suit, rules: Rules = STANDARD) -> bytes:
    from stortok_bot.views.pictures.tiers import tiers_picture

    return tiers_picture(_, trump, rules.follow_suit)


def chance_of_losing(
    _: Translator, chances: Mapping[int, float], marked: Sequence[int] = ()
) -> bytes:
    from stortok_bot.views.pictures.chart import chart_picture

    return chart_picture(_, chances, marked)
