"""/settings: a player's own in private, the group's in a group."""

import re
from typing import Final

from babel import Locale

from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import MAX_QUIET_HOURS, waking_time
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.people import Group, Order, Player
from stortok_bot.model.snapshots import Page
from stortok_bot.model.table import Table
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.work import Work
from stortok_bot.service.zones import parse_zone

_HOURS: Final = re.compile(r"([01]?[0-9]|2[0-4])(?::00)?\s*[-–]\s*([01]?[0-9]|2[0-4])(?::00)?")


def change(errand: Errand) -> None:
    """A button says `name=value`. A typed word is a language, hours of sleep or a time zone."""
    argument = errand.intent.argument.strip()
    if errand.request.tap or not argument:
        name, _, value = argument.partition("=")
    elif language := _language_called(argument):
        name, value = "language", language
    else:
        name, value = "hours" if _HOURS.fullmatch(argument) else "zone", argument
    page = Page.MAIN
    if errand.group is None:
        page = _change_mine(errand, errand.player, name, value)
    elif name == "language" and value in LANGUAGES:
        _change_group_language(errand.work, errand.group, value)
    _show(errand, page, in_place=errand.request.tap and bool(name))


def try_zone(errand: Errand, text: str) -> bool:
    zone = parse_zone(text, errand.work.now)
    if zone is not None:
        _change_sleep(errand.work, errand.player, zone=zone, zone_asked=False)
        _show(errand, Page.MAIN, in_place=False)
    return zone is not None


def _show(errand: Errand, page: Page, *, in_place: bool) -> None:
    edit = {"edit": errand.request.message_id} if in_place else {}
    errand.reply(Kind.SETTINGS, None, page=page, **edit)


def _change_mine(errand: Errand, player: Player, name: str, value: str) -> Page:
    work, players = errand.work, errand.work.tx.players
    players.change(player, zone_asked=(name, value) == ("page", Page.ZONE))
    if name == "page" and value in list(Page):
        return Page(value)
    if name == "language" and value in LANGUAGES:
        players.change(player, language=value, language_chosen=True)
    elif name == "pictures":
        players.change(player, pictures=value == "1")
    elif name == "order" and value in list(Order):
        players.change(player, standing_order=value)
        if value != Order.NONE:
            errand.answer(Notice.ORDER_ON)
        return Page.ORDERS
    elif name == "zone":
        zone = parse_zone(value, work.now) if value else None
        if value and zone is None:
            raise Declined(Notice.BAD_ZONE, word=value)
        _change_sleep(work, player, zone=zone)
    elif name == "hours" and (hours := _HOURS.fullmatch(value)):
        start, end = int(hours[1]) % 24, int(hours[2]) % 24
        if (end - start) % 24 > MAX_QUIET_HOURS:
            raise Declined(Notice.SLEEP_TOO_LONG)
        _change_sleep(work, player, sleep_from=start, sleep_to=end)
        return Page.HOURS if errand.request.tap else Page.MAIN
    elif name:
        raise Declined(Notice.UNKNOWN_BUTTON)
    return Page.MAIN


def _change_sleep(work: Work, player: Player, **values: object) -> None:
    work.tx.players.change(player, **values)
    for table in work.tables_of(player.id):
        if table.slow and table.waits_for(player.id):
            _apply_sleep(work, table, player)


def _apply_sleep(work: Work, table: Table, player: Player) -> None:
    """New quiet hours count from now, but they lengthen a turn only once."""
    turn = table.turn
    if turn is None or turn.clock is None or turn.clock.sleep == player.sleep:
        return
    clock = turn.clock.with_sleep(player.sleep, work.now)
    old, new = turn.clock.started(work.now).deadline, clock.started(work.now).deadline
    assert old is not None and new is not None
    if new > old + 1:
        if turn.sleep_extended:
            return
        turn.sleep_extended = True
    turn.clock = clock
    if turn.wake_at is not None:
        turn.wake_at = waking_time(work.now, clock.sleep)
    work.save(table)
    work.show_clock(table)


def _change_group_language(work: Work, group: Group, language: str) -> None:
    work.tx.groups.change(group, language=language)
    for table in work.load_all(work.tx.tables.unsettled_in(group.id)):
        work.show_board(table)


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
