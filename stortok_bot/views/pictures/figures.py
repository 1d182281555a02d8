"""The jack, the queen, the king, the fool's cap and the cup, each drawn 100 units wide."""

from typing import Final

from PIL import Image

from stortok_bot.views.pictures.palette import (
    BLACK,
    BLUE,
    BRONZE,
    GOLD,
    OLD_GOLD,
    PAPER,
    RED,
    SILVER,
    SKIN,
)
from stortok_bot.views.pictures.pen import Pen, curve, flipped, symmetric

COURTS: Final = "JQK"

_ROBE: Final = symmetric([*curve((50, 84), (80, 84, 98, 96, 98, 128)), (98, 150)])
_FACE: Final = symmetric([(50, 36), *curve((71, 36), (74, 66, 66, 83, 50, 83))])


def court(rank: str, robe: str, width: int) -> Image.Image:
    """A bust, half as tall again as it is wide."""
    pen = Pen((width, width * 3 // 2), width / 100)
    pen.shape(_ROBE, robe)
    for trim in (seam := curve((76, 91), (82, 110, 82, 130, 82, 150)), flipped(seam)):
        pen.line(trim, GOLD, 5)
    {"J": _jack, "Q": _queen, "K": _king}[rank](pen, robe)
    return pen.sprite()


def fools_cap(width: int) -> Image.Image:
    pen = Pen((width, width * 3 // 4), width / 100)
    horn = curve((50, 64), (52, 22, 88, 8, 94, 47), (84, 34, 73, 42, 73, 66))
    peak = curve((35, 62), (30, 30, 42, 8, 65, 7), (53, 18, 64, 36, 65, 62))
    band = symmetric([*curve((50, 58), (60, 58, 69, 60, 75, 62)), (74, 73), (62, 71), (50, 70)])
    for point, colour in [(peak, GOLD), (flipped(horn), RED), (horn, BLUE)]:
        pen.shape(point, colour, PAPER)
    pen.shape(band, PAPER)
    for n, (x, y) in enumerate([(32, 66), (41, 64.8), (50, 64.2), (59, 64.8), (68, 66)]):
        pen.shape([(x, y - 4), (x + 3, y), (x, y + 4), (x - 3, y)], BLUE if n % 2 else RED)
    for x, y in [(6, 50), (94, 50), (68, 7)]:
        pen.disc((x, y), 5.4, OLD_GOLD)
        pen.disc((x - 0.6, y - 0.7), 4.4, GOLD)
        pen.disc((x - 1.8, y - 2), 1.2, PAPER)
        pen.line([(x, y + 1.6), (x, y + 5.2)], BRONZE, 0.9)
        pen.disc((x, y + 1.6), 1, BRONZE)
    return pen.sprite()


def cup(width: int) -> Image.Image:
    pen = Pen((width, width * 3 // 4), width / 100)
    for handle in (right := curve((68, 11), (90, 7, 84, 34, 62, 37)), flipped(right)):
        pen.line(handle, OLD_GOLD, 3.6)
    stem = curve((54, 44), (52, 52, 53, 59, 62, 63))
    pen.shape(symmetric(stem), OLD_GOLD, BRONZE)
    pen.shape(symmetric(curve((71, 5), (72, 30, 63, 46, 50, 47))), GOLD, BRONZE)
    pen.panel((27, 2, 73, 7), 2, OLD_GOLD, BRONZE)
    pen.panel((33, 63, 67, 72), 2, GOLD, BRONZE)
    pen.shape([(50, 13), (58, 24), (50, 35), (42, 24)], RED)
    confetti = [(8, 14), (13, 42), (22, 60), (5, 62), (92, 10), (88, 44), (78, 58), (95, 64)]
    for n, (x, y) in enumerate(confetti):
        pen.shape([(x, y - 3), (x + 2.2, y), (x, y + 3), (x - 2.2, y)], PAPER if n % 2 else GOLD)
    return pen.sprite()


def _jack(pen: Pen, robe: str) -> None:
    pen.shape(symmetric([*curve((74, 36), (80, 52, 88, 76, 70, 78))]), BRONZE)
    pen.shape(symmetric([(66, 78), (74, 96), (58, 94), (50, 86)]), PAPER, BLACK)
    _face(pen)
    pen.shape(curve((56, 30), (56, 8, 78, 0, 96, 4), (88, 10, 86, 26, 56, 30)), GOLD, BRONZE)
    pen.shape(curve((25, 42), (0, 26, 36, 12, 62, 20), (84, 26, 86, 36, 75, 42)), robe)
    pen.panel((24, 36, 76, 44), 3, GOLD, BRONZE)


def _queen(pen: Pen, robe: str) -> None:
    pen.shape(
        symmetric(curve((70, 34), (88, 48, 76, 66, 88, 84), (92, 98, 70, 100, 60, 88))), OLD_GOLD
    )
    pen.shape(symmetric([(58, 76), *curve((64, 90), (60, 96, 56, 99, 50, 99))]), SKIN)
    _face(pen)
    pen.shape(
        symmetric(curve((50, 38), (56, 48, 66, 50, 73, 56), (76, 44, 74, 38, 70, 34))), OLD_GOLD
    )
    pen.shape(symmetric([(50, 12), (59, 27), (74, 18), (69, 37)]), GOLD, BRONZE)
    for pearl in [(50, 10), (26, 17), (74, 17)]:
        pen.disc(pearl, 4.5, robe)
    pen.shape(symmetric(curve((50, 70), (53, 68, 55, 70, 57, 71), (55, 75, 52, 76, 50, 76))), RED)


def _king(pen: Pen, robe: str) -> None:
    pen.shape(symmetric(curve((74, 36), (80, 52, 88, 80, 68, 82))), SILVER, BLACK)
    _face(pen)
    beard = curve((50, 65), (60, 62, 64, 70, 72, 62), (74, 84, 60, 94, 50, 102))
    pen.shape(symmetric(beard), SILVER, BLACK)
    pen.line([(44, 74), (56, 74)], BLACK, 2.2)
    pen.shape(symmetric([(50, 2), (58, 22), (67, 8), (71, 24), (84, 10), (75, 42)]), GOLD, BRONZE)
    for x in (36, 50, 64):
        pen.disc((x, 34), 3.6, robe)


def _face(pen: Pen) -> None:
    pen.shape(_FACE, SKIN, BRONZE)
    for x in (41, 59):
        pen.disc((x, 55), 2.8, BLACK)
    pen.line(curve((44, 71), (48, 74, 52, 74, 56, 71)), BRONZE, 2)
