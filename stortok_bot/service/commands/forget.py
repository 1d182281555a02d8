"""/forget: erasing a player, while the games that they shared stay whole for the others."""

from stortok_bot.service import erasing
from stortok_bot.service.commands import daily
from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import Section, button, command
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import questions
from stortok_bot.service.presenter.presenting import present
from stortok_bot.views import forget as views


@command("forget", "Erase my data", Section.ABOUT)
def ask(asked: Invocation, reply: Replier) -> None:
    reply.confirm(views.ConfirmForget(asked.user_id))


@button("forget!", edits_question=True)
def forget(asked: Invocation, reply: Replier) -> None:
    work, tx, user_id = asked.work, asked.work.tx, asked.user_id
    pressing = {*tx.tables.open_for(user_id), *tx.cleanups.lobbies_that_may_name(user_id)}
    for table_id in pressing:
        if (latest := tx.seats.latest_message(table_id, user_id)) and latest.turn is not None:
            post(work, user_id, Delete(latest.message_id))
        tx.cleanups.add(table_id, 0, user_id)
    tx.cleanups.add_every_table_of(user_id, work.now)
    goes_on = erasing.clean_some(work, user_id, len(pressing) + erasing.TABLES_AT_ONCE)
    present(work)
    reply.send(views.BEING_FORGOTTEN if goes_on else views.FORGOTTEN, edit=True)
    questions.close(work, *tx.questions.put_to(user_id))
    tx.journal.erase_notes_of(user_id)
    tx.outbox.erase_set_aside(user_id)
    tx.bystanders.remove(user_id)
    daily.erase(work, user_id)
    tx.players.remove(user_id)
