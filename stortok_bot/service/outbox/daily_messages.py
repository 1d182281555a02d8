"""A player's result at the deal of the day, and a group's list."""

from dataclasses import replace
from datetime import date

from stortok_bot.model import days
from stortok_bot.model.people import Player
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.parcels import Parcel, Payload, Recipient, Reply
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.daily_lists import PostedList
from stortok_bot.views.daily import DailyList, DailyResult
from stortok_bot.views.message import View


class ShowDailyResult(Payload, kind="daily_result"):
    def view(self, to: Recipient) -> View | None:
        return result_of(to.work, to.table, to.player)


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


def refresh_lists_of(work: Work, user_id: int, day: date) -> None:
    for chat_id in work.tx.daily_lists.groups_entered(user_id, day):
        refresh_list(work, chat_id, day)


def result_of(work: Work, table: Table, player: Player) -> DailyResult | None:
    store, day = work.tx.daily, table.day
    assert day is not None
    mine, deal = store.try_of(player.id, day), store.deal_for(day)
    if mine is None or mine.score is None or deal is None:
        return None
    others = store.scores_on(day)
    others[mine.score] -= 1
    zone = work.tx.daily_lists.zone_of(player)
    next_at = days.start_in(zone, day + days.ONE_DAY)
    return DailyResult(
        day,
        table.id,
        mine.score,
        deal.hard,
        others,
        run=days.run_of_days(store.days_played(player.id, day), day),
        has_moved=bool(table.dealt.moves),
        next_at=next_at if next_at > work.now else None,
    )
