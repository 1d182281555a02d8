"""/settings: a player's own in private, the group's in a group."""

from stortok_bot.language.commands.arguments import Arguments, read_arguments
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.clock import MAX_QUIET_HOURS, MINUTES_A_DAY, night_with
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group, Order, Player
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.service.commands import group_settings
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.game import clocks, turns
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import refusals
from stortok_bot.views import settings as views
from stortok_bot.views.message import View
from stortok_bot.views.notice import Notice
from stortok_bot.views.settings import Page


class ShowSettings(Payload, kind="settings"):
    page: Page

    def view(self, to: Recipient) -> View | None:
        if to.group is not None:
            return group_settings.page_of(to, to.group)
        copy = Player.model_validate(to.player, update={"pictures": to.delivery.pictures})
        return views.PlayerSettings(copy, self.page, to.work.now)


@command("settings", "Change the language and more", Section.ABOUT)
def change(ctx: Context) -> None:
    if ctx.group is not None:
        _in_group(ctx, ctx.group)
    elif ctx.tap:
        _show(ctx, _tapped(ctx, ctx.player), edit=bool(ctx.intent.argument))
    else:
        _typed(ctx, ctx.player, ctx.arguments)


def _in_group(ctx: Context, group: Group) -> None:
    if not ctx.tap and ctx.given is None:
        defaults = read_arguments("new", ctx.intent.argument, ctx.language, ctx.work.now)
        if not (defaults.not_understood or defaults.level or defaults.players):
            ctx.given = defaults
    given = Arguments() if ctx.tap else ctx.arguments
    if not _is_personal(given, said=ctx.said):
        group_settings.change(ctx, group, ShowSettings(Page.MAIN))
        return
    _set(ctx.work, ctx.player, given)
    is_unclear = len(given.zones) > 1
    ctx.whisper(
        views.WhichZone(given.zones, ctx.work.now) if is_unclear else ShowSettings(Page.MAIN)
    )
    if ctx.player.reachable:
        ctx.answer(refusals.IN_PRIVATE)


def _is_personal(arguments: Arguments, *, said: bool) -> bool:
    """A group has no pictures and no quiet hours, and "I'm in Tokyo" speaks for nobody else."""
    own = (arguments.pictures, arguments.quiet_from, arguments.quiet_to)
    return arguments.quiet_off or own != (None, None, None) or (said and bool(arguments.zones))


def _set(work: Work, player: Player, arguments: Arguments) -> None:
    _set_sleep(work, player, arguments)
    if arguments.language is not None:
        player.language, player.language_chosen = arguments.language, True
    if arguments.pictures is not None:
        player.pictures = arguments.pictures


def _typed(ctx: Context, player: Player, arguments: Arguments) -> None:
    _set(ctx.work, player, arguments)
    if len(arguments.zones) > 1:
        _ask_for_zone(ctx, views.WhichZone(arguments.zones, ctx.work.now))
    else:
        sets_night = arguments.quiet_from is not None or arguments.quiet_to is not None
        _show(ctx, Page.ZONE if sets_night and player.zone is None else Page.MAIN)


def _tapped(ctx: Context, player: Player) -> Page:
    """A button says `name=value`."""
    name, _, value = ctx.intent.argument.partition("=")
    if name == "page" and value in list(Page):
        return Page(value)
    if name == "language" and value in LANGUAGES:
        player.language, player.language_chosen = value, True
    elif name == "pictures":
        player.pictures = value == "1"
    elif name == "order" and value in list(Order):
        turns.set_standing_order(ctx.work, player, Order(value))
        if value != Order.NONE:
            ctx.answer(views.ORDER_ON)
        return Page.ORDERS
    elif name == "zone" and not value:
        player.zone = None
        _sleep_changed(ctx.work, player)
    elif name in ("zone", "hours"):
        _set_sleep(ctx.work, player, read_arguments("settings", value, "en", ctx.work.now))
        return Page.HOURS if name == "hours" else Page.MAIN
    elif name:
        raise Declined(refusals.UNKNOWN_BUTTON)
    return Page.MAIN


def _show(ctx: Context, page: Page, *, edit: bool = False) -> None:
    if page is Page.ZONE:
        _ask_for_zone(ctx, ShowSettings(page), edit=edit)
    else:
        ctx.reply(ShowSettings(page), edit=edit)


def _ask_for_zone(ctx: Context, what: Payload | Notice, *, edit: bool = False) -> None:
    ctx.ask(what, Subject.ZONE, [Answer(Intent("settings"))], edit=edit)


def _set_sleep(work: Work, player: Player, arguments: Arguments) -> None:
    night = player.night
    if arguments.quiet_off:
        night = (0, 0)
    elif arguments.quiet_from is not None or arguments.quiet_to is not None:
        night = night_with(night, arguments.quiet_from, arguments.quiet_to)
    if (night[1] - night[0]) % MINUTES_A_DAY > MAX_QUIET_HOURS * 60:
        raise Declined(views.SLEEP_TOO_LONG)
    player.set_night(*night)
    if len(arguments.zones) == 1:
        player.zone = arguments.zones[0]
    _sleep_changed(work, player)


def _sleep_changed(work: Work, player: Player) -> None:
    """At a table by link, the opener's zone serves the others too."""
    for table in work.tables_of(player.id):
        if table.on_turn and (awaited := work.player_at(table.on_turn)):
            clocks.apply_quiet_hours(work, table, awaited)
