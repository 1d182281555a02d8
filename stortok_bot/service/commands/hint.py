"""/hint. It is the hard level's move, so it is found in a worker, after the transaction."""

from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.game.checks import check_on_turn
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.presenter.hints import hint_order
from stortok_bot.service.unit_of_work import Search
from stortok_bot.views import hint as views
from stortok_bot.views.hand import Prompt
from stortok_bot.views.refusals import OpenPrivate


def _check_hints(table: Table, seat: int) -> None:
    if table.day:
        raise Blocked(Obstacle.NO_HELP_TODAY)
    if not (table.options.hints or table.is_lesson):
        raise Declined(views.HINTS_OFF)


@command(
    "hint",
    "Suggest a move",
    Section.PLAY,
    MY_GAME.allowing(_check_hints).allowing(check_on_turn),
    Allowance.FREE_IN_GROUP,
    only_shows=True,
)
def hint(asked: Invocation, reply: Replier) -> None:
    game = asked.table
    if game.is_lesson:
        reply.whisper(ShowHand(Prompt.ASKED), game)  # the step says what to do
    elif asked.tap:
        reply.popup = views.HintToFind(game.view_on_turn())
    elif not asked.player.reachable:
        raise Declined(OpenPrivate())
    else:
        asked.work.orders.append(hint_order(Search(game.id, game.view_on_turn()), asked.user_id))
