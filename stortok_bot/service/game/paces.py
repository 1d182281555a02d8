"""Changing the time for a turn in a running game."""

from dataclasses import replace
from typing import Final

from stortok_bot.model.clock import DAY, MINUTE, Clock
from stortok_bot.model.events import ClockChanged, PaceChanged, PaceKept, PaceProposed
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.options import LIVE_PACE, SLOW_PACE
from stortok_bot.model.table import QUIET_HOURS_FROM_PACE, PaceVote, Table
from stortok_bot.service.game import clocks
from stortok_bot.service.unit_of_work import Work

_ALL_HERE_WITHIN: Final = 5 * MINUTE
_OFFER_DELAY: Final = 2  # seconds, so that the next turn rings first
# Whoever agreed to a live game longer ago may have put the phone down.
_LIVE_VOTE_LIFE: Final = 15 * MINUTE


def check_say(table: Table, seat: int) -> None:
    if table.venue.solo:
        raise Blocked(Obstacle.NO_CLOCK)
    if not _has_a_stake(table, seat):
        raise Blocked(Obstacle.YOU_ARE_OUT)


def is_proposed(table: Table, pace: int) -> bool:
    return table.pace_vote is not None and table.pace_vote.pace == pace


def vote(work: Work, table: Table, seat: int, pace: int) -> int:
    """Agree to `pace`, or propose it in place of any other. Returns how many more must agree."""
    check_say(table, seat)
    if is_new := not is_proposed(table, pace):
        table.pace_vote = _new_vote(work, pace)
    assert table.pace_vote is not None
    table.pace_vote.agreed = sorted({*table.pace_vote.agreed, seat})
    if (missing := _missing_votes(table)) and is_new:
        work.record(PaceProposed(table, seat, missing))
    settle(work, table)
    return len(missing)


def keep(work: Work, table: Table, seat: int) -> None:
    check_say(table, seat)
    if table.pace_vote and table.pace_vote.agreed:
        work.record(PaceKept(table, seat))
    table.pace_vote = None


def settle(work: Work, table: Table) -> None:
    """Call whenever a vote has come in, or a voter may have gone."""
    if table.pace_vote and table.on_turn and _voters(table) and not _missing_votes(table):
        table.speed_offered, table.offer_speed_at = True, None  # they know the way
        _change(work, table, table.pace_vote.pace, is_agreed=True)


def notice_all_here(work: Work, table: Table) -> None:
    """Call after a move by hand."""
    voters, since = _voters(table), max(work.now - _ALL_HERE_WITHIN, table.dealt.dealt_at)
    are_all_here = len(voters) > 1 and all(table.seats[seat].moved_at >= since for seat in voters)
    if are_all_here and table.slow and not table.speed_offered:
        table.speed_offered, table.offer_speed_at = True, work.now + _OFFER_DELAY


def offer_speed(work: Work, table: Table) -> None:
    table.offer_speed_at = None
    if table.slow and table.on_turn and table.pace_vote is None and table.paused_at is None:
        table.pace_vote = _new_vote(work, LIVE_PACE)
        work.record(PaceProposed(table, None, _voters(table)))


def slow_down_if_deserted(work: Work, table: Table) -> None:
    """A live game that everyone has stopped answering waits for them as a slow one."""
    if table.slow or table.on_turn is None:
        return
    holders = [seat for n, seat in enumerate(table.seats) if table.dealt.state.hands[n]]
    silent = [seat for seat in holders if seat.away and seat.timeouts and not seat.left]
    if silent and not any(seat.present for seat in holders):
        for seat in silent:
            seat.away, seat.timeouts = False, 0
        _change(work, table, SLOW_PACE, is_agreed=False)


def _new_vote(work: Work, pace: int) -> PaceVote:
    return PaceVote(pace, work.now + (_LIVE_VOTE_LIFE if pace < QUIET_HOURS_FROM_PACE else DAY))


def _has_a_stake(table: Table, seat: int) -> bool:
    return bool(table.dealt.state.hands[seat]) or table.number < table.options.games


def _voters(table: Table) -> tuple[int, ...]:
    return tuple(n for n, seat in enumerate(table.seats) if seat.present and _has_a_stake(table, n))


def _missing_votes(table: Table) -> tuple[int, ...]:
    agreed = table.pace_vote.agreed if table.pace_vote else []
    return tuple(seat for seat in _voters(table) if seat not in agreed)


def _change(work: Work, table: Table, pace: int, *, is_agreed: bool) -> None:
    """The turn that is under way starts afresh."""
    table.options, table.pace_vote = replace(table.options, pace=pace), None
    work.record(PaceChanged(table, is_agreed))
    if (turn := table.turn) and (player := work.player_at(table.on_turn)):
        turn.clock = Clock(pace, sleep=work.quiet_hours(table, player))
        clocks.refill(work, table)
        clocks.set_morning_call(work, table)
    work.record(ClockChanged(table))
