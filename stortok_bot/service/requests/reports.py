"""What the bot does about Telegram's own news."""

from stortok_bot.model.events import Changed
from stortok_bot.model.people import Group
from stortok_bot.model.requests import GroupMoved, News, Report
from stortok_bot.model.venue import GroupTopic, is_group
from stortok_bot.service.commands.base.asker import language_of
from stortok_bot.service.game import lobbies, lost_chats, places, seating
from stortok_bot.service.outbox.parcels import Reply
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.start import HELLO


def note(work: Work, report: Report, group: Group | None) -> None:
    origin = report.origin
    chat_id = group.id if group else origin.chat_id
    match report.news:
        case News.BOT_ADDED:
            post(work, chat_id, HELLO, reply=Reply(language_of(work, origin, group)))
            _chat_opened(work, chat_id)
        case News.CHAT_OPENED:
            _chat_opened(work, chat_id)
        case News.CHAT_CLOSED:
            lost_chats.lose_chat(work, chat_id)
        case News.TOPIC_CLOSED:
            for table in places.tables_at(work, GroupTopic(chat_id, origin.thread_id)):
                lost_chats.silence(work, table)
        case News.MEMBER_LEFT if origin.sender:
            _member_left(work, chat_id, origin.sender.id)
        case GroupMoved(old_id, new_id):
            lost_chats.move_group(work, old_id, new_id)


def _chat_opened(work: Work, chat_id: int) -> None:
    if is_group(chat_id):
        for table in work.load_all(work.tx.tables.unsettled_in(chat_id)):
            if table.silenced_at is not None:
                work.record(Changed(table))
    elif player := work.tx.players.get(chat_id):
        lost_chats.player_found(work, player)


def _member_left(work: Work, chat_id: int, user_id: int) -> None:
    if work.tx.players.get(user_id) is None:
        return
    work.tx.bystanders.remove(user_id, chat_id)
    for table in work.load_all(work.tx.tables.all_for(user_id, chat_id)):
        if (number := table.seat_of(user_id)) is None:
            continue
        table.seats[number].left_group = True
        if table.is_open and not table.seats[number].left:
            seating.get_up(work, table, number)
    for table in work.load_all(work.tx.tables.unsettled_in(chat_id)):
        lobbies.withdraw_invitation(work, table, user_id)
