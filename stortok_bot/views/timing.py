"""Asking when a game is to start."""

from enum import StrEnum, auto
from typing import Final

from stortok_bot.model.board import Board
from stortok_bot.model.intents import Intent
from stortok_bot.model.when import When
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Button, Row, in_rows
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later
from stortok_bot.views.zone import city_of, hh_mm, time_in

TIME_PASSED = phrase("time_passed", "That time has passed. Name one that is still to come.")
TOO_FAR_AHEAD = phrase("too_far_ahead", "A game can be set for at most 14 days ahead.")
SOLO_HAS_NO_START = phrase(
    "solo_has_no_start", "A solo game needs no set time. /invite sets one with friends."
)
WEEKLY_NEEDS_ZONE = phrase(
    "weekly_needs_zone", "First tell me your time zone, with /settings in our private chat."
)


class Missing(StrEnum):
    DAY = auto()
    HOUR = auto()
    HALF = auto()  # of the day
    NEXT = auto()  # whether the next day or week is meant
    ZONE = auto()


_QUESTIONS: Final = {
    Missing.DAY: later("When shall I deal? Tap a day, or reply with a day and a time."),
    Missing.HOUR: later("At what time, by your own clock? Tap one, or reply with another."),
    Missing.HALF: later("Which do you mean?"),
    Missing.NEXT: later("That time has just passed. Do you mean this?"),
    Missing.ZONE: later("What time is it where you are? Tap it, or reply with your city."),
}
_WIDEST_ROW: Final = 4


class AskStart(Notice, name="ask_start"):
    missing: Missing
    choices: tuple[tuple[When, Intent], ...]
    now: float
    again: bool = False

    def words(self, _: Translator, board: Board | None) -> str:
        return lines(
            _("I did not catch that.") if self.again else None, _(_QUESTIONS[self.missing])
        )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        choices = [Button(self._label(_, when), intent) for when, intent in self.choices]
        return in_rows(choices, 1 if self.missing is Missing.ZONE else _WIDEST_ROW)

    def _label(self, _: Translator, when: When) -> str:
        if self.missing is Missing.ZONE and when.zone:
            return f"{time_in(when.zone, self.now)} · {city_of(_, when.zone)}"
        if when.minute is None:
            return _day(_, when)
        clock = hh_mm(when.minute)
        return clock if self.missing is Missing.HOUR else f"{_day(_, when)} {clock}"


def _day(_: Translator, when: When) -> str:
    if when.seconds_ahead is not None:
        return _("In {time}", time=_.duration(when.seconds_ahead))
    if when.weekday is not None:
        return _.weekdays[when.weekday].capitalize()
    return _("Tomorrow") if when.days_ahead else _("Today")
