"""Putting a text together. A part that is None or empty is left out."""

from typing import Final

from stortok_bot.views.translator import Translator

LONGEST_LIST: Final = 20


def bold(text: str | None) -> str | None:
    return f"<b>{text}</b>" if text else None


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def quoted(*parts: str | None) -> str | None:
    return f"<blockquote>{text}</blockquote>" if (text := lines(*parts)) else None


def folded(*parts: str | None) -> str | None:
    """Telegram shows its first three lines, and the rest at a tap."""
    return f"<blockquote expandable>{text}</blockquote>" if (text := lines(*parts)) else None


def and_more(_: Translator, count: int) -> str | None:
    """The last line of a list that was cut short."""
    return _("…and {count} more", count=count - LONGEST_LIST) if count > LONGEST_LIST else None


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
