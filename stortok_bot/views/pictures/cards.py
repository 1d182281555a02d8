"""Card sprites. All that identifies a card is at its left edge, which no neighbour covers."""

from functools import lru_cache
from typing import Final

from PIL import Image, ImageFilter

from engine.cards import Card, Suit, rank_of, suit_of
from engine.rules import Tier
from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.emblems import ink, pip, star
from stortok_bot.views.pictures.figures import COURTS, court
from stortok_bot.views.pictures.lettering import rank_label
from stortok_bot.views.pictures.pen import Pen
from stortok_bot.views.translator import Translator

WIDTH: Final = 112
HEIGHT: Final = 152
LEAST_STEP: Final = 45  # from one card to the next, to leave its corner showing

_CORNER_CENTRE: Final = 27
_LEAST_FOR_ART: Final = 74  # a thinner slice of a picture is only clutter
_BIG_PIP: Final = "pip"
_SHADOW: Final = 4  # the margin between the sprite's edge and the card's
_DIMMING: Final = [round(level * share) for share in (0.71, 0.76, 0.75, 1) for level in range(256)]


def face(
    _: Translator, card: Card, tier: Tier, *, dimmed: bool = False, showing: int = WIDTH
) -> Image.Image:
    """`showing` is how much of the card's width its neighbour will leave uncovered."""
    suit = suit_of(card)
    art = None if showing < _LEAST_FOR_ART else card[0] if card[0] in COURTS else _BIG_PIP
    sprite = _unlettered(suit, art, dimmed).copy()
    letters = rank_label(_.ranks[rank_of(card)], 42, 38, ink(suit))
    sprite.alpha_composite(letters, (_CORNER_CENTRE - letters.width // 2, 9))
    if tier:
        sprite.alpha_composite(star(tier, 32, palette.BRONZE), (_CORNER_CENTRE - 16, 108))
    return sprite


@lru_cache(maxsize=40)
def _unlettered(suit: Suit, art: str | None, dimmed: bool) -> Image.Image:
    if dimmed:
        return _unlettered(suit, art, False).point(_DIMMING)
    sprite = _blank().copy()
    sprite.alpha_composite(pip(suit, 32), (_CORNER_CENTRE - 16, 52))
    if art == _BIG_PIP:
        sprite.alpha_composite(pip(suit, 56), (47, 84))
    elif art:
        sprite.alpha_composite(_court_panel(art, suit), (47, 58))
    return sprite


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
