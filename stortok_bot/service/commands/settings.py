"""/settings: a player's own in private, the group's in a group."""

import re
from functools import cache
from typing import Final, TypedDict, Unpack, cast
from zoneinfo import available_timezones

from stortok_bot.locales import DEFAULT_LANGUAGE, LANGUAGES
from stortok_bot.model.clock import MAX_QUIET_HOURS, MINUTES_A_DAY, night_with
from stortok_bot.model.events import Changed
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group, Order, Player
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.zones import is_named, named
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.options import TableWish, tapped_option, wished_options
from stortok_bot.service.commands.base.registry import Section, button, command
from stortok_bot.service.game import clocks, turns
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.presenter.zones import withdraw_question
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import refusals
from stortok_bot.views import settings as views
from stortok_bot.views.group_settings import GroupSettings
from stortok_bot.views.message import View
from stortok_bot.views.notice import Notice
from stortok_bot.views.settings import Page
from stortok_bot.views.zone import WhichZone, ZoneConfirmed

_HOURS: Final = re.compile(r"([01]?\d|2[0-3])(?::([0-5]\d))?-([01]?\d|2[0-3])(?::([0-5]\d))?")
_OFFSET: Final = re.compile(r"([-+])(0?\d|1[0-4])(?::([0-5]\d))?")
_zone_names: Final = cache(available_timezones)


class SettingsWish(TypedDict, total=False):
    language: str
    zones: tuple[str, ...]  # several need a choice
    pictures: bool
    quiet_from: int  # minutes since midnight
    quiet_to: int
    quiet_off: bool


class ShowSettings(Payload, kind="settings"):
    page: Page = Page.MAIN

    def view(self, to: Recipient) -> View | None:
        if (group := to.group) is not None:
            return GroupSettings(to.delivery.language, group.defaults, group.zone, to.work.now)
        copy = Player.model_validate(to.player, update={"pictures": to.delivery.pictures})
        return views.PlayerSettings(copy, self.page, to.work.now)


class ConfirmZone(Payload, kind="confirm_zone"):
    is_guessed: bool = False

    def view(self, to: Recipient) -> View | None:
        return ZoneConfirmed(Player.model_validate(to.player), to.work.now, self.is_guessed)


@command("settings", "Change the language and more", Section.ABOUT, example="Stockholm 23-7")
def change(
    asked: Invocation,
    reply: Replier,
    *,
    pace: int | None = None,
    traditional: bool | None = None,
    **wish: Unpack[SettingsWish],
) -> None:
    group = asked.group
    if pace is not None or traditional is not None:
        if group is None:
            raise Declined(refusals.GROUP_ONLY)
        group.set_defaults(wished_options(cast(TableWish, asked.arguments), group.defaults))
    if group is None or _is_personal(wish, said=asked.said):
        _change_own(asked, reply, wish)
    else:
        _change_group(asked.work, group, wish)
        reply.send(ShowSettings(Page.MAIN))


@button("settings", edits_question=True)
def tapped(asked: Invocation, reply: Replier) -> None:
    """A button says `name=value`. Whoever taps a time zone sets their own, in a group too."""
    (name, _, value), group = asked.intent.argument.partition("="), asked.group
    if name == "zone" and value:
        _change_own(asked, reply, {"zones": (_zone_in(value),)}, edit=True)
    elif group is None:
        _show(asked, reply, ShowSettings(_tapped(asked, reply, name, value)), edit=bool(name))
    elif name == "page":
        _show(asked, reply, ShowSettings(Page.ZONE))
    else:
        if name == "language":
            _change_group(asked.work, group, {"language": value})
        elif name:
            group.set_defaults(tapped_option(group.defaults, name, value))
        reply.send(ShowSettings(Page.MAIN), edit=bool(name))


def _is_personal(wish: SettingsWish, *, said: bool) -> bool:
    """A group has no pictures and no quiet hours, and "I'm in Tokyo" speaks for nobody else."""
    zones = wish.get("zones", ())
    return bool(wish.keys() - {"language", "zones"}) or len(zones) > (0 if said else 1)


