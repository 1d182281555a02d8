"""The next game: /rematch, and a bystander's wish to be told of it."""

from typing import Final, Unpack

from engine.ai import Level
from stortok_bot.model.board import Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands import lobby, solo
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier, sitting
from stortok_bot.service.commands.base.options import TableWish, wished_computers, wished_options
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import finished, or_else
from stortok_bot.service.commands.base.whereabouts import my_last_game, tables_here
from stortok_bot.service.game import places, rematches, seating
from stortok_bot.service.outbox.lobby_messages import Invite
from stortok_bot.views import invitations as views
from stortok_bot.views import refusals
from stortok_bot.views.lobby import GAME_RUNNING, LOBBY_OPEN
from stortok_bot.views.timing import SOLO_HAS_NO_START

_OF_SEATS: Final = {"level", "players", "computers"}


def _is_over(asker: Asker, table: Table) -> None:
    if table.is_open or (table.game is None and table.number == 1):
        raise Declined(views.NO_REMATCH)
    if (goes_on := rematches.last_of_match(asker.work, table)).is_open:
        raise Declined(views.MATCH_GOES_ON, goes_on)


@command(
    "rematch",
    "Play again with the same people",
    Section.START,
    or_else(views.NO_REMATCH, my_last_game, finished).that(_is_over),
    Allowance.SEATING,
    example="10m",
)
def rematch(asked: Invocation, reply: Replier, **wish: Unpack[TableWish]) -> None:
    earlier = rematches.last_of_match(asked.work, asked.table)
    computers, from_afar = _computers(earlier, wish), asked.is_far_from(earlier)
    if earlier.venue.solo:
        if "start" in wish or "friends" in wish:
            raise Declined(SOLO_HAS_NO_START)
        options = wished_options(wish, earlier.options)
        solo.start(asked, reply, options, computers, has_clock="pace" in wish)
    elif from_afar and not _is_in_its_group(asked, earlier):
        reply.send(views.RematchInGroup(), earlier)
    elif "start" not in wish and (later := _already_open(asked, earlier)):
        _join(asked, reply, earlier, later, wish)
    elif from_afar and not rematches.may_invite(earlier):
        reply.send(views.RematchInGroup(), earlier)  # where the throttle guards the group
    else:
        venue = earlier.venue if asked.private else asked.venue
        table = sitting.open_lobby(asked, reply, venue, earlier.options, computers, wish, earlier)
        if from_afar and table.phase is Phase.LOBBY:
            reply.answer(views.REMATCH_OPEN)


@button("watch", None, Allowance.FREE_IN_GROUP)
def tell_me_of_the_next_game(asked: Invocation, reply: Replier) -> None:
    if asked.group is None:
        raise Declined(refusals.GROUP_ONLY)
    tables = tables_here(asked)
    if any(asked.user_id in table.user_ids for table in tables):
        raise Declined(GAME_RUNNING)
    found = places.lobby_among(tables)
    if found and found.user_ids and places.has_a_seat(asked.work, found):
        raise Declined(LOBBY_OPEN)
    asked.work.tx.bystanders.add(asked.venue, asked.player.id)
    reply.answer(views.WILL_TELL)


def _computers(earlier: Table, wish: TableWish) -> list[Level]:
    same = [seat.level for seat in sorted(earlier.seats, key=lambda s: s.joined) if seat.level]
    if wish.keys().isdisjoint(_OF_SEATS):
        return same
    humans, level = len(earlier.seats) - len(same), same[0] if same else Level.NORMAL
    count = wish.get("computers", max(1, len(same)))
    players = wish.get("players", humans + count)
    return wished_computers({"level": wish.get("level", level), "players": players})[humans - 1 :]


def _is_in_its_group(asked: Invocation, earlier: Table) -> bool:
    """As far as the bot has heard. Whoever left the game must show up there to be believed."""
    return any(
        seat.user_id == asked.user_id and not (seat.left or seat.left_group)
        for seat in earlier.seats
    )


def _already_open(asked: Invocation, earlier: Table) -> Table | None:
    """The rematch, or else the lobby that stands where it would. One for later is neither."""
    later = asked.work.load(earlier.rematch_id)
    if later and later.is_open and later.start is None and asked.private:
        return later
    return seating.lobby_in_the_way(asked.work, earlier.venue if asked.private else asked.venue)


def _join(asked: Invocation, reply: Replier, earlier: Table, later: Table, wish: TableWish) -> None:
    """Two friends who both ask mean the same game."""
    is_seated = asked.user_id in later.user_ids
    differs = wished_options(wish, later.options) != later.options or wish.keys() & _OF_SEATS
    is_meant = (later.id == earlier.rematch_id or is_seated) and not differs
    if not asked.private:
        if not is_meant:
            raise Declined(LOBBY_OPEN, later)
        lobby.join_table(asked, reply, later)
    elif later.phase is not Phase.LOBBY:
        raise Declined(views.REMATCH_BEGUN)
    elif asked.user_id in later.barred or (later.venue.by_link and later.rematch_of is None):
        raise Declined(views.BY_ITS_LINK_ONLY if later.venue.by_link else views.RematchInGroup())
    elif not is_meant:
        reply.send(views.OTHER_LOBBY)
        if not is_seated:
            reply.send(Invite(asked.user_id), later)
    elif is_seated:
        sitting.show_again(asked, reply, later)
    else:
        sitting.accept_invitation(asked, reply, later)
