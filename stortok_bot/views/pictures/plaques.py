"""The plaques that name a tier and show its suits."""

from typing import Final

from PIL import Image

from engine.cards import RANKS, SUITS, Card, Suit
from engine.rules import Tier, tier_of
from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.emblems import pip, star
from stortok_bot.views.pictures.lettering import label
from stortok_bot.views.pictures.pen import Pen
from stortok_bot.views.translator import Translator, later

WIDTH: Final = 296
HEIGHT: Final = 68

_NAMES: Final = {
    Tier.HIGH_TRUMP: later("High trump"),
    Tier.LOW_TRUMP: later("Low trump"),
    Tier.PLAIN: later("Plain suits"),
}


def suits_of(tier: Tier, trump: Suit) -> list[Suit]:
    return [suit for suit in SUITS if tier_of(Card(RANKS[0] + suit), trump) is tier]


def plaque(_: Translator, tier: Tier, trump: Suit) -> Image.Image:
    suits = suits_of(tier, trump)
    pen = Pen((WIDTH, HEIGHT))
    pen.panel((0, 0, WIDTH, HEIGHT), 34, palette.INLAY)
    for number in range(len(suits)):
        pen.disc((34 + 64 * number, 34), 30, palette.PAPER, palette.OLD_GOLD)
    sprite = pen.sprite()
    for number, suit in enumerate(suits):
        sprite.alpha_composite(pip(suit, 38), (15 + 64 * number, 15))
    if tier:
        sprite.alpha_composite(star(tier, 36, palette.GOLD), (72, 15))
    left = 116 if tier else 140
    name = label(_(_NAMES[tier]), (WIDTH - left - 14, HEIGHT - 4), 26, palette.PAPER, centred=False)
    sprite.alpha_composite(name, (left, 2))
    return sprite
