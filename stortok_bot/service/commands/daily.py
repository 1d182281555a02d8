"""/daily: the deal of the day in private, and its list in a group."""

from datetime import date
from math import ceil

from stortok_bot.model import days
from stortok_bot.model.clock import HOUR
from stortok_bot.model.people import Group
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.whereabouts import is_in_sight
from stortok_bot.service.game import daily, guest_list
from stortok_bot.service.outbox.daily_messages import ShowDailyList, refresh_list
from stortok_bot.service.outbox.group_messages import ShowEnding
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store import tallying
from stortok_bot.store.daily_lists import Morning
from stortok_bot.views import daily as views
from stortok_bot.views import refusals
from stortok_bot.views.hand import Prompt


@command("daily", "Play the deal of the day", Section.START)
def deal_of_the_day(asked: Invocation, reply: Replier) -> None:
    work, player = asked.work, asked.player
    guest_list.check_opener(work, player.id, asked.venue)
    if asked.group is not None:
        _show_list(asked, reply, asked.group)
        return
    day = daily.today_of(work, player)
    mine = work.tx.daily.try_of(player.id, day)
    if mine is None:
        if not work.tx.daily.days_played(player.id, day):
            reply.send(views.FIRST_TRY)
        if not daily.begin(work, player, day):
            reply.answer(views.SHUFFLING)
    elif (table := work.load(mine.table_id)) is None:
        reply.answer(refusals.GAME_GONE if mine.table_id else views.SHUFFLING)
    else:
        reply.send(ShowHand(Prompt.ASKED) if table.is_open else ShowEnding(), table)


@button("dailyplay", None, Allowance.FREE_IN_GROUP)
def play_from_the_list(asked: Invocation, reply: Replier) -> None:
    """It deals the list's date, which in the player's zone may be the day before or after."""
    (group, day), work, player = _list_tapped(asked), asked.work, asked.player
    if not days.is_playable(day, work.now):
        raise Declined(views.DAY_OVER)
    if work.tx.daily_lists.enter(group.id, day, player.id):
        refresh_list(work, group.id, day)
    mine = work.tx.daily.try_of(player.id, day)
    if mine and mine.score:
        raise Declined(views.ON_THE_LIST)
    reply.popup, reply.opens_private_chat = views.DEALT_IN_PRIVATE, not player.reachable
    if mine is None:
        if not daily.begin(work, player, day):
            reply.popup = views.SHUFFLING
    elif table := work.load(mine.table_id):
        reply.whisper(ShowHand(Prompt.ASKED), table)


@button("dailymornings", None, Allowance.BOARD_EDIT)
def switch_mornings(asked: Invocation, reply: Replier) -> None:
    (group, day), work = _list_tapped(asked), asked.work
    if asked.intent.argument.endswith("off"):
        work.tx.daily_lists.stop_mornings(group.id)
        reply.answer(views.MORNINGS_OFF)
    else:
        zone = group.zone or asked.player.zone
        today = days.date_in(zone, work.now)
        due_at = days.morning_after(today, zone)
        work.tx.daily_lists.set_morning(
            Morning(group.id, asked.venue.thread_id, zone, today, due_at)
        )
        reply.answer(views.MORNINGS_ON)
    refresh_list(work, group.id, day)


def check_not_secret(asker: Asker, table: Table) -> None:
    """Before showing more of a game than its player saw."""
    if seconds := days.secret_for(table.day, asker.work.now):
        raise Declined(views.StillSecret(ceil(seconds / HOUR)))


def erase(work: Work, user_id: int) -> None:
    """A player's tries and ratings, and their name from the lists that are still in use."""
    tallying.tally_all(work.tx)
    work.tx.seasons.forget(user_id)
    work.tx.daily.forget(user_id)
    for chat_id, day in work.tx.daily_lists.forget(user_id):
        if days.secret_for(day, work.now):
            refresh_list(work, chat_id, day)


def _show_list(asked: Invocation, reply: Replier, group: Group) -> None:
    work, player = asked.work, asked.player
    day = days.date_in(player.zone or group.zone or work.tx.daily_lists.zone_of(player), work.now)
    group.language = group.language or asked.language
    is_new = work.tx.daily_lists.enter(group.id, day, player.id)
    posted = work.tx.daily_lists.posted(group.id, day)
    if (
        is_new
        and posted
        and posted.thread_id == asked.venue.thread_id
        and is_in_sight(group, posted.message_id, posted.seen_before)
    ):
        refresh_list(work, group.id, day)
    else:
        reply.send(ShowDailyList(day.isoformat(), fresh=True))


def _list_tapped(asked: Invocation) -> tuple[Group, date]:
    try:
        day = date.fromisoformat(asked.intent.argument[:10])
    except ValueError:
        raise Declined(refusals.UNKNOWN_BUTTON) from None
    if asked.group is None:
        raise Declined(refusals.UNKNOWN_BUTTON)
    guest_list.check_opener(asked.work, asked.user_id, asked.venue)
    return asked.group, day
