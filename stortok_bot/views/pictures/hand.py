"""One seat's picture: the trumps, the hand and, on its turn, the card to beat."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.cards import Card, Suit, same_colour
from engine.rules import Tier
from engine.view import SeatView
from stortok_bot.views.pictures import cards, palette
from stortok_bot.views.pictures.emblems import pip, pointer, star
from stortok_bot.views.pictures.felt import WIDTH, Felt, premultiplied
from stortok_bot.views.pictures.lettering import Lettering, label
from stortok_bot.views.pictures.pen import Pen

_MARGIN: Final = 16
_RAISE: Final = 24
_PLAQUE_WIDTH: Final = 296
_PLAQUE_HEIGHT: Final = 68
_RIGHT_HALF: Final = WIDTH - _MARGIN - _PLAQUE_WIDTH
_ROW_WIDTH: Final = WIDTH - 2 * _MARGIN
_ROW_CARDS: Final = (_ROW_WIDTH - cards.WIDTH) // cards.LEAST_STEP + 1


def hand_picture(view: SeatView, lettering: Lettering) -> bytes:
    """Off turn it leaves out all that the others' moves could make untrue."""
    rows = _rows(view.hand)
    top = _MARGIN + (cards.HEIGHT + 24 if view.on_turn else _PLAQUE_HEIGHT + 12)
    row_height = cards.HEIGHT + (_RAISE + 4 if view.on_turn else 4)
    felt = Felt(top + max(len(rows), 1) * row_height + 12)

    trump = view.public.trump
    high = _plaque(trump, Tier.HIGH_TRUMP, lettering.high_trump)
    low = _plaque(same_colour(trump), Tier.LOW_TRUMP, lettering.low_trump)
    if view.on_turn:
        _lay_challenge(felt, view, lettering)
        felt.lay_centred(_divider(), top - 15)
        felt.lay(high, _RIGHT_HALF, _MARGIN + 4)
        felt.lay(low, _RIGHT_HALF, _MARGIN + 12 + _PLAQUE_HEIGHT)
    else:
        felt.lay(high, _MARGIN, _MARGIN)
        felt.lay(low, _RIGHT_HALF, _MARGIN)

    for number, row in enumerate(rows):
        _lay_row(felt, row, top + number * row_height, view, lettering)
    if not rows:
        felt.lay_centred(_empty_slot(cards.WIDTH, ""), top)
    return felt.jpeg()


def _rows(hand: Sequence[Card]) -> list[Sequence[Card]]:
    """As few rows as will do, of nearly equal length."""
    if not hand:
        return []
    length = math.ceil(len(hand) / math.ceil(len(hand) / _ROW_CARDS))
    return [hand[start : start + length] for start in range(0, len(hand), length)]


def _lay_challenge(felt: Felt, view: SeatView, lettering: Lettering) -> None:
    if view.public.to_beat is None:
        felt.lay(_empty_slot(_PLAQUE_WIDTH, lettering.lead), _MARGIN, _MARGIN)
    else:
        cards.lay_card(felt, view.public.to_beat, (_MARGIN, _MARGIN), view.public.trump, lettering)
        felt.lay(_to_beat_sign(lettering.to_beat), _MARGIN + cards.WIDTH + 2, _MARGIN + 38)


def _lay_row(felt: Felt, row: Sequence[Card], y: int, view: SeatView, lettering: Lettering) -> None:
    step = min(cards.WIDTH + 4, (_ROW_WIDTH - cards.WIDTH) // max(len(row) - 1, 1))
    left = (WIDTH - cards.WIDTH - step * (len(row) - 1)) // 2
    for number, card in enumerate(row):
        x = left + number * step
        dimmed = view.on_turn and card not in view.playable
        showing = cards.WIDTH if card == row[-1] else min(step, cards.WIDTH)
        corner = (x, y + _RAISE * dimmed)
        cards.lay_card(
            felt, card, corner, view.public.trump, lettering, dimmed=dimmed, showing=showing
        )
        if card in view.playable:
            centre = (min(showing + 8, cards.WIDTH) - pointer().width) // 2
            felt.lay(pointer(), x + centre, y + cards.HEIGHT - 1)


@lru_cache(maxsize=1)
def _divider() -> Image.Image:
    return Image.new("RGBA", (_ROW_WIDTH - 8, 2), palette.GOLD + "60")


@lru_cache(maxsize=24)
def _plaque(suit: Suit, tier: Tier, words: str) -> Image.Image:
    pen = Pen((_PLAQUE_WIDTH, _PLAQUE_HEIGHT))
    pen.panel((0, 0, _PLAQUE_WIDTH, _PLAQUE_HEIGHT), 34, palette.INLAY)
    pen.disc((34, 34), 30, palette.PAPER, palette.OLD_GOLD)
    plaque = pen.sprite()
    plaque.alpha_composite(pip(suit, 38), (15, 15))
    plaque.alpha_composite(star(tier, 36, palette.GOLD), (72, 15))
    box = (_PLAQUE_WIDTH - 130, _PLAQUE_HEIGHT - 4)
    plaque.alpha_composite(label(words, box, 26, palette.PAPER, centred=False), (116, 2))
    return premultiplied(plaque)


@lru_cache(maxsize=4)
def _to_beat_sign(words: str) -> Image.Image:
    pen = Pen((190, 76))
    pen.shape([(2, 38), (18, 25), (18, 51)], palette.GOLD)
    sign = pen.sprite()
    sign.alpha_composite(label(words, (162, 76), 32, palette.GOLD, centred=False), (28, 0))
    return premultiplied(sign)


@lru_cache(maxsize=4)
def _empty_slot(width: int, words: str) -> Image.Image:
    pen = Pen((width, cards.HEIGHT))
    pen.panel((4, 4, width - 4, cards.HEIGHT - 4), 10, "#0003", palette.GOLD, 2)
    slot = pen.sprite()
    slot.alpha_composite(label(words, (width - 32, cards.HEIGHT - 32), 34, palette.GOLD), (16, 16))
    return premultiplied(slot)
