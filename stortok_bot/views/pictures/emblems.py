"""Suit signs and marks, each drawn in a square of 100 units."""

import math
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.cards import Suit
from engine.rules import Tier
from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.pen import Pen, Point, curve, symmetric

_STEM: Final = symmetric(curve((52, 55), (53, 80, 57, 92, 69, 100)))
_OUTLINES: Final = {
    "H": symmetric(
        curve((50, 26), (57, -4, 98, -2, 98, 32), (98, 56, 64, 72, 50, 99)),
    ),
    "D": symmetric(curve((50, 0), (61, 18, 75, 35, 91, 50), (75, 65, 61, 82, 50, 100))),
    "S": symmetric(
        curve((50, 0), (62, 23, 94, 37, 94, 61), (94, 86, 60, 89, 50, 66)),
    ),
}
_CLUB_LEAVES: Final = ((50, 22), (22, 60), (78, 60))


def ink(suit: Suit) -> str:
    return palette.RED if suit in "HD" else palette.BLACK


@lru_cache(maxsize=32)
def pip(suit: Suit, size: int, colour: str | None = None) -> Image.Image:
    pen, colour = Pen((size, size), size / 100), colour or ink(suit)
    if suit == "C":
        for leaf in _CLUB_LEAVES:
            pen.disc(leaf, 21.5, colour)
            pen.line([leaf, (50, 54)], colour, 14)
    else:
        pen.shape(_OUTLINES[suit], colour)
    if suit in "CS":
        pen.shape(_STEM, colour)
    return pen.sprite()


@lru_cache(maxsize=8)
def star(tier: Tier, size: int, colour: str) -> Image.Image:
    """★ for the high trump and ☆ for the low."""
    pen = Pen((size, size), size / 100)
    pen.shape(_star_points(52), colour)
    if tier is Tier.LOW_TRUMP:
        pen.shape(_star_points(34), "#0000")
    return pen.sprite()


@lru_cache(maxsize=1)
def pointer() -> Image.Image:
    """Stands under a raised card, which shows even when all its neighbours are raised too."""
    pen = Pen((30, 18))
    pen.shape([(15, 1), (29, 17), (1, 17)], palette.GOLD, palette.INLAY)
    return pen.sprite()


def _star_points(radius: float) -> list[Point]:
    reaches = enumerate((radius, radius * 0.47) * 5)
    return [
        (50 + reach * math.sin(n * math.pi / 5), 54 - reach * math.cos(n * math.pi / 5))
        for n, reach in reaches
    ]
