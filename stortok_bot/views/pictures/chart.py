"""A player's chance of losing through a game, with the moves that raised it most."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Final

from PIL import Image

from stortok_bot.views.pictures import palette
from stortok_bot.views.pictures.felt import MARGIN, Felt
from stortok_bot.views.pictures.lettering import label
from stortok_bot.views.pictures.pen import Pen, Point
from stortok_bot.views.pictures.tiles import WIDTH
from stortok_bot.views.translator import Translator

_TITLE_HEIGHT: Final = 64
_PANEL: Final = (WIDTH - 2 * MARGIN, 356)
# The plot's edges, on the panel.
_LEFT: Final = 96
_RIGHT: Final = _PANEL[0] - 36
_TOP: Final = 76
_BOTTOM: Final = _PANEL[1] - 52
_FLAG: Final = (68, 40)
_FLAG_STEP: Final = _FLAG[0] + 6
_FLAG_MIDDLE: Final = 32
_TICK_STEPS: Final = (1, 2, 5, 10, 20, 50, 100)
_MOST_TICKS: Final = 6


def chart_picture(_: Translator, chances: Mapping[int, float], marked: Sequence[int]) -> bytes:
    """`chances` holds the chance after each move, by its number. `marked` are some of those."""
    last = max(*chances, 1)
    points = {move: (_x(move / last), _y(chance)) for move, chance in sorted(chances.items())}
    moves = sorted(set(marked))
    flags = dict(zip(moves, flag_centres([points[move][0] for move in moves]), strict=True))

    panel = _drawing(points, flags)
    for percent in (0, 50, 100):
        _write(panel, f"{percent}%", (_LEFT / 2, _y(percent / 100)), palette.PAPER)
    _write(panel, _("Move"), (_LEFT / 2, _BOTTOM + 30), palette.SILVER)
    step = next(step for step in _TICK_STEPS if last <= step * _MOST_TICKS)
    for move in range(step, last + 1, step):
        _write(panel, str(move), (_x(move / last), _BOTTOM + 30), palette.SILVER)
    for move, x in flags.items():
        _write(panel, str(move), (x, _FLAG_MIDDLE), palette.RED, 28)

    felt = Felt(WIDTH, _TITLE_HEIGHT + _PANEL[1] + MARGIN)
    title = _("Your chance of losing, estimated")
    felt.lay_centred(label(title, (_PANEL[0], _TITLE_HEIGHT - 16), 34, palette.GOLD), 8)
    felt.lay_centred(panel, _TITLE_HEIGHT)
    return felt.jpeg()


def flag_centres(wanted: Sequence[float]) -> list[float]:
    """From left to right, moved apart where they would cover each other or leave the panel."""
    centres: list[float] = []
    for number, x in enumerate(wanted):
        rightmost = _RIGHT - 8 - (len(wanted) - 1 - number) * _FLAG_STEP
        centres.append(min(max(x, centres[-1] + _FLAG_STEP) if centres else x, rightmost))
    return centres


def _drawing(points: Mapping[int, Point], flags: Mapping[int, float]) -> Image.Image:
    pen = Pen(_PANEL, oversampling=2)  # a finer sheet of this size would take 16 MB
    line = list(points.values())
    pen.panel((0, 0, *_PANEL), 20, palette.INLAY)
    pen.shape([(line[0][0], _BOTTOM), *line, (line[-1][0], _BOTTOM)], palette.FELT_SHADED)
    for y in map(_y, (0, 0.5, 1)):
        pen.line([(_LEFT, y), (_RIGHT, y)], palette.FELT, 2)
    for move, x in flags.items():
        pen.line([(x, _FLAG_MIDDLE), (points[move][0], _TOP - 8), points[move]], palette.SILVER, 2)
    pen.line(line, palette.GOLD, 5)
    for end in (line[0], line[-1]):
        pen.disc(end, 5, palette.GOLD)
    for before, move in pairwise(points):
        if move in flags:
            pen.line([points[before], points[move]], palette.BRIGHT_RED, 8)
    width, height = _FLAG[0] / 2, _FLAG[1] / 2
    for move, x in flags.items():
        pen.disc(points[move], 11, palette.PAPER)
        pen.disc(points[move], 7, palette.RED)
        box = (x - width, _FLAG_MIDDLE - height, x + width, _FLAG_MIDDLE + height)
        pen.panel(box, 9, palette.PAPER)
    return pen.sprite()


def _write(panel: Image.Image, text: str, centre: Point, colour: str, size: int = 24) -> None:
    words = label(text, (80, 36), size, colour)
    corner = (round(centre[0] - words.width / 2), round(centre[1] - words.height / 2))
    panel.alpha_composite(words, corner)


def _x(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _y(chance: float) -> float:
    return _BOTTOM - chance * (_BOTTOM - _TOP)
