"""Erasing a player, while the games that they shared stay whole for the others."""

from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.snapshots import Say
from stortok_bot.service.errand import Errand
from stortok_bot.service.leaving import get_up
from stortok_bot.service.work import Work


def ask(errand: Errand) -> None:
    errand.write(Say(Notice.CONFIRM_FORGET, facts={"user": errand.user_id}))


def forget(errand: Errand) -> None:
    work, user_id, request = errand.work, errand.user_id, errand.request
    errand.check_asker()
    errand.reply(Kind.NOTICE, notice=Notice.FORGOTTEN, edit=request.message_id)
    for table_id in work.tx.seats.all_tables_of(user_id):
        if (post := work.tx.seats.post(table_id, user_id)) and post.turn is not None:
            work.post(user_id, Kind.DELETE, message=post.message_id)
        _erase_from(work, table_id, user_id)
        work.tx.seats.remove(table_id, user_id)
    work.tx.tables.delete_chat(user_id)
    work.tx.journal.erase_notes_of(user_id)
    work.tx.players.remove(user_id)


def _erase_from(work: Work, table_id: int, user_id: int) -> None:
    table = work.load(table_id)
    if table is None or table.solo or (number := table.seat_of(user_id)) is None:
        return
    seat = table.seats[number]
    if table.is_open and not seat.left:
        get_up(work, table, number)
    seat.name, seat.user_id = "", None
    work.save(table)
    if table.is_open:
        work.show_board(table)
    group = work.tx.groups.get(table.chat_id)
    if group is not None and group.fool_id == user_id:
        work.tx.groups.change(group, fool_id=None)
