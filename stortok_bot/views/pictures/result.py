"""The picture at the end of a game, when no card is secret any more."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.cards import Card, Suit
from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.felt import Felt, bare
from stortok_bot.views.pictures.figures import cup, fools_cap
from stortok_bot.views.pictures.lettering import label, showable
from stortok_bot.views.pictures.rows import card_rows
from stortok_bot.views.pictures.tiles import CELL_HEIGHT, WIDTH, Tile, jpeg
from stortok_bot.views.translator import Translator

_TEXT_WIDTH: Final = WIDTH - 64


def result_picture(_: Translator, loser: str | None, cards: Sequence[Card], trump: Suit) -> bytes:
    """The fool's cap over the loser's name and last cards. In a draw, None, nobody wears it."""
    gap = bare(WIDTH, CELL_HEIGHT)
    if loser is None:
        return jpeg(_emblem_and_title(fools_cap, _("A draw")), gap)
    rows = card_rows(_, cards, trump)
    title = _emblem_and_title(fools_cap, _("The Stortok"))
    return jpeg(title, _name(showable(loser)), *rows, gap)


def victory_picture(_: Translator) -> bytes:
    return jpeg(_emblem_and_title(cup, _("Victory!")), bare(WIDTH, CELL_HEIGHT))


@lru_cache(maxsize=9)
def _emblem_and_title(emblem: Callable[[int], Image.Image], words: str) -> Tile:
    felt = Felt(WIDTH, 272)
    felt.lay_centred(emblem(240), 16)
    felt.lay_centred(label(words, (_TEXT_WIDTH, 72), 58, palette.GOLD), 200)
    return felt.tile()


def _name(name: str) -> Tile:
    if not name:
        return bare(WIDTH, CELL_HEIGHT)
    felt = Felt(WIDTH, 64)
    felt.lay_centred(label(name, (_TEXT_WIDTH, 56), 42, palette.PAPER), 0)
    return felt.tile()
