"""The pages of /settings."""

import time
from datetime import datetime
from enum import StrEnum
from typing import Final

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import HOUR, night_with, zone_info
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Order, Player
from stortok_bot.views import buttons
from stortok_bot.views.message import Button, Message, Row, View, in_rows, lines, paragraphs
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later, translator

SLEEP_TOO_LONG = phrase("sleep_too_long", "Quiet hours can be at most 12 a day.")
ORDER_ON = phrase(
    "order_on",
    "The order is on. The board does not show it, but quick moves can tell rivals something "
    "about your hand.",
)

# Each order's button, and what it does. Only a move's button may say "take".
_ORDERS: Final = {
    Order.NONE: (later("Off"), later("I wait for you on every turn.")),
    Order.TAKE: (later("Forced moves"), later("I take for you when you cannot beat.")),
    Order.PLAIN: (
        later("Plain cards too"),
        later("I also beat with your weakest plain card, and ask you before a trump."),
    ),
}
_BEDTIMES: Final = (21, 22, 23, 0, 1, 2)
_MORNINGS: Final = (5, 6, 7, 8, 9, 10)


class Page(StrEnum):
    MAIN = "main"
    ZONE = "zone"
    HOURS = "hours"
    ORDERS = "orders"


class PlayerSettings(View):
    player: Player
    page: Page
    now: float

    def render(self, _: Translator, pictures: bool) -> Message:
        page = {Page.MAIN: _main, Page.ZONE: _zone, Page.HOURS: _hours, Page.ORDERS: _orders}
        return page[self.page](_, self.player, self.now)


class SleepOffer(Notice, name="sleep_offer"):
    text = later(
        "🌙 This game may run overnight. Tell me your time zone, and your clock stands still "
        "from 23:00 to 08:00, with no pings."
    )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[setter(_("Set my time zone"), "page", Page.ZONE)._replace(style="primary")]]


class BadZone(Notice, name="bad_zone"):
    word: str
    text = later(
        "I do not know the time zone “{word}”. Try a large city, an offset such as +2, or "
        "your time right now, such as 14:30."
    )


class WhichZone(Notice, name="which_zone"):
    zones: tuple[str, ...]
    now: float
    text = later("Several time zones fit. Tap the one whose clock is yours, or type your city.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        labels = {z: zone_name(z).rpartition("/")[2].replace("_", " ") for z in self.zones}
        return in_rows(
            [setter(f"{time_in(z, self.now)} {label}", "zone", z) for z, label in labels.items()],
            2,
        )


def zone_name(zone: str) -> str:
    return f"UTC{zone}" if zone[0] in "+-" else zone


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, zone_info(zone)):%H:%M}"


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def setter(label: str, name: str, value: object, chosen: bool = False) -> Button:
    return Button(buttons.ticked(label, chosen), Intent("settings", argument=f"{name}={value}"))


def _back(_: Translator) -> Button:
    return setter(_("« Back"), "page", Page.MAIN)


def language_rows(current: str) -> list[Row]:
    names = {code: str(translator(code).locale.display_name).capitalize() for code in LANGUAGES}
    return in_rows([setter(n, "language", code, code == current) for code, n in names.items()], 3)


def clock_rows(now: float) -> list[Row]:
    # A button names an offset and not a time, so that it is still right when tapped later.
    by_time = sorted(
        (time.strftime("%H:%M", time.gmtime(now + offset * HOUR)), offset)
        for offset in range(-10, 14)
    )
    clocks = [setter(label, "zone", f"{offset:+}") for label, offset in by_time]
    return in_rows(clocks, 6)


def _quiet_hours(_: Translator, player: Player, now: float) -> str:
    if player.zone is None:
        return _(
            "🌙 You have set no time zone, so your quiet hours follow that of the table, if it has "
            "one."
        )
    zone = _(
        "🌍 Time zone: {zone}, where it is now {time}",
        zone=zone_name(player.zone),
        time=time_in(player.zone, now),
    )
    if player.quiet_hours() is None:
        return lines(zone, _("🌙 No quiet hours"))
    hours = "–".join(map(_clock, player.night))
    return lines(zone, _("🌙 Quiet hours: {hours}", hours=hours))


def _main(_: Translator, player: Player, now: float) -> Message:
    text = lines(
        _("<b>Your settings</b>"),
        _("🖼 Pictures are on") if player.pictures else _("🖼 Pictures are off"),
        _quiet_hours(_, player, now),
        _("⚡ Standing order: {order}", order=_(_ORDERS[Order(player.standing_order)][0])),
    )
    return Message(
        text,
        [
            *language_rows(player.language),
            [
                setter(_("Pictures"), "pictures", int(not player.pictures), bool(player.pictures)),
                setter(_("Standing orders"), "page", Page.ORDERS),
            ],
            [
                setter(_("Time zone"), "page", Page.ZONE),
                setter(_("Quiet hours"), "page", Page.HOURS if player.zone else Page.ZONE),
            ],
            buttons.row(_, None, buttons.FORGET),
        ],
    )


def describe_order(_: Translator, order: Order) -> str:
    label, effect = _ORDERS[order]
    return lines(_("⚡ Standing order: {order}", order=_(label)), _(effect))


def _zone(_: Translator, player: Player, now: float) -> Message:
    text = _(
        "<b>What time is it for you now?</b>\nTap it, or type your city, such as Stockholm. With a "
        "city I also follow summer time."
    )
    forget = [setter(_("No time zone"), "zone", "")] if player.zone else []
    return Message(text, [*clock_rows(now), [_back(_), *forget]])


def _hours(_: Translator, player: Player, now: float) -> Message:
    text = paragraphs(
        _quiet_hours(_, player, now),
        _(
            "In games with an hour or more for a turn, your clock stands still in these hours and "
            "my messages come silently. For other hours, send <code>/settings 22-7</code>."
        ),
    )
    night = player.night
    is_off = night[0] == night[1]

    def choice(label: str, start: int | None, end: int | None) -> Button:
        new = night_with(night, start, end)
        return setter(label, "hours", "-".join(map(_clock, new)), new == night)

    return Message(
        text,
        [
            [choice(f"🌙{hour:02}", hour * 60, None) for hour in _BEDTIMES],
            [choice(f"☀️{hour:02}", None, hour * 60) for hour in _MORNINGS],
            [_back(_), setter(_("Off"), "hours", "0-0", is_off)],
        ],
    )


def _orders(_: Translator, player: Player, now: float) -> Message:
    text = paragraphs(
        _(
            "A <b>standing order</b> is a /plan that never runs out, in all your games. I tell "
            "you what was played."
        ),
        lines(*(f"<b>{_(label)}</b>: {_(effect)}" for label, effect in _ORDERS.values())),
        _("The board does not show them, but quick moves can tell rivals something about a hand."),
    )
    choices = [
        setter(_(label), "order", order, order == player.standing_order)
        for order, (label, _effect) in _ORDERS.items()
    ]
    return Message(text, [choices, [_back(_)]])
