"""/settings in a group: its language, its time zone, and what a new game starts with."""

from stortok_bot.model.events import Changed
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.registry import Invocation
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.game import clocks
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.group_settings import GroupSettings, GroupZone
from stortok_bot.views.message import View
from stortok_bot.views.settings import WhichZone


class ShowGroupZone(Payload, kind="group_zone"):
    as_question: bool = False

    def view(self, to: Recipient) -> View | None:
        return GroupZone(to.group.zone if to.group and not self.as_question else None, to.work.now)


def page_of(to: Recipient, group: Group) -> View:
    return GroupSettings(to.delivery.language, group.defaults, group.zone, to.work.now)


def set_language(work: Work, group: Group, language: str) -> None:
    group.language = language
    for table in _tables_of(work, group):
        work.record(Changed(table))


def ask_for_zone(reply: Replier) -> None:
    reply.ask(
        ShowGroupZone(as_question=True), Subject.ZONE, [Answer(Intent("settings"))], anyone=True
    )


def set_zone(asked: Invocation, reply: Replier, group: Group, zones: tuple[str, ...]) -> None:
    work = asked.work
    if len(zones) > 1:
        reply.ask(WhichZone(zones, work.now), Subject.ZONE, [Answer(Intent("settings"))])
        return
    group.zone = zones[0]
    for table in _tables_of(work, group):
        clocks.apply_quiet_hours(work, table)
    reply.send(ShowGroupZone(), edit=asked.tap is not None)
    for question in (*work.tx.questions.in_chat(group.id), *filter(None, [asked.answers])):
        if question.subject is Subject.ZONE and question.user_id is None:
            work.tx.questions.remove(question)
            if question.message_id not in (None, asked.origin.message_id):
                post(work, group.id, Delete(question.message_id))


def _tables_of(work: Work, group: Group) -> list[Table]:
    return work.load_all(work.tx.tables.unsettled_in(group.id))
