"""One language: its catalogue, its card letters, and how it tells the time."""

import time
from datetime import date
from functools import cache
from typing import Final

from babel import Locale
from babel.dates import format_date, format_skeleton

from engine.cards import DECK, RANKS, Card, Suit, same_colour
from stortok_bot.locales import catalogue
from stortok_bot.model.clock import DAY, HOUR, MINUTE

SUIT_SIGNS: Final = {Suit("C"): "♣", Suit("D"): "♦", Suit("H"): "♥", Suit("S"): "♠"}


def trump_signs(trump: Suit) -> dict[str, str]:
    """The values for a text that names the `{high}` and the `{low}` trump."""
    return {"high": SUIT_SIGNS[trump], "low": SUIT_SIGNS[same_colour(trump)]}


def later(message: str) -> str:
    """Marks a text for the catalogues. It is translated where it is used."""
    return message


class Translator:
    """By custom a view calls its translator `_`."""

    def __init__(self, language: str) -> None:
        self.language = language
        # The catalogue looks a text up in Python, and one move asks for dozens.
        self._text = cache(catalogue(language).gettext)
        self._plural = catalogue(language).ngettext
        self.locale = Locale.parse(language)
        self.weekdays: dict[int, str] = dict(self.locale.days["format"]["abbreviated"])
        # Translators: the letters on the cards, from the six to the ace.
        self.ranks = tuple(self.gettext("6 7 8 9 10 J Q K A").split())
        self._cards = {
            card: self.ranks[RANKS.index(card[0])] + SUIT_SIGNS[Suit(card[1])] for card in DECK
        }
        self._card_counts = [
            self.ngettext("{count} card", "{count} cards", count) for count in range(len(DECK) + 1)
        ]

    def gettext(self, message: str, /, **values: object) -> str:
        return self._text(message).format_map(values)

    __call__ = gettext

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self._plural(one, many, count).format(count=count, **values)

    def card(self, card: Card) -> str:
        return self._cards[card]

    def cards(self, cards: tuple[Card, ...] | list[Card]) -> str:
        return " ".join(map(self._cards.__getitem__, cards))

    def card_count(self, count: int) -> str:
        return self._card_counts[count]

    def duration(self, seconds: int) -> str:
        if seconds % DAY == 0:
            return self.ngettext("{count} day", "{count} days", seconds // DAY)
        if seconds % HOUR == 0:
            return self.gettext("{count} h", count=seconds // HOUR)
        if seconds % MINUTE == 0:
            return self.gettext("{count} min", count=seconds // MINUTE)
        return self.gettext("{count} s", count=seconds)

    def day(self, day: date) -> str:
        return format_skeleton("MMMMd", day, locale=self.locale)

    def month(self, month: date) -> str:
        return format_date(month, "LLLL y", self.locale).capitalize()

    def moment(self, unix: float, horizon: float) -> str:
        """In the reader's own time zone, and as exact as suits something `horizon` seconds off."""
        utc = time.gmtime(unix)
        if horizon < 10 * MINUTE:
            style, fallback = "T", time.strftime("%H:%M:%S", utc)
        elif horizon < 3 * DAY:  # quiet hours can double it, and a weekday must not come twice
            style, fallback = "wt", f"{self.weekdays[utc.tm_wday]} {time.strftime('%H:%M', utc)}"
        else:
            style, fallback = "wdt", time.strftime("%Y-%m-%d %H:%M", utc)
        return f'<tg-time unix="{int(unix)}" format="{style}">{fallback} UTC</tg-time>'


@cache
def translator(language: str) -> Translator:
    return Translator(language)
