"""/review, and trying a move of it again."""

from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import ON_ITS_BUTTON, or_else
from stortok_bot.service.commands.base.whereabouts import loaded, my_last_finished, replied_table
from stortok_bot.service.commands.daily import check_not_secret
from stortok_bot.service.game import retrying, reviews
from stortok_bot.views import refusals
from stortok_bot.views import review as views


def _my_last_anywhere(asker: Asker) -> list[Table]:
    return loaded(asker, asker.work.tx.seats.last_finished_of(asker.user_id))


@command(
    "review",
    "See where my last game was lost",
    Section.LOOK_BACK,
    or_else(views.NOT_YET, replied_table, my_last_finished, _my_last_anywhere),
    Allowance.FREE_IN_GROUP,
    only_shows=True,
)
def review(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    if not table.has_result:
        raise Declined(views.NOT_YET)
    if table.last_turn_of(asked.seat) is None:
        raise Declined(views.NO_MOVES)
    if not asked.player.reachable:
        reply.whisper(views.UNDER_WAY)  # which asks them to open the private chat
        return
    reviews.ask(asked.work, table, asked.seat)
    if asked.tap:
        reply.popup = views.UNDER_WAY if asked.seat not in table.dealt.reviews else None
    else:
        reply.point_to_private()


@button("retry", ON_ITS_BUTTON, in_a_group=refusals.UNKNOWN_BUTTON)
def retry(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    found = table.dealt.reviews.get(asked.seat) if table.game else None
    numbers = {str(mistake.number): mistake.number for mistake in found.worst} if found else {}
    if asked.intent.argument not in numbers:
        raise Declined(refusals.UNKNOWN_BUTTON)
    check_not_secret(asked, table)
    retrying.begin(asked.work, table, asked.player, numbers[asked.intent.argument] - 1)
