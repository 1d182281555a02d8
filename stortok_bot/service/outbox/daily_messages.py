"""A group's list for the deal of the day."""

from dataclasses import replace
from datetime import date

from stortok_bot.model.requests import SentMessage
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.parcels import Parcel, Payload, Recipient, Reply
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.daily_lists import PostedList
from stortok_bot.views.daily import DailyList
from stortok_bot.views.message import View


class ShowDailyList(Payload, kind="daily_list"):
    day: str
    fresh: bool = False  # post it anew, in place of the one before

    def view(self, to: Recipient) -> View | None:
        lists, chat_id = to.work.tx.daily_lists, to.delivery.parcel.chat_id
        day = date.fromisoformat(self.day)
        if not self.fresh:
            if (posted := lists.posted(chat_id, day)) is None:
                return None
            to.delivery.edit = SentMessage(posted.message_id)
        entries = lists.entries(chat_id, day, day)
        results = sorted(((e.name, e.score) for e in entries if e.score), key=lambda each: each[1])
        return DailyList(
            day, tuple(results), len(entries) - len(results), lists.has_mornings(chat_id)
        )

    def covers(self, other: Payload) -> bool:
        return other in (self, replace(self, fresh=False))

    def sent_anew(self, work: Work, parcel: Parcel, message_id: int) -> None:
        lists, chat_id, day = work.tx.daily_lists, parcel.chat_id, date.fromisoformat(self.day)
        if (old := lists.posted(chat_id, day)) and old.message_id != message_id:
            post(work, chat_id, Delete(old.message_id))
        group = work.tx.groups.get(chat_id)
        seen = (group and group.messages_seen) or 0
        lists.set_posted(chat_id, day, PostedList(message_id, parcel.reply.thread or 0, seen))


def refresh_list(work: Work, chat_id: int, day: date) -> None:
    """If it has been posted, or is about to be."""
    posted = work.tx.daily_lists.posted(chat_id, day)
    reply = Reply(thread=posted.thread_id if posted else None)
    post(work, chat_id, ShowDailyList(day.isoformat()), reply=reply)


def refresh_lists_with(work: Work, table: Table) -> None:
    """After a table has closed, in case it was a try at the deal of the day."""
    if table.day is not None:
        for chat_id in work.tx.daily_lists.groups_entered(table.venue.chat_id, table.day):
            refresh_list(work, chat_id, table.day)
