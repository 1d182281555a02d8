"""JPEG made of tiles, so that a part that many pictures share is drawn and encoded only once.

JPEG codes a picture in squares of 16 pixels, row by row, and starts afresh at each restart
marker. So what lies between two markers, a cell, fits anywhere in any picture.
"""

import re
from functools import cache
from io import BytesIO
from itertools import chain, cycle, islice
from typing import Final, TypeAlias

from PIL import Image

# Columns of coded cells, from left to right. Adding two tiles sets them side by side.
Tile: TypeAlias = tuple[tuple[bytes, ...], ...]

WIDTH: Final = 640  # two pixels to a point in a phone's chat bubble
CELL_WIDTH: Final = 32
CELL_HEIGHT: Final = 16

_QUALITY: Final = 82
_SQUARES_IN_A_CELL: Final = 2
_RESTARTS: Final = [bytes([0xFF, 0xD0 + number]) for number in range(8)]
_ANY_RESTART: Final = re.compile(rb"\xff[\xd0-\xd7]")
_START_OF_SCAN: Final = b"\xff\xda"
_SCAN_HEADER_LENGTH: Final = 14
_END_OF_IMAGE: Final = b"\xff\xd9"


def encode(image: Image.Image) -> Tile:
    """`image` is a whole number of cells wide and high."""
    cells, columns = _ANY_RESTART.split(_header_and_scan(image)[1]), image.width // CELL_WIDTH
    return tuple(tuple(cells[column::columns]) for column in range(columns))


def jpeg(*bands: Tile) -> bytes:
    """Tiles of the full width, from the top down."""
    rows = [row for band in bands for row in zip(*band, strict=True)]
    header, parts = _frame(len(rows))
    parts = parts.copy()
    parts[::2] = chain.from_iterable(rows)
    return header + b"".join(parts)


@cache
def _frame(rows: int) -> tuple[bytes, list[bytes]]:
    """The header of a picture so many cells high, and its markers with a gap before each."""
    header = _header_and_scan(Image.new("RGB", (WIDTH, rows * CELL_HEIGHT)))[0]
    markers = [*islice(cycle(_RESTARTS), rows * WIDTH // CELL_WIDTH - 1), _END_OF_IMAGE]
    return header, [part for marker in markers for part in (b"", marker)]


def _header_and_scan(image: Image.Image) -> tuple[bytes, bytes]:
    file = BytesIO()
    image.save(
        file,
        "JPEG",
        quality=_QUALITY,
        subsampling="4:2:0",
        restart_marker_blocks=_SQUARES_IN_A_CELL,
    )
    data = file.getvalue()
    start = data.index(_START_OF_SCAN) + _SCAN_HEADER_LENGTH
    return data[:start], data[start : -len(_END_OF_IMAGE)]
