"""Card sprites. All that identifies a card is in its left strip, which no neighbour covers."""

from functools import lru_cache
from typing import Final

from PIL import Image, ImageFilter

from engine.cards import Card, Suit, suit_of
from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.emblems import ink, pip
from stortok_bot.views.pictures.figures import COURTS, court
from stortok_bot.views.pictures.lettering import rank_label
from stortok_bot.views.pictures.pen import Pen

WIDTH: Final = 112
HEIGHT: Final = 152
STRIP: Final = 48
STRIP_CENTRE: Final = 27

_SHADOW: Final = 4  # the margin between the sprite's edge and the card's
_DIMMING: Final = [round(level * share) for share in (0.66, 0.71, 0.69, 1) for level in range(256)]


# Three languages have 64 different faces, each bright or dimmed, at 68 kB apiece.
@lru_cache(maxsize=128)
def face(card: Card, letters: str, dimmed: bool) -> Image.Image:
    if dimmed:
        return face(card, letters, False).point(_DIMMING)
    rank, suit = card[0], suit_of(card)
    sprite = _blank().copy()
    if rank in COURTS:
        sprite.alpha_composite(_court_panel(rank, suit), (43, 49))
    else:
        sprite.alpha_composite(pip(suit, 58), (44, 82))
    corner = rank_label(letters, 42, STRIP - 7, ink(suit))
    sprite.alpha_composite(corner, (STRIP_CENTRE - corner.width // 2, 9))
    sprite.alpha_composite(pip(suit, 32), (STRIP_CENTRE - 16, 52))
    return sprite


@lru_cache(maxsize=1)
def back() -> Image.Image:
    pen = Pen((WIDTH, HEIGHT))
    pen.panel((10, 10, WIDTH - 10, HEIGHT - 10), 5, palette.RED)
    for x in range(26, WIDTH - 20, 15):
        for y in range(28, HEIGHT - 20, 24):
            pen.shape([(x, y - 11), (x + 7, y), (x, y + 11), (x - 7, y)], palette.OLD_GOLD)
    pen.panel((14, 14, WIDTH - 14, HEIGHT - 14), 3, None, palette.GOLD)
    return Image.alpha_composite(_blank(), pen.sprite())


def _court_panel(rank: str, suit: Suit) -> Image.Image:
    figure = court(rank, ink(suit), 60)
    figure.alpha_composite(pip(suit, 22, palette.PAPER), (19, 64))
    return figure


@lru_cache(maxsize=1)
def _blank() -> Image.Image:
    box = (_SHADOW, _SHADOW, WIDTH - _SHADOW, HEIGHT - _SHADOW)
    shadow, paper = Pen((WIDTH, HEIGHT)), Pen((WIDTH, HEIGHT))
    shadow.panel((box[0] - 1, box[1], box[2] + 1, box[3] + 2), 10, "#0009")
    paper.panel(box, 9, palette.PAPER, palette.PAPER_EDGE, 1)
    blurred = shadow.sprite().filter(ImageFilter.GaussianBlur(1.5))
    return Image.alpha_composite(blurred, paper.sprite())
