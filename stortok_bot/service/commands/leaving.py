"""/leave and /resign."""

from typing import Final

from stortok_bot.model.board import Phase
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME, MY_TABLE
from stortok_bot.service.game import endings, seating, votes
from stortok_bot.service.game.checks import check_has_cards
from stortok_bot.views import leaving as views
from stortok_bot.views import refusals
from stortok_bot.views.daily import IT_WAITS
from stortok_bot.views.understanding import NEVER_MIND

_MY_GAME_WITH_CARDS: Final = MY_GAME.allowing(check_has_cards)


def confirm(asked: Invocation, reply: Replier, question: type[views.Confirmation]) -> None:
    """Ask before something final."""
    sender, table = asked.origin.sender, asked.table
    name = sender.name if sender and not asked.private else ""
    is_onlooker = asked.sender_id not in table.user_ids
    reply.confirm(question(asked.sender_id or 0, name, is_onlooker), table)


@button("dismiss", None, Allowance.FREE_IN_GROUP, asks_rights=True)
def dismiss(asked: Invocation, reply: Replier) -> None:
    """The question vanishes, which would leave a typed no looking unheard."""
    if not asked.tap:
        reply.answer(NEVER_MIND)


@command(
    "leave", "Get up; in a game, a stand-in plays on", Section.END, MY_TABLE, Allowance.BOARD_EDIT
)
def ask_to_leave(asked: Invocation, reply: Replier) -> None:
    table, seat = asked.table, asked.table.seat_of(asked.user_id)
    from_lobby = asked.tap and asked.group and asked.origin.message_id == asked.screens.board_id
    if from_lobby and table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)  # a lobby's button, tapped just after the deal
    if seat is None or table.seats[seat].left:
        raise Declined(
            refusals.NOT_SEATED if seat is None else views.how_to_return(table.venue), table
        )
    if table.day is not None:
        raise Declined(IT_WAITS)
    if table.phase is Phase.LOBBY:
        seating.get_up(asked.work, table, seat)
        if asked.tap or asked.private:
            reply.answer(views.GOT_UP, table)
    elif table.phase is Phase.BREAK:
        confirm(asked, reply, views.ConfirmStop)
    else:
        confirm(asked, reply, _what_leaving_means(asked, seat))


def _what_leaving_means(asked: Invocation, seat: int) -> type[views.Confirmation]:
    table = asked.table
    if table.venue.solo:
        return views.ConfirmCancel
    others = [each for each in table.seats if each.present and each is not table.seats[seat]]
    if others and votes.is_open(asked.work, table) and all(each.wants_cancel for each in others):
        return views.ConfirmLeaveAndCancel
    return views.ConfirmLeave if table.dealt.state.hands[seat] else views.ConfirmLeaveWhenOut


@button("leave!", MY_GAME, Allowance.FREE_IN_GROUP)
def leave(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    seating.get_up(asked.work, table, asked.seat)
    if not asked.private:
        reply.popup = views.LEFT if table.is_open else None
        reply.group_messages += 1
    elif table.is_open:
        reply.send(views.how_to_return(table.venue), table)


@command("resign", "End the game as its loser", Section.END, _MY_GAME_WITH_CARDS)
def ask_to_resign(asked: Invocation, reply: Replier) -> None:
    confirm(asked, reply, views.ConfirmResign)


@button("resign!", _MY_GAME_WITH_CARDS, Allowance.FREE_IN_GROUP)
def resign(asked: Invocation, reply: Replier) -> None:
    endings.resign(asked.work, asked.table, asked.seat)
