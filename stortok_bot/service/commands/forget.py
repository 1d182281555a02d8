"""/forget: erasing a player, while the games that they shared stay whole for the others."""

from stortok_bot.model.questions import SECONDS_OPEN, Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.registry import Section, Where, button, command
from stortok_bot.service.game import seating
from stortok_bot.service.outbox import leftovers
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.posting import post, show_board
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import forget as views
from stortok_bot.views.understanding import QUESTION_OVER


@command("forget", "Erase my data", Section.ABOUT, listed=Where.PRIVATE)
def ask(ctx: Context) -> None:
    ctx.reply(views.ConfirmForget(ctx.user_id))


@button("forget!")
def forget(ctx: Context) -> None:
    work, user_id = ctx.work, ctx.user_id
    ctx.check_asker()
    if _has_lapsed(ctx):
        ctx.reply(QUESTION_OVER, edit=True)
        return
    ctx.reply(views.FORGOTTEN, edit=True)
    for table_id in work.tx.tables.all_for(user_id):
        if (latest := work.tx.seats.latest_message(table_id, user_id)) and latest.turn is not None:
            post(work, user_id, Delete(latest.message_id))
        _erase_from(work, table_id, user_id)
        work.tx.seats.remove(table_id, user_id)
    work.tx.tables.delete_chat(user_id)
    work.tx.journal.erase_notes_of(user_id)
    work.tx.bystanders.remove(user_id)
    work.tx.players.remove(user_id)


def _has_lapsed(ctx: Context) -> bool:
    """No table keeps this question, so its age is that of its message."""
    if ctx.tap is None or ctx.answers_question:
        return False
    return ctx.work.now - ctx.tap.message_sent_at >= SECONDS_OPEN[Subject.CONFIRMATION]


def _erase_from(work: Work, table_id: int, user_id: int) -> None:
    table = work.load(table_id)
    if table is None or table.venue.solo or (number := table.seat_of(user_id)) is None:
        return
    for each in filter(None, (table, work.load(table.rematch_id))):
        leftovers.forget_user(work, each, user_id)
    seat = table.seats[number]
    if table.is_open and not seat.left:
        seating.get_up(work, table, number)
    seat.name, seat.user_id, seat.refusal, seat.first_offer = "", None, None, None
    seat.forget_plans()
    if table.game is not None:
        table.game.reviews.pop(number, None)
    if table.venue.by_link:
        _drop_questions_about(work, table)
    if table.is_open:
        show_board(work, table)
    group = work.group_of(table)
    if group is not None and group.fool_id == user_id:
        group.fool_id = None


def _drop_questions_about(work: Work, table: Table) -> None:
    """Asked in which game, a player may answer with the table's name, which is its opener's."""
    for player in filter(None, map(work.player_at, table.seats)):
        answers = question.answers if (question := player.open_question) else ()
        if any(answer.name and answer.intent.table_id == table.id for answer in answers):
            player.set_question(None)
