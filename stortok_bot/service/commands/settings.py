"""/settings: a player's own in private, the group's in a group."""

import re
from typing import Final

from babel import Locale

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import MAX_QUIET_HOURS
from stortok_bot.model.people import Group, Order, Player
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.commands.base.zones import parse_zone
from stortok_bot.service.game import clocks
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.posting import show_board
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import refusals
from stortok_bot.views import settings as views
from stortok_bot.views.message import View
from stortok_bot.views.settings import Page

_HOURS: Final = re.compile(r"([01]?[0-9]|2[0-4])(?::00)?\s*[-–]\s*([01]?[0-9]|2[0-4])(?::00)?")


class ShowSettings(Payload, kind="settings"):
    page: Page

    def view(self, to: Recipient) -> View | None:
        if to.group is not None:
            return views.GroupSettings(to.delivery.language)
        copy = Player.model_validate(to.player, update={"pictures": to.delivery.pictures})
        return views.PlayerSettings(copy, self.page, to.work.now)


@command("settings", "Change the language and more", Section.ABOUT)
def change(ctx: Context) -> None:
    """A button says `name=value`. A typed word is a language, hours of sleep or a time zone."""
    argument = ctx.intent.argument.strip()
    if ctx.tap or not argument:
        name, _, value = argument.partition("=")
    elif language := _language_called(argument):
        name, value = "language", language
    else:
        name, value = "hours" if _HOURS.fullmatch(argument) else "zone", argument
    page = Page.MAIN
    if ctx.group is None:
        page = _change_mine(ctx, ctx.player, name, value)
    elif name == "language" and value in LANGUAGES:
        _change_group_language(ctx.work, ctx.group, value)
    ctx.reply(ShowSettings(page), edit=bool(ctx.tap and name))


def try_zone(ctx: Context, text: str) -> bool:
    zone = parse_zone(text, ctx.work.now)
    if zone is not None:
        ctx.player.zone, ctx.player.zone_asked = zone, False
        _sleep_changed(ctx.work, ctx.player)
        ctx.reply(ShowSettings(Page.MAIN))
    return zone is not None


def _change_mine(ctx: Context, player: Player, name: str, value: str) -> Page:
    work = ctx.work
    player.zone_asked = (name, value) == ("page", Page.ZONE)
    if name == "page" and value in list(Page):
        return Page(value)
    if name == "language" and value in LANGUAGES:
        player.language, player.language_chosen = value, True
    elif name == "pictures":
        player.pictures = value == "1"
    elif name == "order" and value in list(Order):
        player.standing_order = value
        if value != Order.NONE:
            ctx.answer(views.ORDER_ON)
        return Page.ORDERS
    elif name == "zone":
        zone = parse_zone(value, work.now) if value else None
        if value and zone is None:
            raise Declined(views.BadZone(value))
        player.zone = zone
        _sleep_changed(work, player)
    elif name == "hours" and (hours := _HOURS.fullmatch(value)):
        start, end = int(hours[1]) % 24, int(hours[2]) % 24
        if (end - start) % 24 > MAX_QUIET_HOURS:
            raise Declined(views.SLEEP_TOO_LONG)
        player.sleep_from, player.sleep_to = start, end
        _sleep_changed(work, player)
        return Page.HOURS if ctx.tap else Page.MAIN
    elif name:
        raise Declined(refusals.UNKNOWN_BUTTON)
    return Page.MAIN


def _sleep_changed(work: Work, player: Player) -> None:
    for table in work.tables_of(player.id):
        if table.slow and table.waits_for(player.id):
            clocks.apply_quiet_hours(work, table, player)


def _change_group_language(work: Work, group: Group, language: str) -> None:
    group.language = language
    for table in work.load_all(work.tx.tables.unsettled_in(group.id)):
        show_board(work, table)


def _language_called(word: str) -> str | None:
    for code in LANGUAGES:
        locale = Locale.parse(code)
        if word.lower() in (
            code,
            str(locale.display_name).lower(),
            str(locale.english_name).lower(),
        ):
            return code
    return None
