"""What happens at a table when its time comes. The sweep only suggests; this checks again."""

from collections.abc import Callable

from engine.view import timeout_move
from stortok_bot.model.board import Ending, Mover, Phase
from stortok_bot.model.events import Changed, Occasion
from stortok_bot.model.moments import Moment
from stortok_bot.model.table import Table
from stortok_bot.service.game import (
    clocks,
    dealing,
    endings,
    lobbies,
    lost_chats,
    moving,
    nights,
    paces,
    pauses,
    plans,
    reviews,
    turns,
    votes,
)
from stortok_bot.service.unit_of_work import Work


def visit(work: Work, table_id: int, is_told: Callable[[Work, Table], bool]) -> None:
    """Do the one thing that is due. If there is more, the table is due again at once.

    `is_told` says whether word of the turn has reached its player.
    """
    table = work.load(table_id)
    if table is None:
        return
    if _has_come(work, table.probe_at):
        lost_chats.probe(work, table)
    elif _has_come(work, table.vote_lapses_at):
        votes.drop_lapsed(work, table)
    elif table.pace_vote and _has_come(work, table.pace_vote.lapses_at):
        table.pace_vote = None
    elif _has_come(work, table.offer_speed_at):
        paces.offer_speed(work, table)
    elif _has_come(work, table.expires_at):
        _expire(work, table)
    elif _has_come(work, table.lobby_due_at):
        nights.visit(work, table)
    elif _has_come(work, table.suggest_deal_at):
        lobbies.suggest_deal(work, table)
    elif table.phase is Phase.FINISHED:
        reviews.ask_again(work, table)
    elif table.turn:
        _visit_turn(work, table, is_told)


def _has_come(work: Work, moment: Moment | None) -> bool:
    return moment is not None and moment <= work.now


def _expire(work: Work, table: Table) -> None:
    if table.stands_aside:
        endings.discard(work, table)
    elif table.phase is Phase.LOBBY:
        endings.abandon(work, table, Ending.LOBBY_IDLE)
    elif table.phase is Phase.BREAK:
        dealing.deal(work, table)
    elif table.paused_at is not None:
        pauses.run_out(work, table)
    else:
        moving.advance(work, table, wait_for_absent=False)


def _visit_turn(work: Work, table: Table, is_told: Callable[[Work, Table], bool]) -> None:
    turn, player = table.wait, work.player_at(table.on_turn)
    if player is None:
        if _has_come(work, turn.auto_at):
            moving.advance(work, table)  # it orders the search again, which may have been lost
    elif _has_come(work, turn.auto_at):
        if table.paused_at is None and (move := plans.planned_move(table, player)):
            moving.make_move(work, table, move, Mover.ORDER)
        else:
            if plans.needs_thought(table, player):
                turn.is_routine = False  # it has not thought in time
            turns.plan_or_call(work, table)
    elif _has_come(work, table.deadline) or _has_come(work, table.remind_at):
        if not is_told(work, table):
            clocks.refill(work, table)
            work.record(Changed(table))
        elif _has_come(work, table.deadline):
            moving.make_move(work, table, timeout_move(table.view_on_turn()), Mover.TIMEOUT)
        else:
            turn.reminded = True
            turns.record_call(work, table, Occasion.REMINDER)
    elif _has_come(work, turn.wake_at):
        turns.call_on_waking(work, table, player)
