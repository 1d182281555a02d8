"""What several commands do about a lobby or a seat."""

from engine.ai import Level
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.model.venue import Venue
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.game import seating
from stortok_bot.service.game.checks import seat_at
from stortok_bot.service.outbox.lobby_messages import ShowLobby
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.service.presenter.presenting import withdraw_lobby
from stortok_bot.views import lobby as views
from stortok_bot.views.clock import WELCOME_BACK
from stortok_bot.views.refusals import YOU_LEFT


def open_lobby(
    asked: Asker, reply: Replier, venue: Venue, options: Options, computers: list[Level]
) -> Table:
    player, group = asked.player, asked.group
    if group is not None:
        seating.check_may_open(asked.work, venue, player.id)
        reply.spend_group_messages(1)
    table = seating.open_table(asked.work, venue, options, player)
    seating.seat_computers(table, computers)
    if group is not None:
        is_told = player.language_chosen or (asked.origin.sender and asked.origin.sender.language)
        if is_told or player.language != DEFAULT_LANGUAGE:  # else it may be a mere fallback
            group.language = group.language or player.language
        reply.opens_private_chat = not player.reachable
    return table


def show_lobby_again(asked: Asker, reply: Replier, table: Table) -> None:
    """In private. A group's lobby can only be spoken of there."""
    if table.venue.by_link:
        withdraw_lobby(asked.work, table, asked.user_id)
    reply.send(ShowLobby() if table.venue.by_link else ShowNotice(views.SEATED_IN), table)


def accept_rematch(asked: Asker, reply: Replier, table: Table) -> None:
    """In private, where only a table by link shows its lobby."""
    seating.sit_down(asked.work, table, asked.player)
    if not table.venue.by_link:
        reply.answer(views.JOINED)


def take_seats_back(asked: Asker, reply: Replier, *tables: Table) -> None:
    for table in tables:
        seat = seat_at(table, asked.user_id)
        if table.seats[seat].left and asked.private and not table.venue.by_link:
            raise Declined(YOU_LEFT)  # they may have left the group as well
        seating.take_seat_back(asked.work, table, seat)
    reply.answer(WELCOME_BACK)
