"""Chats that the bot loses and regains. No clock runs while a group cannot be written to."""

from typing import Final

from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.clock import HOUR
from stortok_bot.model.events import (
    Absence,
    Changed,
    GroupLost,
    GroupRegained,
    Occasion,
    PlayerFound,
    PlayerLost,
    Relocated,
)
from stortok_bot.model.people import Group, Player
from stortok_bot.model.table import SILENCED_LIFE, Table
from stortok_bot.model.venue import GroupTopic, is_group
from stortok_bot.service.game import clocks, endings, moving, places, seating, turns
from stortok_bot.service.game.checks import seat_at
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store import tallying

_FIRST_PROBE: Final = 15
_SLOWEST_PROBE: Final = HOUR


def lose_chat(work: Work, chat_id: int) -> None:
    if is_group(chat_id):
        for table in work.load_all(work.tx.tables.unsettled_in(chat_id)):
            silence(work, table)
    elif (player := work.tx.players.get(chat_id)) and player.reachable is not False:
        player.reachable = False
        for table in work.tables_of(player.id):
            if table.venue.by_link:
                _go_on_without(work, table, player)
            elif table.turn and table.waits_for(player.id):
                work.record(PlayerLost(table, seat_at(table, player.id)))


def _go_on_without(work: Work, table: Table, player: Player) -> None:
    """At a table by link there is no other way to reach them, so nobody is made to wait."""
    number = seat_at(table, player.id)
    if table.phase is Phase.LOBBY:
        seating.get_up(work, table, number)
    elif table.phase is Phase.PLAYING and table.seats[number].present:
        moving.go_away(work, table, number, Absence.UNREACHABLE)


def player_found(work: Work, player: Player) -> None:
    """The private chat is open."""
    if player.reachable:
        return
    missed, player.reachable = player.reachable is False, True
    for table in work.tables_of(player.id) if missed else ():
        if table.phase is Phase.PLAYING and table.seats_actively(player.id):
            work.record(PlayerFound(table, seat_at(table, player.id)))


def silence(work: Work, table: Table) -> None:
    if table.silenced_at is None and table.ending is not Ending.GROUP_SILENT:
        table.silenced_at, table.probe_at = work.now, work.now + _FIRST_PROBE
        clocks.run_or_hold(work, table)
        work.record(GroupLost(table))


def probe(work: Work, table: Table) -> None:
    """Try the group again: not every change of the bot's rights is announced to it."""
    assert table.silenced_at is not None
    silent_for = work.now - table.silenced_at
    if silent_for < SILENCED_LIFE:
        pause = min(max(_FIRST_PROBE, silent_for / 2), _SLOWEST_PROBE)
        table.probe_at = min(work.now + pause, table.silenced_at + SILENCED_LIFE)
        work.record(Changed(table))
    elif table.is_open:
        endings.abandon(work, table, Ending.GROUP_SILENT)
    else:
        table.silenced_at = table.probe_at = None


def regain(work: Work, table: Table) -> None:
    """A new board has been posted, so the group can be written to."""
    table.silenced_at = table.probe_at = None
    clocks.run_or_hold(work, table)
    work.record(GroupRegained(table))
    if table.paused_at is None:
        turns.call_again(work, table, Occasion.RESUMED)


def leave_all_topics(work: Work, chat_id: int) -> None:
    """The group is no forum. If it was, its topics' messages now stand in one stream."""
    for table in work.load_all(work.tx.tables.unsettled_in(chat_id)):
        if table.venue.thread_id:
            leave_topic(work, table, keeps_messages=True)


def leave_topic(work: Work, table: Table, *, keeps_messages: bool = False) -> None:
    """The topic is gone. The game goes on in the group's general topic, once that has room."""
    general = GroupTopic(table.venue.chat_id)
    others = places.tables_at(work, general)
    if not table.is_open or places.fits_beside(table, others):
        table.venue, table.slot = general, places.free_slot(others)
        work.record(Relocated(table, keeps_messages))
        places.number_tables(work, general)


def move_group(work: Work, old_id: int, new_id: int) -> None:
    """A group became a supergroup. Its games, settings and history go with it."""
    groups, tables = work.tx.groups, work.tx.tables
    old = groups.get(old_id) or groups.add(Group(id=old_id))
    if old.moved_to is not None:
        return
    new = groups.get(new_id) or groups.add(Group(id=new_id, title=old.title))
    new.language, new.fool_id = old.language or new.language, old.fool_id
    new.zone, new.pace, new.house_rules = old.zone, old.pace, old.house_rules
    work.tx.questions.remove(*work.tx.questions.in_chat(old_id))
    old.moved_to, old.fool_id = new_id, None
    moving = tables.unsettled_in(old_id)
    if tables.open_in(GroupTopic(old_id)):
        for newcomer in places.tables_at(work, GroupTopic(new_id)):
            endings.abandon(work, newcomer, Ending.CANCELLED)
    work.tx.bystanders.move_chat(old_id, new_id)
    work.tx.daily_lists.move_chat(old_id, new_id)
    tallying.move_group(work.tx, old_id, new_id)
    tables.move_chat(old_id, new_id)
    for table in work.load_all(moving):
        work.record(Relocated(table, keeps_messages=False))
