"""Passing a message on to the friends at a table by link, when its writer asks for that."""

from typing import Final

from stortok_bot.model.clock import MINUTE
from stortok_bot.model.people import Player
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier
from stortok_bot.service.commands.base import whereabouts as where
from stortok_bot.service.commands.base.registry import button
from stortok_bot.service.commands.base.scopes import ON_ITS_BUTTON
from stortok_bot.service.outbox.chores import CopyMessage
from stortok_bot.service.outbox.parcels import ShowNews
from stortok_bot.service.outbox.posting import post
from stortok_bot.views import refusals
from stortok_bot.views import talk as views

_MOST_IN_A_MINUTE: Final = 4
_TALK_AFTER_THE_END: Final = 30 * MINUTE  # or a turn's time, if that is longer
_MESSAGES_REMEMBERED: Final = 10


def offer(asked: Invocation, reply: Replier) -> bool:
    """For a private message that asks the bot nothing. Returns whether anyone could be sent it."""
    if (table := _table_meant(asked)) is None:
        return False
    reply.send(views.OfferToPassOn(asked.origin.message_id, where.is_on_turn(asked)), table)
    return True


@button("pass", ON_ITS_BUTTON, in_a_group=refusals.UNKNOWN_BUTTON)
def pass_on(asked: Invocation, reply: Replier) -> None:
    work, table, argument = asked.work, asked.table, asked.intent.argument
    if not argument.isdigit() or int(argument) >= asked.origin.message_id:
        raise Declined(refusals.UNKNOWN_BUTTON)
    screen, message_id = asked.screens.of(asked.user_id), int(argument)
    if message_id in screen.passed_on:
        raise Declined(views.PASSED_ON)
    if not (listeners := _listeners(asked, table)):
        raise Declined(views.NOBODY_LISTENS)
    recent = sum(work.now - at < MINUTE for at in screen.passed_on.values())
    if asked.holds_quick_moves and recent >= _MOST_IN_A_MINUTE:
        raise Declined(views.TOO_TALKATIVE)
    latest = [*screen.passed_on.items(), (message_id, work.now)]
    screen.passed_on = dict(latest[-_MESSAGES_REMEMBERED:])
    for friend in listeners:
        post(work, friend.id, ShowNews(views.FriendSays(table.seats[asked.seat].joined)), table)
        post(work, friend.id, CopyMessage(message_id, asked.user_id, friend.thread_id))
    reply.send(views.PASSED_ON, edit=True)


@button("mute", in_a_group=refusals.UNKNOWN_BUTTON)
def mute(asked: Invocation, reply: Replier) -> None:
    asked.player.mutes_friends = mutes = asked.intent.argument == "1"
    # The message that is tapped to mute says who wrote the one below it, so it stays.
    reply.send(views.TalkIsOff() if mutes else views.TALK_IS_ON, edit=not mutes)


def _table_meant(asker: Asker) -> Table | None:
    """The one that is replied to, or else the one that has last written to the sender."""
    tables = where.replied_table(asker) or [*where.my_tables(asker), *where.my_last_game(asker)]

    def latest_message(table: Table) -> int:
        screen = asker.work.tx.tables.screens_of(table).private.get(asker.user_id)
        return where.latest_message_id(asker, table) or (screen and screen.lobby_id) or 0

    return max((t for t in tables if _listeners(asker, t)), key=latest_message, default=None)


def _listeners(asker: Asker, table: Table) -> list[Player]:
    work, user_id = asker.work, asker.user_id
    lingers = max(_TALK_AFTER_THE_END, table.options.pace)
    is_there = user_id in table.user_ids and work.now - (table.ended_at or work.now) < lingers
    if not table.venue.by_link or not is_there or asker.player.mutes_friends:
        return []
    friends = (work.tx.players.get(other) for other in table.user_ids if other != user_id)
    return [each for each in friends if each and each.reachable and not each.mutes_friends]
