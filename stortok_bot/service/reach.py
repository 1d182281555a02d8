"""Chats that the bot loses and regains. No clock runs while a group cannot be written to."""

from typing import Final

from stortok_bot.model.clock import HOUR
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.people import Group, Player
from stortok_bot.model.snapshots import Prompt
from stortok_bot.model.table import SILENCED_LIFE, Table
from stortok_bot.model.terms import Ending, Phase
from stortok_bot.service import endings, turns
from stortok_bot.service.errand import Errand
from stortok_bot.service.finding import table_here
from stortok_bot.service.work import Work

_FIRST_PROBE: Final = 15
_SLOWEST_PROBE: Final = HOUR


def bot_added(errand: Errand) -> None:
    errand.work.post(errand.chat_id, Kind.NOTICE, notice=Notice.HELLO, asked_in=errand.language)
    chat_opened(errand)


def chat_closed(errand: Errand) -> None:
    lose_chat(errand.work, errand.chat_id)


def chat_opened(errand: Errand) -> None:
    work = errand.work
    if not errand.request.private:
        for table in work.load_all(work.tx.tables.unsettled_in(errand.chat_id)):
            if table.silenced_at is not None:
                work.show_board(table)
    elif player := work.tx.players.get(errand.chat_id):
        player_found(work, player)


def topic_closed(errand: Errand) -> None:
    if table := table_here(errand):
        silence(errand.work, table)


def group_moved(errand: Errand) -> None:
    old_id, new_id = map(int, errand.intent.argument.split())
    move_group(errand.work, old_id, new_id)


def lose_chat(work: Work, chat_id: int) -> None:
    if chat_id < 0:
        for table in work.load_all(work.tx.tables.unsettled_in(chat_id)):
            silence(work, table)
    elif (player := work.tx.players.get(chat_id)) and player.reachable is not False:
        work.tx.players.change(player, reachable=False)
        for table in work.tables_of(player.id):
            if table.turn and table.waits_for(player.id):
                turns.mention(work, table)


def player_found(work: Work, player: Player) -> None:
    """The private chat is open. Send the hands that it has missed."""
    missed = player.reachable is False
    work.tx.players.change(player, reachable=True)
    for table in work.tables_of(player.id) if missed else ():
        if table.phase is Phase.PLAYING and table.seats_actively(player.id):
            work.post(player.id, Kind.HAND, table, prompt=Prompt.ASKED)


def silence(work: Work, table: Table) -> None:
    if table.silenced_at is None and table.ending is not Ending.GROUP_SILENT:
        table.silenced_at, table.probe_at = work.now, work.now + _FIRST_PROBE
        turns.run_or_hold_clock(work, table)
        work.post_to(table.on_turn, Kind.REFRESH, table)
    work.save(table)


def probe(work: Work, table: Table) -> None:
    """Try the group again: not every change of the bot's rights is announced to it."""
    assert table.silenced_at is not None
    silent_for = work.now - table.silenced_at
    if silent_for < SILENCED_LIFE:
        pause = min(max(_FIRST_PROBE, silent_for / 2), _SLOWEST_PROBE)
        table.probe_at = min(work.now + pause, table.silenced_at + SILENCED_LIFE)
        work.show_board(table)
        work.save(table)
    elif table.is_open:
        endings.abandon(work, table, Ending.GROUP_SILENT)
    else:
        table.silenced_at = table.probe_at = None
        work.save(table)


def regain(work: Work, table: Table) -> None:
    """A new board has been posted, so the group can be written to."""
    table.silenced_at = table.probe_at = None
    turns.run_or_hold_clock(work, table)
    if table.ending_owed:
        table.ending_owed = False
        work.post(table.chat_id, Kind.ENDING, table)
    if table.paused_at is None:
        turns.call_again(work, table, Prompt.RESUMED)
    if table.is_open:
        work.show_board(table)
    work.save(table)


def leave_topic(work: Work, table: Table) -> None:
    """The topic is deleted. The game goes on in the group's general topic, once that is free."""
    if table.is_open and work.tx.tables.open_in(table.chat_id, 0) is not None:
        return
    table.thread_id = 0
    work.tx.tables.save(table, moved=True)
    work.tx.tables.set_board(table, None)
    work.show_board(table)


def move_group(work: Work, old_id: int, new_id: int) -> None:
    """A group became a supergroup. Its games, settings and history go with it."""
    groups, tables = work.tx.groups, work.tx.tables
    old = groups.get(old_id) or groups.add(Group(old_id, ""))
    if old.moved_to is not None:
        return
    new = groups.get(new_id) or groups.add(Group(new_id, old.title))
    groups.change(new, language=old.language or new.language, fool_id=old.fool_id)
    groups.change(old, moved_to=new_id, fool_id=None)
    moving = tables.unsettled_in(old_id)
    if tables.open_in(old_id, 0) and (newcomer := work.load(tables.open_in(new_id, 0))):
        endings.abandon(work, newcomer, Ending.CANCELLED)
    tables.move_chat(old_id, new_id)
    for table in work.load_all(moving):
        tables.set_board(table, None)
        work.show_board(table)
