"""What beats what: the three tiers from the top down, each from its six to its ace."""

from functools import lru_cache
from typing import Final

from PIL import Image

from engine.cards import RANKS, Card, Suit
from engine.rules import Tier
from stortok_bot.views.pictures import cards, palette, plaques
from stortok_bot.views.pictures.felt import MARGIN, Felt
from stortok_bot.views.pictures.lettering import label
from stortok_bot.views.pictures.pen import Pen
from stortok_bot.views.pictures.tiles import WIDTH
from stortok_bot.views.translator import Translator

_ROW_STEP: Final = cards.HEIGHT + 20
_SIX_LEFT: Final = WIDTH // 2 + 20
_ACE_LEFT: Final = WIDTH - MARGIN - cards.WIDTH
_FOOT_TOP: Final = MARGIN + len(Tier) * _ROW_STEP - 16
_FOOT_HEIGHT: Final = 132
_TEXT_WIDTH: Final = WIDTH - 4 * MARGIN


@lru_cache(maxsize=24)
def tiers_picture(_: Translator, trump: Suit, follow_suit: bool) -> bytes:
    felt = Felt(WIDTH, _FOOT_TOP + _FOOT_HEIGHT + MARGIN)
    for row, tier in enumerate(reversed(Tier)):
        top, suits = MARGIN + row * _ROW_STEP, plaques.suits_of(tier, trump)
        plaque_top = top + (cards.HEIGHT - plaques.HEIGHT) // 2
        felt.lay(plaques.plaque(_, tier, trump), MARGIN, plaque_top)
        if tier:
            felt.lay(_arrow_down(_), MARGIN, plaque_top + plaques.HEIGHT)
        six, ace = Card(RANKS[0] + suits[0]), Card(RANKS[-1] + suits[0 if follow_suit else -1])
        felt.lay(cards.face(_, six, tier), _SIX_LEFT, top)
        felt.lay(_dots(), _SIX_LEFT + cards.WIDTH, top)
        felt.lay(cards.face(_, ace, tier), _ACE_LEFT, top)
    felt.lay_centred(_foot(_, follow_suit), _FOOT_TOP)
    return felt.jpeg()


def _arrow_down(_: Translator) -> Image.Image:
    height = _ROW_STEP - plaques.HEIGHT
    pen = Pen((plaques.WIDTH, height))
    pen.panel((28, 16, 40, height - 36), 2, palette.GOLD)
    pen.shape([(14, height - 42), (54, height - 42), (34, height - 14)], palette.GOLD)
    arrow = pen.sprite()
    box = (plaques.WIDTH - 72, height)
    # Translators: "beats" stands at an arrow in a picture, from "High trump" to "Low trump".
    arrow.alpha_composite(label(_("beats"), box, 34, palette.GOLD, centred=False), (72, 0))
    return arrow


def _dots() -> Image.Image:
    width = _ACE_LEFT - _SIX_LEFT - cards.WIDTH
    pen = Pen((width, cards.HEIGHT))
    for offset in (-16, 0, 16):
        pen.disc((width / 2 + offset, cards.HEIGHT / 2), 4.5, palette.GOLD)
    return pen.sprite()


def _foot(_: Translator, follow_suit: bool) -> Image.Image:
    if follow_suit:
        words = _("Within a suit the higher card wins")
    else:
        words = _("Within a row the higher card wins")
    size = (WIDTH - 2 * MARGIN, _FOOT_HEIGHT)
    pen = Pen(size)
    pen.panel((0, 0, *size), 20, palette.INLAY)
    foot = pen.sprite()
    foot.alpha_composite(label(words, (_TEXT_WIDTH, 68), 28, palette.PAPER), (MARGIN, 6))
    ranks = label(" ‹ ".join(_.ranks), (_TEXT_WIDTH, 48), 36, palette.GOLD)
    foot.alpha_composite(ranks, (MARGIN, 72))
    return foot
