"""The rules that a newcomer is told, each when it first comes up."""

from typing import Final

from engine.cards import Suit, same_colour
from stortok_bot.model.board import Tip
from stortok_bot.views.translator import SUIT_SIGNS, Translator, later

_TIPS: Final = {
    Tip.TRUMPS: later(
        "💡 Any {high} beats any {low}, and any {low} beats the two plain suits. Otherwise the "
        "higher card wins. Do not be the last one holding cards!"
    ),
    Tip.TAKING: later(
        "💡 Whoever cannot beat the top card, or would rather not, takes that one card. The next "
        "player faces the card beneath it."
    ),
    Tip.TRICKS: later(
        "💡 Once everyone has played a card the trick is over, and whoever ended it leads any "
        "card. If the pile runs out, the next player leads."
    ),
}


def tip_text(_: Translator, tip: Tip, trump: Suit) -> str:
    return _(_TIPS[tip], high=SUIT_SIGNS[trump], low=SUIT_SIGNS[same_colour(trump)])
