"""/settings in a group: its language, its time zone, and what a new game starts with."""

from stortok_bot.language.commands.arguments import Arguments, read_arguments
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.options import tapped_option, wished_options
from stortok_bot.service.game import clocks
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.parcels import Parcel, Payload, Recipient, Reply
from stortok_bot.service.outbox.posting import post, show_board
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.group_settings import GroupSettings, GroupZone
from stortok_bot.views.message import View
from stortok_bot.views.settings import WhichZone


class ShowGroupZone(Payload, kind="group_zone"):
    as_question: bool = False

    def view(self, to: Recipient) -> View | None:
        return GroupZone(to.group.zone if to.group and not self.as_question else None, to.work.now)

    def sent_anew(self, work: Work, parcel: Parcel, message_id: int) -> None:
        if self.as_question and (group := work.tx.groups.get(parcel.chat_id)):
            group.zone_question_id = message_id


def page_of(to: Recipient, group: Group) -> View:
    return GroupSettings(to.delivery.language, group.defaults, group.zone, to.work.now)


def change(ctx: Context, group: Group, page: Payload) -> None:
    """A button says `name=value`."""
    name, _, value = ctx.intent.argument.partition("=") if ctx.tap else ("", "", "")
    if name == "page":
        ctx.spend_group_messages(1)
        _ask_for_zone(ctx, group)
        return
    if name in ("zone", "language"):
        given = (
            Arguments(language=value)
            if name == "language"
            else read_arguments("settings", value, "en", ctx.work.now)
        )
    else:
        given = Arguments() if ctx.tap else ctx.arguments
        chosen = (
            tapped_option(group.defaults, name, value)
            if name
            else wished_options(given, group.defaults)
        )
        if chosen != group.defaults:
            group.set_defaults(chosen)
    tables = ctx.work.load_all(ctx.work.tx.tables.unsettled_in(group.id))
    if given.language in LANGUAGES:
        group.language = given.language
        for table in tables:
            show_board(ctx.work, table)
    if len(given.zones) > 1:
        ctx.ask(WhichZone(given.zones, ctx.work.now), Subject.ZONE, [Answer(Intent("settings"))])
    elif given.zones:
        _set_zone(ctx, group, given.zones[0], tables)
    else:
        ctx.reply(page, edit=bool(name))


def ask_for_zone_once(ctx: Context, table: Table) -> None:
    group = ctx.group
    if group and table.slow and group.zone is None and group.zone_question_id is None:
        _ask_for_zone(ctx, group)


def _ask_for_zone(ctx: Context, group: Group) -> None:
    """Anyone in the group may answer, by a tap or a reply."""
    group.zone_question_id = 0
    reply = Reply(ctx.language, ctx.origin.thread_id)
    post(ctx.work, group.id, ShowGroupZone(as_question=True), reply=reply)


def _set_zone(ctx: Context, group: Group, zone: str, tables: list[Table]) -> None:
    work, group.zone = ctx.work, zone
    for table in tables:
        if player := table.on_turn and work.player_at(table.on_turn):
            clocks.apply_quiet_hours(work, table, player)
    ctx.reply(ShowGroupZone(), edit=ctx.tap is not None)
    if group.zone_question_id and group.zone_question_id != ctx.origin.message_id:
        post(work, group.id, Delete(group.zone_question_id))
    group.zone_question_id = 0
