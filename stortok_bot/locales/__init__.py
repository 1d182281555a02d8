"""A folder for each language: its catalogue, words and examples. English needs no catalogue."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import Final

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

DEFAULT_LANGUAGE: Final = "en"
LANGUAGES: Final = (
    DEFAULT_LANGUAGE,
    *sorted(each.name for each in files(__name__).iterdir() if (each / "texts.po").is_file()),
)


def nearest_language(code: str | None) -> str:
    """Our language for one of Telegram's codes, such as `sv-SE`."""
    language = (code or "").partition("-")[0].lower()
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled on first use, so there is no build step and no binary file to go stale."""
    if language not in LANGUAGES[1:]:
        return NullTranslations()
    compiled = BytesIO()
    with files(__name__).joinpath(language, "texts.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
