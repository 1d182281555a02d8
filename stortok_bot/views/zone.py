"""Asking a player for their time zone, and confirming it."""

from datetime import datetime, timezone

from babel.dates import get_timezone_location

from stortok_bot.model import zones
from stortok_bot.model.clock import zone_info
from stortok_bot.model.people import Player
from stortok_bot.views import buttons
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Button, Message, Row, View, button, in_rows
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import Translator, later


class ZoneQuestion(View):
    """It names a city as well, since it may be read hours later."""

    guess: str
    now: float

    def render(self, _: Translator, pictures: bool) -> Message:
        text = _(
            "🌙 <b>Is it {time} where you are,</b> as in {city}? Once I know, slow games will let "
            "you sleep.",
            time=time_in(self.guess, self.now),
            city=city_of(_, self.guess),
        )
        yes = setter(_("Yes"), "zone", self.guess)._replace(style="primary")
        return Message(text, [[yes, setter(_("No"), "page", "zone")]])


class ZoneConfirmed(View):
    player: Player
    now: float
    is_guessed: bool = False  # from the time alone

    def render(self, _: Translator, pictures: bool) -> Message:
        zone, others = self.player.zone, []
        if zone and self.is_guessed:
            others = [z for z in zones.cities_with_time_of(zone, _.language, self.now) if z != zone]
        text = lines(
            describe_night(_, self.player, self.now),
            what_quiet_hours_do(_) if self.player.quiet_hours() else None,
            _("I guessed the city, for its summer time. Tap another if it fits better.")
            if others
            else None,
        )
        cities = in_rows([setter(city_of(_, other), "zone", other) for other in others], 3)
        return Message(text, [*cities, [setter(_(buttons.SETTINGS.label), "page", "main")]])


class WhichZone(Notice, name="which_zone"):
    zones: tuple[str, ...]
    now: float
    text = later("Several time zones fit. Tap the one whose clock is yours, or type your city.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        labels = {zone: f"{time_in(zone, self.now)} {city_of(_, zone)}" for zone in self.zones}
        return in_rows([setter(label, "zone", zone) for zone, label in labels.items()], 2)


def setter(label: str, name: str, value: object, chosen: bool = False) -> Button:
    return button(label, "settings", argument=f"{name}={value}", ticked=chosen)


def clock_rows(_: Translator, now: float) -> list[Row]:
    """A button names an offset and not a time, so that it is still right when tapped later."""
    by_time = {
        time_in(city, now): f"{datetime.fromtimestamp(now, zone_info(city)):%z}"
        for city in zones.one_city_for_each_time(_.language, now)
    }
    return in_rows([setter(t, "zone", f"{z[:3]}:{z[3:]}") for t, z in sorted(by_time.items())], 6)


def describe_night(_: Translator, player: Player, now: float) -> str:
    if (zone := player.zone) is None:
        return _("🌙 I do not know your time zone, so I cannot promise you a quiet night.")
    offset = str(timezone(zones.offset_of(zone, now)))
    where = _(
        "🌍 Time zone: {zone}, where it is now {time}",
        zone=f"{city_of(_, zone)} ({offset})" if zones.is_named(zone) else offset,
        time=time_in(zone, now),
    )
    if player.quiet_hours() is None:
        return lines(where, _("🌙 No quiet hours"))
    return lines(where, _("🌙 Quiet hours: {hours}", hours="–".join(map(hh_mm, player.night))))


def what_quiet_hours_do(_: Translator) -> str:
    return _("In a slow game your clock stands still in these hours, and I make no sound.")


def city_of(_: Translator, zone: str) -> str:
    if not zones.is_named(zone):
        return f"UTC{zone}"
    return get_timezone_location(zone_info(zone), _.locale, return_city=True).partition(",")[0]


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, zone_info(zone)):%H:%M}"


def hh_mm(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"
