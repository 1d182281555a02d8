"""The cloth that every picture is laid out on. It is of one colour, so a tile fits anywhere."""

import math
from functools import cache
from typing import Final

from PIL import Image

from stortok_bot.views.pictures import palette, tiles
from stortok_bot.views.pictures.tiles import CELL_HEIGHT, CELL_WIDTH, WIDTH, Tile

MARGIN: Final = 12


class Felt:
    """A piece of the cloth. Its height is rounded up to whole cells."""

    def __init__(self, width: int, height: int) -> None:
        size = (width, math.ceil(height / CELL_HEIGHT) * CELL_HEIGHT)
        self._image = Image.new("RGB", size, palette.FELT)

    def lay(self, sprite: Image.Image, x: int, y: int) -> None:
        self._image.paste(sprite, (x, y), sprite)

    def lay_centred(self, sprite: Image.Image, y: int) -> None:
        self.lay(sprite, (self._image.width - sprite.width) // 2, y)

    def tile(self) -> Tile:
        return tiles.encode(self._image)

    def jpeg(self) -> bytes:
        return tiles.jpeg(self.tile())


@cache
def bare(width: int, height: int) -> Tile:
    return Felt(CELL_WIDTH, height).tile() * (width // CELL_WIDTH)


def centred(tile: Tile) -> Tile:
    """With bare cloth on both sides, up to a picture's width."""
    side = bare((WIDTH - len(tile) * CELL_WIDTH) // 2, len(tile[0]) * CELL_HEIGHT)
    return side + tile + side
