"""Calling the player on turn and, late in the turn, handing their seat to the stand-in.

Nothing here depends on whether a plan is about to move.
"""

from stortok_bot.model.clock import waking_time
from stortok_bot.model.events import Absence, Occasion, StandInProposed
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Table
from stortok_bot.service.game import moving, turns
from stortok_bot.service.game.checks import check_has_cards
from stortok_bot.service.unit_of_work import Work


def check_nudge(table: Table, seat: int) -> None:
    if table.turn is None or table.on_turn is None or table.on_turn.user_id is None:
        raise Blocked(Obstacle.NOBODY_TO_NUDGE)
    if table.on_turn is table.seats[seat]:
        raise Blocked(Obstacle.NUDGE_OWN_TURN, table)
    if table.paused_at is not None:
        raise Blocked(Obstacle.NUDGE_PAUSED, table)


def nudge(work: Work, table: Table, seat: int) -> bool:
    """Returns whether it is the turn's first, which alone calls the player."""
    _check_awake(work, table, seat)
    is_first, table.wait.nudged = not table.wait.nudged, True
    if is_first:
        turns.call_again(work, table, Occasion.NUDGED)
    return is_first


def is_half_gone(work: Work, table: Table) -> bool:
    half_time = table.clock.when_left(table.options.pace / 2) if table.clock else None
    return half_time is not None and half_time <= work.now


def missing_votes(table: Table) -> list[int]:
    """Whoever is out has no stake, and may have stopped looking."""
    state = table.dealt.state
    counted = (state.turn, *table.wait.stand_in_votes)
    return [
        n for n, s in enumerate(table.seats) if s.present and state.hands[n] and n not in counted
    ]


def vote_for_stand_in(work: Work, table: Table, seat: int) -> int:
    """Returns how many more must agree."""
    _check_awake(work, table, seat)
    check_has_cards(table, seat)
    if not is_half_gone(work, table):
        raise Blocked(Obstacle.STAND_IN_TOO_EARLY)
    votes, state = table.wait.stand_in_votes, table.dealt.state
    is_first = not votes
    if seat not in votes:
        votes.append(seat)
    if not (missing := missing_votes(table)):
        assert state.turn is not None
        moving.go_away(work, table, state.turn, Absence.VOTED)
    elif is_first:
        work.record(StandInProposed(table, seat, state.moves_made, tuple(missing)))
    return len(missing)


def _check_awake(work: Work, table: Table, seat: int) -> None:
    check_nudge(table, seat)
    player = work.player_at(table.on_turn)
    if player and (morning := waking_time(work.now, work.quiet_hours(table, player))):
        table.wait.wake_at = morning  # as the refusal promises
        raise Blocked(Obstacle.NUDGE_ASLEEP)
