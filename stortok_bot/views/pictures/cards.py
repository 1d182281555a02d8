"""Card sprites. All that identifies a card is at its left edge, which no neighbour covers."""

from functools import lru_cache
from typing import Final

from PIL import Image, ImageFilter

from engine.cards import Card, Suit, rank_of, suit_of
from engine.rules import tier_of
from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.emblems import ink, pip, star
from stortok_bot.views.pictures.felt import Felt, premultiplied
from stortok_bot.views.pictures.figures import COURTS, court
from stortok_bot.views.pictures.lettering import Lettering, rank_label
from stortok_bot.views.pictures.pen import Pen

WIDTH: Final = 112
HEIGHT: Final = 152
LEAST_STEP: Final = 45  # from one card to the next, to leave its corner showing

_CORNER_CENTRE: Final = 27
_LEAST_FOR_ART: Final = 66  # a thinner slice of a picture is only clutter
_BIG_PIP: Final = "pip"
_SHADOW: Final = 4  # the margin between the sprite's edge and the card's
_DIMMING: Final = [round(level * share) for share in (0.71, 0.76, 0.75, 1) for level in range(256)]


def lay_card(
    felt: Felt,
    card: Card,
    corner: tuple[int, int],
    trump: Suit,
    lettering: Lettering,
    *,
    dimmed: bool = False,
    showing: int = WIDTH,
) -> None:
    """`showing` is how much of the card's width its neighbour will leave uncovered."""
    # Laid in parts: a sprite for every card, language and trump would take far more memory.
    (x, y), suit = corner, suit_of(card)
    art = None if showing < _LEAST_FOR_ART else card[0] if card[0] in COURTS else _BIG_PIP
    felt.lay(_face(suit, art, dimmed), x, y)
    letters = rank_label(lettering.ranks[rank_of(card)], 42, 38, ink(suit))
    felt.lay(letters, x + _CORNER_CENTRE - letters.width // 2, y + 9)
    if tier := tier_of(card, trump):
        felt.lay(star(tier, 32, palette.BRONZE), x + _CORNER_CENTRE - 16, y + 108)


@lru_cache(maxsize=1)
def back() -> Image.Image:
    pen = Pen((WIDTH, HEIGHT))
    pen.panel((10, 10, WIDTH - 10, HEIGHT - 10), 5, palette.RED)
    for x in range(26, WIDTH - 20, 15):
        for y in range(28, HEIGHT - 20, 24):
            pen.shape([(x, y - 11), (x + 7, y), (x, y + 11), (x - 7, y)], palette.OLD_GOLD)
    pen.panel((14, 14, WIDTH - 14, HEIGHT - 14), 3, None, palette.GOLD)
    return Image.alpha_composite(_blank(), pen.sprite())


@lru_cache(maxsize=40)
def _face(suit: Suit, art: str | None, dimmed: bool) -> Image.Image:
    if dimmed:
        return _face(suit, art, False).point(_DIMMING)
    sprite = _blank().copy()
    sprite.alpha_composite(pip(suit, 32), (_CORNER_CENTRE - 16, 52))
    if art == _BIG_PIP:
        sprite.alpha_composite(pip(suit, 56), (47, 84))
    elif art:
        sprite.alpha_composite(_court_panel(art, suit), (47, 58))
    return premultiplied(sprite)


def _court_panel(rank: str, suit: Suit) -> Image.Image:
    figure = court(rank, ink(suit), 56)
    figure.alpha_composite(pip(suit, 20, palette.PAPER), (18, 60))
    return figure


@lru_cache(maxsize=1)
def _blank() -> Image.Image:
    box = (_SHADOW, _SHADOW, WIDTH - _SHADOW, HEIGHT - _SHADOW)
    shadow, paper = Pen((WIDTH, HEIGHT)), Pen((WIDTH, HEIGHT))
    shadow.panel((box[0] - 1, box[1], box[2] + 1, box[3] + 2), 10, "#0009")
    paper.panel(box, 9, palette.PAPER, palette.PAPER_EDGE, 1)
    blurred = shadow.sprite().filter(ImageFilter.GaussianBlur(1.5))
    return Image.alpha_composite(blurred, paper.sprite())
