"""The table that every picture is laid out on."""

from functools import lru_cache
from io import BytesIO
from typing import Final

from PIL import Image, ImageOps

from stortok_bot.views.pictures import palette

WIDTH: Final = 640  # two pixels to a point in a phone's chat bubble
_TALLEST: Final = 768
_QUALITY: Final = 82


class Felt:
    def __init__(self, height: int) -> None:
        self._image = _cloth().crop((0, 0, WIDTH, height))

    def lay(self, sprite: Image.Image, x: int, y: int) -> None:
        self._image.paste(sprite, (x, y), sprite)

    def lay_centred(self, sprite: Image.Image, y: int) -> None:
        self.lay(sprite, (WIDTH - sprite.width) // 2, y)

    def jpeg(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "JPEG", quality=_QUALITY)
        return file.getvalue()


def premultiplied(sprite: Image.Image) -> Image.Image:
    """The same sprite, in the form that Pillow lays twice as fast."""
    return sprite.convert("RGBa")


@lru_cache(maxsize=1)
def _cloth() -> Image.Image:
    """One cloth, lit from above, serves every height."""
    light = Image.radial_gradient("L").crop((16, 64, 240, 256))
    cloth = ImageOps.colorize(light, palette.FELT_LIT, palette.FELT_SHADED)
    return cloth.resize((WIDTH, _TALLEST), Image.Resampling.BILINEAR)
