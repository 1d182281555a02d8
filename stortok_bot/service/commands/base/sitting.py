"""What several commands do about a lobby or a seat."""

from dataclasses import replace

from engine.ai import Level
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.board import Phase
from stortok_bot.model.options import LIVE_PACE, Options
from stortok_bot.model.start import Start
from stortok_bot.model.table import Table
from stortok_bot.model.venue import Venue
from stortok_bot.service.commands.base import timing
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.commands.base.options import TableWish, wished_options
from stortok_bot.service.commands.base.registry import Invocation
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.game import lobbies, places, seating
from stortok_bot.service.game.checks import seat_at
from stortok_bot.service.outbox.lobby_messages import ShowLobby
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.presenter.presenting import withdraw_lobby
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import lobby as views
from stortok_bot.views.clock import WELCOME_BACK
from stortok_bot.views.hand import Prompt
from stortok_bot.views.nights import ALREADY_SET
from stortok_bot.views.refusals import ALREADY_DEALT, YOU_LEFT


def open_lobby(
    asked: Invocation,
    reply: Replier,
    venue: Venue,
    usual: Options,
    computers: list[Level],
    wish: TableWish,
    rematch_of: Table | None = None,
) -> Table:
    work, player, group, start = asked.work, asked.player, asked.group, None
    if "start" in wish and not usual.is_live:
        usual = replace(usual, pace=LIVE_PACE)
    options = wished_options(wish, usual)
    seating.check_may_open(work, venue, player.id, ahead="start" in wish)
    if "start" in wish:
        start = timing.start_for(asked, reply, wish["start"])
        check_time_is_free(work, venue, start)
    if group is not None:
        reply.spend_group_messages(1)
        is_told = player.language_chosen or (asked.origin.sender and asked.origin.sender.language)
        if is_told or player.language != DEFAULT_LANGUAGE:  # else it may be a mere fallback
            group.language = group.language or player.language
        reply.opens_private_chat = not player.reachable
    if "players" in wish and not computers:
        reply.send(views.ANY_NUMBER)
    table = seating.new_table(work, venue, options, player, start)
    seating.seat_computers(table, computers)
    lobbies.announce(work, table, rematch_of)
    return table


def check_time_is_free(work: Work, venue: Venue, start: Start, but: Table | None = None) -> None:
    """Two friends who both set the same time mean the same game."""
    for other in places.lobbies_ahead(work, venue):
        if other is not but and other.start and other.start.at == start.at:
            raise Declined(ALREADY_SET, other)


def is_a_lobby(asker: Asker, table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Declined(views.MATCH_UNDER_WAY if table.phase is Phase.BREAK else ALREADY_DEALT)


def show_again(asked: Asker, reply: Replier, table: Table) -> None:
    """In private. A group's lobby can only be spoken of there."""
    if table.phase is Phase.PLAYING:
        reply.send(ShowHand(Prompt.ASKED), table)
    elif table.venue.by_link:
        withdraw_lobby(asked.work, table, asked.user_id)
        reply.send(ShowLobby(), table)
    else:
        reply.send(ShowNotice(views.SEATED_IN), table)


def accept_invitation(asked: Asker, reply: Replier, table: Table) -> None:
    """In private, where only a table by link shows its lobby."""
    seating.sit_down(asked.work, table, asked.player)
    if asked.is_far_from(table):
        reply.answer(views.JOINED)


def take_seats_back(asked: Asker, reply: Replier, *tables: Table) -> None:
    for table in tables:
        seat = seat_at(table, asked.user_id)
        if table.seats[seat].left and asked.is_far_from(table):
            raise Declined(YOU_LEFT)  # they may have left the group as well
        seating.take_seat_back(asked.work, table, seat)
    reply.answer(WELCOME_BACK)
