"""Cards spread out in rows. Most hands are small: each card is then a cached tile of its own."""

import math
from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.cards import Card, Suit
from engine.rules import Tier, tier_of
from stortok_bot.views.pictures import cards
from stortok_bot.views.pictures.emblems import pointer
from stortok_bot.views.pictures.felt import MARGIN, Felt, centred
from stortok_bot.views.pictures.tiles import WIDTH, Tile
from stortok_bot.views.translator import Translator

ROW_HEIGHT: Final = 160
CARD_TILE_WIDTH: Final = 128

_NARROW_TILE_WIDTH: Final = 96
_RAISE: Final = 24
_ROOM: Final = WIDTH - 2 * MARGIN - cards.WIDTH  # for the steps from card to card
_LONGEST_ROW: Final = _ROOM // cards.LEAST_STEP + 1


class _Pose(Enum):
    LEVEL = auto()
    RAISED = auto()
    DIMMED = auto()


def card_rows(
    _: Translator,
    hand: Sequence[Card],
    trump: Suit,
    playable: Collection[Card] | None = None,
) -> list[Tile]:
    """Given `playable`, those cards are raised and the others dimmed."""

    def pose(card: Card) -> _Pose:
        if playable is None:
            return _Pose.LEVEL
        return _Pose.RAISED if card in playable else _Pose.DIMMED

    posed = [(card, tier_of(card, trump), pose(card)) for card in hand]
    for width in (CARD_TILE_WIDTH, _NARROW_TILE_WIDTH):
        if len(hand) * width <= WIDTH:
            row: Tile = sum((_card_tile(_, *card, width) for card in posed), ())
            return [centred(row)] if row else []
    length = math.ceil(len(hand) / math.ceil(len(hand) / _LONGEST_ROW))
    starts = range(0, len(hand), length)
    return [_overlapping(_, posed[start : start + length]) for start in starts]


def lone_card(_: Translator, card: Card, trump: Suit) -> Tile:
    return _card_tile(_, card, tier_of(card, trump), _Pose.LEVEL, CARD_TILE_WIDTH)


# Room for every card, tier, pose and width, in three languages.
@lru_cache(maxsize=36 * 3 * 3 * 2 * 3)
def _card_tile(_: Translator, card: Card, tier: Tier, pose: _Pose, width: int) -> Tile:
    face = cards.face(_, card, tier, dimmed=pose is _Pose.DIMMED)
    face.thumbnail((width, cards.HEIGHT), Image.Resampling.LANCZOS)
    felt = _felt_for(pose, width)
    _lay(felt, face, pose, (width - face.width) // 2, face.width)
    return felt.tile()


def _overlapping(_: Translator, row: Sequence[tuple[Card, Tier, _Pose]]) -> Tile:
    step = _ROOM // (len(row) - 1)
    left = (WIDTH - cards.WIDTH - step * (len(row) - 1)) // 2
    felt = _felt_for(row[0][2], WIDTH)
    for number, (card, tier, pose) in enumerate(row):
        showing = step + 8 if number < len(row) - 1 else cards.WIDTH
        face = cards.face(_, card, tier, dimmed=pose is _Pose.DIMMED, showing=showing)
        _lay(felt, face, pose, left + number * step, showing)
    return felt.tile()


def _felt_for(pose: _Pose, width: int) -> Felt:
    return Felt(width, ROW_HEIGHT if pose is _Pose.LEVEL else ROW_HEIGHT + _RAISE)


def _lay(felt: Felt, face: Image.Image, pose: _Pose, x: int, showing: int) -> None:
    y = (ROW_HEIGHT - face.height) // 2
    felt.lay(face, x, y + _RAISE if pose is _Pose.DIMMED else y)
    if pose is _Pose.RAISED:
        felt.lay(pointer(), x + (showing - pointer().width) // 2, y + face.height - 1)
