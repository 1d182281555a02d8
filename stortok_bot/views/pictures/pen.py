"""Smooth shapes. Pillow does not anti-alias them, so they are drawn large and reduced."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from PIL import Image, ImageDraw

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]

_CURVE_STEPS: Final = 16


class Pen:
    """Draws on a clear sheet of `size` pixels, in units of `unit` pixels."""

    def __init__(self, size: tuple[int, int], unit: float = 1, oversampling: int = 3) -> None:
        self._sheet = Image.new("RGBA", (size[0] * oversampling, size[1] * oversampling))
        self._draw = ImageDraw.Draw(self._sheet)
        self._oversampling = oversampling
        self._scale = unit * oversampling

    def shape(self, points: Sequence[Point], fill: str, edge: str | None = None) -> None:
        self._draw.polygon(self._scaled(points), fill)
        if edge:
            self.line([*points, *points[:2]], edge, 1.4)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._scale), joint="curve")

    def disc(self, centre: Point, radius: float, fill: str, edge: str | None = None) -> None:
        x, y = centre
        self.panel((x - radius, y - radius, x + radius, y + radius), radius, fill, edge)

    def panel(
        self, box: Box, radius: float, fill: str | None, edge: str | None = None, width: float = 1.2
    ) -> None:
        left, top, right, bottom = (round(side * self._scale) for side in box)
        self._draw.rounded_rectangle(
            (left, top, right - 1, bottom - 1),
            radius * self._scale,
            fill,
            edge,
            round(width * self._scale),
        )

    def sprite(self) -> Image.Image:
        return self._sheet.reduce(self._oversampling)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def curve(start: Point, *segments: tuple[float, ...]) -> list[Point]:
    """Points along cubic Béziers. A segment is two control points and its end, as in SVG."""
    points = [start]
    for segment in segments:
        xs, ys = (points[-1][0], *segment[::2]), (points[-1][1], *segment[1::2])
        steps = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
        points += [(_bezier(xs, t), _bezier(ys, t)) for t in steps]
    return points


def flipped(points: Sequence[Point]) -> list[Point]:
    """The mirror image in a drawing that is 100 units wide."""
    return [(100 - x, y) for x, y in reversed(points)]


def symmetric(half: Sequence[Point]) -> list[Point]:
    return [*half, *flipped(half)]


def _bezier(values: Sequence[float], t: float) -> float:
    a, b, c, d = values
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
