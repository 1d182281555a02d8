"""The group's picture at the end. It is told how many cards are left, never which."""

import math
from functools import lru_cache
from typing import Final

from PIL import Image

from stortok_bot.views.pictures import cards, palette
from stortok_bot.views.pictures.felt import WIDTH, Felt
from stortok_bot.views.pictures.figures import fools_cap
from stortok_bot.views.pictures.lettering import Lettering, label, showable

_TEXT_WIDTH: Final = WIDTH - 64
_FAN_RADIUS: Final = 620
_FAN_STEP: Final = 5.5  # degrees between cards, until the fan is at its widest
_FAN_WIDEST: Final = 40


def result_picture(loser: str | None, cards_left: int, lettering: Lettering) -> bytes:
    """The fool's cap over the loser's name and cards. In a draw, None, nobody wears it."""
    name = showable(loser or "")
    fan = [] if loser is None else _fan_angles(cards_left)
    fan_top = 340 if name else 288
    felt = Felt(fan_top + (cards.HEIGHT + 24 + round(2 * fan[-1]) if fan else 12))
    felt.lay_centred(_cap(), 20)
    felt.lay_centred(_title(lettering.draw if loser is None else lettering.stortok), 204)
    if name:
        felt.lay_centred(label(name, (_TEXT_WIDTH, 56), 42, palette.PAPER), 272)
    for degrees in fan:
        _lay_back(felt, degrees, fan_top)
    return felt.jpeg()


def _fan_angles(count: int) -> list[float]:
    step = min(_FAN_STEP, _FAN_WIDEST / max(count - 1, 1))
    return [(number - (count - 1) / 2) * step for number in range(count)]


def _lay_back(felt: Felt, degrees: float, top: int) -> None:
    card = cards.back().rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
    x = WIDTH / 2 + _FAN_RADIUS * math.sin(math.radians(degrees))
    y = top + cards.HEIGHT / 2 + _FAN_RADIUS * (1 - math.cos(math.radians(degrees)))
    felt.lay(card, round(x - card.width / 2), round(y - card.height / 2))


@lru_cache(maxsize=1)
def _cap() -> Image.Image:
    return fools_cap(240)


@lru_cache(maxsize=6)
def _title(words: str) -> Image.Image:
    return label(words, (_TEXT_WIDTH, 72), 58, palette.GOLD)
