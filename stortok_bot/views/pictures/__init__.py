"""Pictures of a hand and of a result, as JPEG. Every word in them comes from the caller."""

from stortok_bot.views.pictures.hand import hand_picture
from stortok_bot.views.pictures.lettering import Lettering
from stortok_bot.views.pictures.result import result_picture

__all__ = ["Lettering", "hand_picture", "result_picture"]
