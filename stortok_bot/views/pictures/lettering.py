"""Words: the font, what it can show, and fitting a text into a box."""

import unicodedata
from bisect import bisect
from functools import lru_cache
from importlib.resources import as_file, files
from typing import Final

from PIL import Image, ImageDraw, ImageFont

_FONT: Final = files(__package__) / "font" / "DejaVuSerifCondensed-Bold.ttf"
_SMALLEST: Final = 20  # about 10 points on a phone
_LINE_HEIGHT: Final = 1.2
_IN_NO_FONT: Final = "\U0010ffff"


def showable(name: str) -> str:
    """`name` without the ornaments that the font lacks, or nothing if it lacks a letter."""
    plain = unicodedata.normalize("NFKC", name)
    if any(char.isalnum() and not _has_glyph(char) for char in plain):
        return ""
    kept = "".join(char for char in plain if char.isspace() or _has_glyph(char))
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


def label(
    text: str, box: tuple[int, int], largest: int, colour: str, *, centred: bool = True
) -> Image.Image:
    """`text` in a sprite of size `box`: wrapped, then shrunk, and as a last resort cut short."""
    width, height = box
    for size in range(largest, _SMALLEST - 1, -2):
        font = _font(size)
        lines, room = _wrapped(text, font, width), int(height / (size * _LINE_HEIGHT))
        if len(lines) <= room and all(font.getlength(line) <= width for line in lines):
            break
    else:
        lines = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
        lines = [_shortened(line, font, width) for line in lines]
    coverage = Image.new("L", box)
    for number, line in enumerate(lines):
        y = height / 2 + (number - (len(lines) - 1) / 2) * size * _LINE_HEIGHT
        x, anchor = (width / 2, "mm") if centred else (0, "lm")
        ImageDraw.Draw(coverage).text((x, y), line, 255, font, anchor)
    return _inked(coverage, colour)


@lru_cache(maxsize=64)
def rank_label(text: str, size: int, widest: int, colour: str) -> Image.Image:
    """A card's letters at full height, squeezed if need be to stay in the card's corner."""
    font = _font(size)
    left, _, right, _ = font.getbbox(text)
    coverage = Image.new("L", (int(right - left), size + 4))
    ImageDraw.Draw(coverage).text((-left, size * 0.8), text, 255, font, "ls")
    if coverage.width > widest:
        coverage = coverage.resize((widest, coverage.height), Image.Resampling.LANCZOS)
    return _inked(coverage, colour)


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every host draws the same picture.
    with as_file(_FONT) as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=512)
def _has_glyph(char: str) -> bool:
    # Marks, controls and the like have no place of their own in the basic layout.
    if unicodedata.category(char)[0] in "MC":
        return False
    return _drawn(char) != _drawn(_IN_NO_FONT)


def _drawn(char: str) -> bytes:
    sheet = Image.new("L", (2 * _SMALLEST, 2 * _SMALLEST))
    ImageDraw.Draw(sheet).text((0, 0), char, 255, _font(_SMALLEST))
    return sheet.tobytes()


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shortened(line: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    if font.getlength(line) <= width:
        return line
    fitting = bisect(range(len(line)), width, key=lambda end: font.getlength(line[:end] + "…"))
    return line[: fitting - 1].rstrip() + "…"


def _inked(coverage: Image.Image, colour: str) -> Image.Image:
    sprite = Image.new("RGBA", coverage.size, colour)
    sprite.putalpha(coverage)
    return sprite
