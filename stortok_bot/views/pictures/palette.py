"""The colours. No meaning rests on them alone: shape, place or lightness repeats it."""

from typing import Final

FELT: Final = "#186547"
FELT_SHADED: Final = "#124c36"
INLAY: Final = "#0a3324"
PAPER: Final = "#fffcf2"
PAPER_EDGE: Final = "#6f6a5c"
BLACK: Final = "#17171f"
RED: Final = "#c4142b"
BRIGHT_RED: Final = "#ff5c5c"
BLUE: Final = "#24478f"
GOLD: Final = "#f5c451"
OLD_GOLD: Final = "#d99a1e"
BRONZE: Final = "#7d4a00"
SKIN: Final = "#f8d9b4"
SILVER: Final = "#cfd2d8"
