"""A rematch invites the players of a game, and after a short wait deals with those who came."""

from typing import Final

from engine.rules import MIN_PLAYERS
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.clock import HOUR, MINUTE, after_awake
from stortok_bot.model.events import Changed, Invited, Notified
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.start import OUTAGE_FROM
from stortok_bot.model.table import Table
from stortok_bot.service.game import dealing, endings, places
from stortok_bot.service.unit_of_work import Work

_MOST_INVITATIONS: Final = 3  # after one game, so that opening and closing lobbies pesters nobody
_SHORTEST_WAIT: Final = 3 * MINUTE
_LONGEST_WAIT: Final = HOUR


def last_of_match(work: Work, table: Table) -> Table:
    """Any game of a match has the same rematch, which this one knows of."""
    while later := work.load(table.next_id):
        table = later
    return table


def may_invite(earlier: Table) -> bool:
    return earlier.rematches < _MOST_INVITATIONS


def awaited_ids(work: Work, table: Table) -> tuple[int, ...]:
    return tuple(seat.user_id for seat in work.awaited_at(table) if seat.user_id)


def invite(work: Work, table: Table, earlier: Table) -> None:
    """It waits for nobody who is not invited."""
    table.rematch_of, earlier.rematch_id = earlier.id, table.id
    players = awaited_ids(work, table)
    invited = players if table.start else places.without_a_table(work, table.venue, players)
    invited = invited if may_invite(earlier) else ()
    table.declined = [user_id for user_id in players if user_id not in invited]
    if invited:
        earlier.rematches += 1
        if table.start is None:
            _start_waiting(work, table)
        work.record(Invited(table, invited))
    elif not players and len(table.seats) >= MIN_PLAYERS:
        go_on(work, table)


def decline(work: Work, table: Table, user_id: int) -> None:
    """They can still change their mind, until the deal."""
    earlier = work.load(table.rematch_of) if table.phase is Phase.LOBBY else None
    if earlier and user_id in earlier.user_ids and user_id not in table.declined:
        table.declined.append(user_id)
        work.record(Changed(table))
        go_on(work, table)


def go_on(work: Work, table: Table) -> None:
    """Call when someone has come, or will not."""
    if table.phase is not Phase.LOBBY or table.rematch_of is None or table.start:
        return
    if not work.awaited_at(table):
        _deal_or_close(work, table)
    elif table.gives_up_at is None and len(table.seats) >= MIN_PLAYERS:
        _start_waiting(work, table)


def stop_waiting(work: Work, table: Table) -> None:
    assert table.gives_up_at is not None
    if work.now - table.gives_up_at >= OUTAGE_FROM:
        _start_waiting(work, table)
        work.record(Changed(table))
    elif table.slow and len(table.seats) < MIN_PLAYERS:
        table.gives_up_at = None  # its players look in only a few times a day
        work.record(Changed(table))
    else:
        _deal_or_close(work, table)


def _start_waiting(work: Work, table: Table) -> None:
    """A slow game does not count the time for which an invited player sleeps."""
    wait = min(max(table.options.pace, _SHORTEST_WAIT), _LONGEST_WAIT)
    players = filter(None, map(work.player_at, work.awaited_at(table)))
    ends = (after_awake(work.now, wait, work.quiet_hours(table, each)) for each in players)
    table.gives_up_at = max(ends, default=work.now + wait)


def _deal_or_close(work: Work, table: Table) -> None:
    if len(table.seats) >= MIN_PLAYERS:
        dealing.deal(work, table)
    else:
        endings.abandon(work, table, Ending.CANCELLED)
        work.record(Notified(table, LobbyNews.NOBODY_CAME, tuple(table.user_ids)))
