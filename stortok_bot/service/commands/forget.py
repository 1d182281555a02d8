"""/forget: erasing a player, while the games that they shared stay whole for the others."""

from stortok_bot.model.events import Changed
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.registry import Invocation, Section, Where, button, command
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.game import seating
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import leftovers, questions
from stortok_bot.service.presenter.presenting import present
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import forget as views


@command("forget", "Erase my data", Section.ABOUT, listed=Where.PRIVATE)
def ask(asked: Invocation, reply: Replier) -> None:
    reply.confirm(views.ConfirmForget(asked.user_id))


@button("forget!", edits_question=True)
def forget(asked: Invocation, reply: Replier) -> None:
    work, user_id = asked.work, asked.user_id
    reply.send(views.FORGOTTEN, edit=True)
    for table_id in work.tx.tables.all_for(user_id):
        if (latest := work.tx.seats.latest_message(table_id, user_id)) and latest.turn is not None:
            post(work, user_id, Delete(latest.message_id))
        _erase_from(work, table_id, user_id)
        work.tx.seats.remove(table_id, user_id)
    present(work)
    questions.close(work, *work.tx.questions.put_to(user_id))
    work.tx.tables.delete_chat(user_id)
    work.tx.journal.erase_notes_of(user_id)
    work.tx.bystanders.remove(user_id)
    work.tx.players.remove(user_id)


def _erase_from(work: Work, table_id: int, user_id: int) -> None:
    table = work.load(table_id)
    if table is None or table.venue.solo or (number := table.seat_of(user_id)) is None:
        return
    seat = table.seats[number]
    if table.is_open and not seat.left:
        seating.get_up(work, table, number)
        present(work)  # while it is still known who sat there
    for each in filter(None, (table, work.load(table.rematch_id))):
        leftovers.forget_user(work, each, user_id)
    seat.name, seat.user_id, seat.first_offer = "", None, None
    seat.forget_plans()
    if table.game is not None:
        table.game.reviews.pop(number, None)
    if table.venue.by_link:
        _close_questions_about(work, table)
    if table.is_open:
        work.record(Changed(table))
    group = work.group_of(table)
    if group is not None and group.fool_id == user_id:
        group.fool_id = None


def _close_questions_about(work: Work, table: Table) -> None:
    """Asked in which game, a player may answer with the table's name, which is its opener's."""
    for user_id in table.user_ids:
        for question in work.tx.questions.in_chat(user_id):
            if any(each.name and each.intent.table_id == table.id for each in question.answers):
                questions.close(work, question)