def _change_group(work: Work, group: Group, wish: SettingsWish) -> None:
    if has_language := wish.get("language") in LANGUAGES:
        group.language = wish["language"]
    for zone in wish.get("zones", ()):
        group.zone = named(zone, group.language or DEFAULT_LANGUAGE, work.now)
    for table in work.load_all(work.tx.tables.unsettled_in(group.id)):
        clocks.apply_quiet_hours(work, table)
        if has_language:
            work.record(Changed(table))


def _change_own(
    asked: Invocation, reply: Replier, wish: SettingsWish, *, edit: bool = False
) -> None:
    _set(asked, reply, wish)
    zones, sets_night = wish.get("zones", ()), "quiet_from" in wish or "quiet_to" in wish
    page: Payload | Notice = ShowSettings(Page.MAIN)
    if len(zones) > 1:
        page = WhichZone(zones, asked.work.now)
    elif wish.keys() == {"zones"}:
        page = ConfirmZone(is_guessed=not is_named(zones[0]))
    elif sets_night and asked.player.zone is None:
        page = ShowSettings(Page.ZONE)
    _show(asked, reply, page, edit=edit)


def _tapped(asked: Invocation, reply: Replier, name: str, value: str) -> Page:
    player = asked.player
    if name == "page" and value in list(Page):
        return Page(value)
    if name == "language" and value in LANGUAGES:
        _set(asked, reply, {"language": value})
    elif name == "pictures":
        player.pictures = value == "1"
    elif name == "order" and value in list(Order):
        turns.set_standing_order(asked.work, player, Order(value))
        if value != Order.NONE:
            reply.answer(views.ORDER_ON)
        return Page.ORDERS
    elif name == "zone":
        player.zone = None
        _set(asked, reply, {})
    elif name == "hours" and (hours := _HOURS.fullmatch(value)):
        start, end = (int(hours[n]) * 60 + int(hours[n + 1] or 0) for n in (1, 3))
        _set(asked, reply, {"quiet_from": start, "quiet_to": end})
        return Page.HOURS
    elif name:
        raise Declined(refusals.UNKNOWN_BUTTON)
    return Page.MAIN


def _zone_in(value: str) -> str:
    if offset := _OFFSET.fullmatch(value):
        return f"{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    if value not in _zone_names():
        raise Declined(refusals.UNKNOWN_BUTTON)
    return value


def _show(asked: Invocation, reply: Replier, page: Payload | Notice, *, edit: bool = False) -> None:
    asks_zone = page == ShowSettings(Page.ZONE) or isinstance(page, WhichZone)
    if not asked.private:
        reply.whisper(page)
        reply.point_to_private()
    elif asks_zone:
        if edit:
            withdraw_question(asked.work, asked.player, but=asked.origin.message_id)
        reply.ask(page, Subject.ZONE, [Answer(Intent("settings"))], edit=edit)
    else:
        reply.send(page, edit=edit)


def _set(asked: Invocation, reply: Replier, wish: SettingsWish) -> None:
    work, player, night = asked.work, asked.player, asked.player.night
    if wish.get("quiet_off"):
        night = (0, 0)
    elif "quiet_from" in wish or "quiet_to" in wish:
        night = night_with(night, wish.get("quiet_from"), wish.get("quiet_to"))
    if (night[1] - night[0]) % MINUTES_A_DAY > MAX_QUIET_HOURS * 60:
        raise Declined(views.SLEEP_TOO_LONG)
    player.set_night(*night)
    if "language" in wish:
        player.language, player.language_chosen = wish["language"], True
    if len(wish.get("zones", ())) == 1:
        player.zone = named(wish["zones"][0], player.language, work.now)
        withdraw_question(work, player, but=asked.origin.message_id if asked.private else None)
    player.pictures = wish.get("pictures", player.pictures)
    for table in work.tables_of(player.id):
        if table.waits_for(player.id) and not clocks.apply_quiet_hours(work, table):
            reply.whisper(views.TURN_KEEPS_DEADLINE, table)
