"""The pages of /settings."""

from enum import StrEnum
from typing import Final

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import night_with
from stortok_bot.model.people import Order, Player
from stortok_bot.views import buttons, talk
from stortok_bot.views.layout import lines, paragraphs
from stortok_bot.views.message import Button, Message, Row, View, in_rows
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later, translator
from stortok_bot.views.zone import clock_rows, describe_night, hh_mm, setter, what_quiet_hours_do

SLEEP_TOO_LONG = phrase(
    "sleep_too_long",
    "Quiet hours can be at most 12 a day. Give their start and then their end, by the 24-hour "
    "clock, as in <code>/settings 23-7</code>.",
)
TURN_KEEPS_DEADLINE = phrase(
    "turn_keeps_deadline",
    "Your quiet hours have already stretched this turn a lot, so its deadline stays. The new ones "
    "stop your clock from your next turn.",
)
ORDER_ON = phrase(
    "order_on",
    "The order is on. The board does not show it, but quick moves can tell rivals something "
    "about your hand.",
)

# Each order's button, and what it does. Only a move's button may say "take".
_ORDERS: Final = {
    Order.NONE: (later("Off"), later("I wait for you on every turn.")),
    Order.AUTO: (
        later("Auto"),
        later("In slow games I play your routine turns, and call you when it matters."),
    ),
    Order.TAKE: (later("Forced moves"), later("I take for you when you cannot beat.")),
    Order.PLAIN: (
        later("Plain cards too"),
        later("I make forced moves, and beat with your weakest plain card."),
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


class BadZone(Notice, name="bad_zone"):
    word: str
    text = later(
        "I do not know the time zone “{word}”. Try a large city, an offset such as +2, or "
        "your time right now, such as 14:30."
    )


def _back(_: Translator) -> Button:
    return setter(_("« Back"), "page", Page.MAIN)


def language_rows(current: str) -> list[Row]:
    names = {code: str(translator(code).locale.display_name).capitalize() for code in LANGUAGES}
    return in_rows([setter(n, "language", code, code == current) for code, n in names.items()], 3)


def _main(_: Translator, player: Player, now: float) -> Message:
    text = lines(
        _("<b>Your settings</b>"),
        _("🖼 Pictures are on") if player.pictures else _("🖼 Pictures are off"),
        describe_night(_, player, now),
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
            *([[talk.unmute(_)]] if player.mutes_friends else []),
            buttons.row(_, None, buttons.FORGET),
        ],
    )


def describe_order(_: Translator, order: Order) -> str:
    label, effect = _ORDERS[order]
    return lines(_("⚡ Standing order: {order}", order=_(label)), _(effect))


def _zone(_: Translator, player: Player, now: float) -> Message:
    text = _("<b>What time is it for you now?</b>\nTap it, or type your city, such as Stockholm.")
    forget = [setter(_("No time zone"), "zone", "")] if player.zone else []
    return Message(text, [*clock_rows(_, now), [_back(_), *forget]])


def _hours(_: Translator, player: Player, now: float) -> Message:
    text = paragraphs(
        describe_night(_, player, now),
        lines(what_quiet_hours_do(_), _("For other hours, send <code>/settings 22:30-7</code>.")),
    )
    night = player.night
    is_off = night[0] == night[1]

    def choice(label: str, start: int | None, end: int | None) -> Button:
        new = night_with(night, start, end)
        return setter(label, "hours", "-".join(map(hh_mm, new)), new == night)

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
    return Message(text, [*in_rows(choices, 2), [_back(_)]])
