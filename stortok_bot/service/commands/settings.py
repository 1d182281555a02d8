"""/settings: a player's own in private, the group's in a group."""

from typing import TypedDict, Unpack, cast

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import MAX_QUIET_HOURS, MINUTES_A_DAY, night_with
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group, Order, Player
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.service.commands import group_settings
from stortok_bot.service.commands.base.arguments import read_values
from stortok_bot.service.commands.base.asker import Declined
from stortok_bot.service.commands.base.options import TableWish, tapped_option, wished_options
from stortok_bot.service.commands.base.registry import (
    COMMANDS,
    Invocation,
    Section,
    button,
    command,
)
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.game import clocks, turns
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import refusals
from stortok_bot.views import settings as views
from stortok_bot.views.message import View
from stortok_bot.views.notice import Notice
from stortok_bot.views.settings import Page


class SettingsWish(TypedDict, total=False):
    language: str
    zones: tuple[str, ...]  # several need a choice
    pictures: bool
    quiet_from: int  # minutes since midnight
    quiet_to: int
    quiet_off: bool


class ShowSettings(Payload, kind="settings"):
    page: Page

    def view(self, to: Recipient) -> View | None:
        if to.group is not None:
            return group_settings.page_of(to, to.group)
        copy = Player.model_validate(to.player, update={"pictures": to.delivery.pictures})
        return views.PlayerSettings(copy, self.page, to.work.now)


@command("settings", "Change the language and more", Section.ABOUT, example="Stockholm 23-7")
def change(
    asked: Invocation,
    reply: Replier,
    *,
    pace: int | None = None,
    traditional: bool | None = None,
    **wish: Unpack[SettingsWish],
) -> None:
    work, group, zones = asked.work, asked.group, wish.get("zones", ())
    if pace is not None or traditional is not None:
        if group is None:
            raise Declined(refusals.GROUP_ONLY)
        group.set_defaults(wished_options(cast(TableWish, asked.arguments), group.defaults))
    if group is not None and not _is_personal(wish, said=asked.said):
        _change_group(asked, reply, group, wish)
        return
    _set(work, asked.player, wish)
    if group is not None:
        reply.whisper(
            views.WhichZone(zones, work.now) if len(zones) > 1 else ShowSettings(Page.MAIN)
        )
        reply.point_to_private()
    elif len(zones) > 1:
        _ask_for_zone(reply, views.WhichZone(zones, work.now))
    else:
        sets_night = "quiet_from" in wish or "quiet_to" in wish
        _show(reply, Page.ZONE if sets_night and asked.player.zone is None else Page.MAIN)


@button("settings")
def tapped(asked: Invocation, reply: Replier) -> None:
    """A button says `name=value`."""
    name, _, value = asked.intent.argument.partition("=")
    if (group := asked.group) is None:
        _show(reply, _tapped(asked, reply, name, value), edit=bool(name))
    elif name == "page":
        group_settings.ask_for_zone(reply)
    elif name == "zone":
        _change_group(asked, reply, group, _read(asked, value), edit=True)
    else:
        if name and name != "language":
            group.set_defaults(tapped_option(group.defaults, name, value))
        _change_group(asked, reply, group, {"language": value} if name else {}, edit=bool(name))


def _change_group(
    asked: Invocation, reply: Replier, group: Group, wish: SettingsWish, *, edit: bool = False
) -> None:
    if wish.get("language") in LANGUAGES:
        group_settings.set_language(asked.work, group, wish["language"])
    if "zones" in wish:
        group_settings.set_zone(asked, reply, group, wish["zones"])
    else:
        reply.send(ShowSettings(Page.MAIN), edit=edit)


def _is_personal(wish: SettingsWish, *, said: bool) -> bool:
    """A group has no pictures and no quiet hours, and "I'm in Tokyo" speaks for nobody else."""
    return bool(wish.keys() - {"language", "zones"}) or (said and "zones" in wish)


def _tapped(asked: Invocation, reply: Replier, name: str, value: str) -> Page:
    work, player = asked.work, asked.player
    if name == "page" and value in list(Page):
        return Page(value)
    if name == "language" and value in LANGUAGES:
        player.language, player.language_chosen = value, True
    elif name == "pictures":
        player.pictures = value == "1"
    elif name == "order" and value in list(Order):
        turns.set_standing_order(work, player, Order(value))
        if value != Order.NONE:
            reply.answer(views.ORDER_ON)
        return Page.ORDERS
    elif name in ("zone", "hours"):
        if name == "zone" and not value:
            player.zone = None
        _set(work, player, _read(asked, value))
        return Page.HOURS if name == "hours" else Page.MAIN
    elif name:
        raise Declined(refusals.UNKNOWN_BUTTON)
    return Page.MAIN


def _read(asked: Invocation, value: str) -> SettingsWish:
    return cast(SettingsWish, read_values(COMMANDS["settings"], value, asked).values)


def _show(reply: Replier, page: Page, *, edit: bool = False) -> None:
    if page is Page.ZONE:
        _ask_for_zone(reply, ShowSettings(page), edit=edit)
    else:
        reply.send(ShowSettings(page), edit=edit)


def _ask_for_zone(reply: Replier, what: Payload | Notice, *, edit: bool = False) -> None:
    reply.ask(what, Subject.ZONE, [Answer(Intent("settings"))], edit=edit)


def _set(work: Work, player: Player, wish: SettingsWish) -> None:
    night = player.night
    if wish.get("quiet_off"):
        night = (0, 0)
    elif "quiet_from" in wish or "quiet_to" in wish:
        night = night_with(night, wish.get("quiet_from"), wish.get("quiet_to"))
    if (night[1] - night[0]) % MINUTES_A_DAY > MAX_QUIET_HOURS * 60:
        raise Declined(views.SLEEP_TOO_LONG)
    player.set_night(*night)
    if len(wish.get("zones", ())) == 1:
        player.zone = wish["zones"][0]
    if "language" in wish:
        player.language, player.language_chosen = wish["language"], True
    player.pictures = wish.get("pictures", player.pictures)
    for table in work.tables_of(player.id):  # by link, the opener's zone serves the others too
        clocks.apply_quiet_hours(work, table)
