"""One seat's pictures: its hand, with the card to beat on its turn, and the trumps alone."""

from functools import lru_cache
from typing import Final

from PIL import Image

from engine.cards import Suit
from engine.rules import Tier
from engine.view import SeatView
from stortok_bot.views.pictures import cards, palette, plaques
from stortok_bot.views.pictures.felt import MARGIN, Felt, bare, centred
from stortok_bot.views.pictures.lettering import label
from stortok_bot.views.pictures.pen import Pen
from stortok_bot.views.pictures.plaques import plaque
from stortok_bot.views.pictures.rows import CARD_TILE_WIDTH, ROW_HEIGHT, card_rows, lone_card
from stortok_bot.views.pictures.tiles import CELL_HEIGHT, WIDTH, Tile, jpeg
from stortok_bot.views.translator import Translator

_HALF: Final = WIDTH // 2
_HEADING_HEIGHT: Final = 96


def hand_picture(_: Translator, view: SeatView) -> bytes:
    """Off turn it leaves out all that the others' moves could make untrue."""
    trump, to_beat, gap = view.public.trump, view.public.to_beat, bare(WIDTH, CELL_HEIGHT)
    if not view.on_turn:
        rows = card_rows(_, view.hand, trump) or [centred(_slot(CARD_TILE_WIDTH, ""))]
        return jpeg(_heading(_, view), *rows, gap)
    if to_beat is None:
        task = _slot(_HALF, _("Lead any card"))
    else:
        task = lone_card(_, to_beat, trump) + _sign(_("To beat"))
    rows = card_rows(_, view.hand, trump, view.playable)
    return jpeg(gap, task + _trumps_stacked(_, trump), _divider(), *rows)


@lru_cache(maxsize=12)
def trumps_picture(_: Translator, trump: Suit) -> bytes:
    """It holds for a whole game, and so stands above whatever is not a turn."""
    return jpeg(_trumps_abreast(_, trump))


def _heading(_: Translator, view: SeatView) -> Tile:
    return _trumps_abreast(_, view.public.trump) if view.hand else _banner(_("Out and safe"))


@lru_cache(maxsize=12)
def _trumps_abreast(_: Translator, trump: Suit) -> Tile:
    felt = Felt(WIDTH, _HEADING_HEIGHT)
    felt.lay(plaque(_, Tier.HIGH_TRUMP, trump), MARGIN, 14)
    felt.lay(plaque(_, Tier.LOW_TRUMP, trump), _HALF + MARGIN, 14)
    return felt.tile()


@lru_cache(maxsize=12)
def _trumps_stacked(_: Translator, trump: Suit) -> Tile:
    felt = Felt(_HALF, ROW_HEIGHT)
    felt.lay_centred(plaque(_, Tier.HIGH_TRUMP, trump), 8)
    felt.lay_centred(plaque(_, Tier.LOW_TRUMP, trump), 16 + plaques.HEIGHT)
    return felt.tile()


@lru_cache(maxsize=3)
def _banner(words: str) -> Tile:
    felt = Felt(WIDTH, _HEADING_HEIGHT)
    felt.lay_centred(label(words, (WIDTH - 2 * MARGIN, plaques.HEIGHT), 42, palette.PAPER), 16)
    return felt.tile()


@lru_cache(maxsize=1)
def _divider() -> Tile:
    felt = Felt(WIDTH, CELL_HEIGHT)
    felt.lay_centred(Image.new("RGBA", (WIDTH - 2 * MARGIN, 2), palette.GOLD + "60"), 7)
    return felt.tile()


@lru_cache(maxsize=12)
def _sign(words: str) -> Tile:
    """Points at the card on its left."""
    felt, pen = Felt(_HALF - CARD_TILE_WIDTH, ROW_HEIGHT), Pen((16, 26))
    pen.shape([(0, 13), (16, 0), (16, 26)], palette.GOLD)
    felt.lay(pen.sprite(), 0, 67)
    felt.lay(label(words, (164, 76), 30, palette.GOLD, centred=False), 24, 42)
    return felt.tile()


@lru_cache(maxsize=4)
def _slot(width: int, words: str) -> Tile:
    """A place where no card lies."""
    felt, pen = Felt(width, ROW_HEIGHT), Pen((width, ROW_HEIGHT))
    pen.panel((MARGIN, 8, width - MARGIN, cards.HEIGHT), 10, "#0003", palette.GOLD, 2)
    felt.lay(pen.sprite(), 0, 0)
    felt.lay_centred(label(words, (width - 56, ROW_HEIGHT - 40), 34, palette.GOLD), 20)
    return felt.tile()
