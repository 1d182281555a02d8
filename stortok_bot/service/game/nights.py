"""A game for a set time: it reminds its players, deals itself, and may come back every week."""

from dataclasses import replace

from engine.rules import MIN_PLAYERS
from stortok_bot.model.board import Ending
from stortok_bot.model.events import Changed, Invited, NextWeekOpened, Notified, StartCame
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.start import FORGOTTEN_AFTER, MOST_EMPTY_WEEKS, OUTAGE_FROM, Start, Weekly
from stortok_bot.model.table import Table
from stortok_bot.service.game import dealing, endings, lobbies, places, rematches, seating
from stortok_bot.service.unit_of_work import Work


def move(work: Work, table: Table, start: Start, user_id: int) -> None:
    """Set a lobby's time, or another. Unless `start` is weekly, later weeks stay as they are."""
    if (earlier := table.start) is None:
        places.check_room_ahead(work, table.venue)
        table.badge = table.badge if table.venue.by_link else ""
    elif earlier.weekly and start.weekly:
        start = replace(start, weekly=replace(start.weekly, regulars=earlier.weekly.regulars))
    elif earlier.weekly:
        start = replace(start, weekly=earlier.weekly)
    if earlier and earlier.at == start.at:
        start = replace(earlier, weekly=start.weekly)
    else:
        others = tuple(other for other in table.user_ids if other != user_id)
        work.record(Notified(table, LobbyNews.MOVED, others, start.at))
    table.start, table.gives_up_at = start, None
    lobbies.changed(work, table)
    places.number_tables(work, table.venue)


def repeat(work: Work, table: Table, weekly: Weekly | None) -> None:
    assert table.start is not None
    table.start = replace(table.start, weekly=weekly)
    lobbies.changed(work, table)


def visit(work: Work, table: Table) -> None:
    """Its `lobby_due_at` has come."""
    if (start := table.start) is None:
        rematches.stop_waiting(work, table)
    elif work.now < start.at:
        _remind(work, table, start)
    elif len(table.seats) < MIN_PLAYERS or not table.user_ids:
        _close(work, table, start)
    elif work.now - start.at >= OUTAGE_FROM:
        _ask_whether_to_deal(work, table, start)
    else:
        deal(work, table)


def deal(work: Work, table: Table) -> None:
    """At its time, or whenever a player says so."""
    dealing.check_enough(table)
    if table.start and table.start.weekly:
        _open_next_week(work, table, table.start.weekly, empty_weeks=0)
    work.record(StartCame(table))
    dealing.deal(work, table)


def _remind(work: Work, table: Table, start: Start) -> None:
    table.start = replace(start, reminded=True)
    early = (seat for seat in table.seats if start.at - seat.sat_at > FORGOTTEN_AFTER)
    user_ids = tuple(seat.user_id for seat in early if seat.user_id)
    work.record(Notified(table, LobbyNews.SOON, user_ids, start.at))


def _close(work: Work, table: Table, start: Start) -> None:
    # Nobody could sit down while the bot was away, so that week does not count.
    was_open = work.now - start.at < OUTAGE_FROM
    empty_weeks = start.weekly.empty_weeks + was_open if start.weekly else 0
    news = LobbyNews.LAST_WEEK if empty_weeks >= MOST_EMPTY_WEEKS else LobbyNews.TOO_FEW
    work.record(Notified(table, news, tuple(table.user_ids), start.at))
    if start.weekly and news is LobbyNews.TOO_FEW:
        _open_next_week(work, table, start.weekly, empty_weeks)
    endings.abandon(work, table, Ending.CANCELLED)


def _ask_whether_to_deal(work: Work, table: Table, start: Start) -> None:
    """From now on it closes as any lobby does that nobody deals."""
    table.start = Start(start.at, reminded=True, missed=True)
    table.touched_at = table.excused_until = work.now
    work.record(Changed(table))
    if start.weekly:
        _open_next_week(work, table, start.weekly, empty_weeks=0)
    work.record(Notified(table, LobbyNews.MISSED, tuple(table.user_ids), start.at))


def _open_next_week(work: Work, table: Table, weekly: Weekly, empty_weeks: int) -> None:
    """Only the host is seated, since only they have said that they come every week."""
    host = work.tx.players.get(weekly.host_id)
    if host is None or (table.venue.by_link and host.reachable is False):
        return
    at, regulars = weekly.next_after(work.now), _regulars(table, weekly)
    weekly = replace(weekly, usual_at=at, empty_weeks=empty_weeks, regulars=regulars)
    later = seating.new_table(work, table.venue, table.options, host, Start(at, weekly))
    work.record(NextWeekOpened(later))
    work.record(Invited(later, tuple(regulars)))


def _regulars(table: Table, weekly: Weekly) -> dict[int, int]:
    """A group sees the next lobby. By link, someone is invited until they stay away twice."""
    if not table.venue.by_link:
        return {}
    absences = {user_id: weeks + 1 for user_id, weeks in weekly.regulars.items()}
    return {
        user_id: weeks
        for user_id, weeks in (absences | dict.fromkeys(table.user_ids, 0)).items()
        if weeks < MOST_EMPTY_WEEKS and user_id not in (weekly.host_id, *table.barred)
    }
