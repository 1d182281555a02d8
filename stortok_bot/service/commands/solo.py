"""Games against computers in a private chat. They have no lobby and no clock."""

from dataclasses import replace
from typing import Final, Unpack

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.options import TableWish, wished_computers, wished_options
from stortok_bot.service.commands.base.registry import button
from stortok_bot.service.commands.base.scopes import ON_ITS_BUTTON
from stortok_bot.service.commands.base.whereabouts import tables_here
from stortok_bot.service.game import checks, dealing, endings, seating
from stortok_bot.service.outbox.group_messages import ShowBreak
from stortok_bot.service.presenter import leftovers
from stortok_bot.views import lobby as views
from stortok_bot.views import refusals
from stortok_bot.views.options import SOLO_HAS_NO_CLOCK
from stortok_bot.views.solo import Rivals

_CHOICES: Final = {
    f"{level} {players}": [level] * (players - 1)
    for level in Level
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
}


def new(asked: Invocation, reply: Replier, **wish: Unpack[TableWish]) -> None:
    options, rivals = wished_options(wish, Options()), wished_computers(wish, solo=True)
    is_chosen = "level" in wish and "players" in wish
    start(asked, reply, options, rivals, has_clock="pace" in wish, offers_choice=not is_chosen)


@button("practise", in_a_group=refusals.UNKNOWN_BUTTON)
def practise(asked: Invocation, reply: Replier) -> None:
    start(asked, reply, Options(), [Level.EASY] * 2, teach=True)


@button("level", ON_ITS_BUTTON, in_a_group=refusals.UNKNOWN_BUTTON)
@button("solo", ON_ITS_BUTTON, in_a_group=refusals.UNKNOWN_BUTTON)
def choose_rivals(asked: Invocation, reply: Replier) -> None:
    """Deals anew with the level and the number of players that were tapped."""
    if (rivals := _CHOICES.get(asked.intent.argument)) is None:
        raise Declined(refusals.UNKNOWN_BUTTON)
    for running in tables_here(asked):
        if not running.is_lesson and is_untouched(running, asked.user_id):
            if [seat.level for seat in running.seats if seat.level] == rivals:
                return
            leftovers.forget_message(asked.work, running, asked.user_id, asked.origin.message_id)
            endings.discard(asked.work, running)
    start(asked, reply, asked.table.options, rivals, offers_choice=asked.intent.verb == "solo")


def is_untouched(table: Table, user_id: int) -> bool:
    """Whether nothing is lost if another game takes this one's place."""
    return table.number == 1 and table.last_turn_of(checks.seat_at(table, user_id)) is None


def start(
    asked: Invocation,
    reply: Replier,
    options: Options,
    rivals: list[Level],
    *,
    teach: bool = False,
    has_clock: bool = False,
    offers_choice: bool = True,
) -> None:
    """`has_clock` says that the player asked for one."""
    for running in tables_here(asked):
        if not running.is_lesson:
            reply.send(ShowBreak() if running.phase is Phase.BREAK else views.SOLO_RUNNING, running)
            return
        endings.discard(asked.work, running)
    table = seating.open_table(asked.work, asked.venue, replace(options, hints=True), asked.player)
    seating.seat_computers(table, rivals)
    if has_clock:
        reply.send(SOLO_HAS_NO_CLOCK)
    if offers_choice:
        reply.send(Rivals(rivals[0], len(table.seats)), table, edit=asked.intent.verb == "solo")
    dealing.deal(asked.work, table, teach=teach)
