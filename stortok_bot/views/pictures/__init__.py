"""The pictures, as JPEG. Every word in them comes from the caller."""

from stortok_bot.views.pictures.chart import chart_picture
from stortok_bot.views.pictures.hand import hand_picture, trumps_picture
from stortok_bot.views.pictures.lettering import Lettering
from stortok_bot.views.pictures.result import result_picture, victory_picture
from stortok_bot.views.pictures.tiers import TierWords, tiers_picture

__all__ = [
    "Lettering",
    "TierWords",
    "chart_picture",
    "hand_picture",
    "result_picture",
    "tiers_picture",
    "trumps_picture",
    "victory_picture",
]
