"""Dates and months, in words."""

from datetime import date

from babel.dates import format_date, format_skeleton

from stortok_bot.views.translator import Translator


def day_name(_: Translator, day: date) -> str:
    return format_skeleton("MMMMd", day, locale=_.locale)


def month_name(_: Translator, month: date) -> str:
    return format_date(month, "LLLL y", _.locale).capitalize()


def day_heading(_: Translator, day: date) -> str:
    return _("Deal of the day, {day}", day=day_name(_, day))


def days_in_a_row(_: Translator, count: int) -> str:
    return _.ngettext("🔥 {count} day in a row", "🔥 {count} days in a row", count)
