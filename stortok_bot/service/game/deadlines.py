"""What happens at a table when its time comes. The sweep only suggests; this checks again."""

from engine.view import timeout_move
from stortok_bot.model.board import Mover, Phase
from stortok_bot.model.people import Player
from stortok_bot.model.table import Table, Turn
from stortok_bot.service.game import (
    clocks,
    dealing,
    lobbies,
    lost_chats,
    moving,
    plans,
    reviews,
    turns,
    votes,
)
from stortok_bot.service.outbox.group_messages import MentionPlayer
from stortok_bot.service.outbox.posting import post, show_board
from stortok_bot.service.outbox.seat_messages import ShowHand, ShowReceipt, ShowTurn
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Prompt


def visit(work: Work, table_id: int) -> None:
    """Do the one thing that is due. If there is more, the table is due again at once."""
    table = work.load(table_id)
    if table is None:
        return
    if _has_come(work, table.probe_at):
        lost_chats.probe(work, table)
    elif _has_come(work, table.vote_lapses_at):
        votes.drop_lapsed(work, table)
    elif _has_come(work, table.expires_at):
        _expire(work, table)
    elif _has_come(work, table.suggest_deal_at):
        lobbies.suggest_deal(work, table)
    elif table.phase is Phase.FINISHED:
        reviews.ask_again(work, table)
    elif table.turn and table.on_turn:
        _visit_turn(work, table, table.turn, work.player_at(table.on_turn))


def _has_come(work: Work, moment: float | None) -> bool:
    return moment is not None and moment <= work.now


def _expire(work: Work, table: Table) -> None:
    if table.phase is Phase.LOBBY:
        lobbies.close_idle(work, table)
    elif table.phase is Phase.BREAK:
        dealing.deal(work, table)
    elif table.paused_at is not None:
        turns.end_pause(work, table, ping=True)
    else:
        moving.advance(work, table, wait_for_absent=False)


def _visit_turn(work: Work, table: Table, turn: Turn, player: Player | None) -> None:
    if player is None:
        if _has_come(work, turn.auto_at):
            moving.play_at_once(work, table)
            moving.advance(work, table)
    elif _has_come(work, turn.auto_at):
        if table.paused_at is None and (move := plans.planned_move(table, player)):
            moving.make_move(work, table, move, Mover.ORDER)
        else:
            turn.called &= table.paused_at is not None  # the first release's turns do not say
            turns.plan_or_call(work, table)
    elif _has_come(work, table.deadline) or _has_come(work, table.remind_at):
        if _notice_is_stuck(work, table, player):
            clocks.refill(work, table)
            show_board(work, table)
        elif _has_come(work, table.deadline):
            moving.make_move(work, table, timeout_move(table.view_on_turn()), Mover.TIMEOUT)
        else:
            turn.reminded = True
            if player.reachable is False:
                turns.mention(work, table, reminder=True)
            else:
                post(work, player.id, ShowHand(Prompt.REMINDER), table)
    elif _has_come(work, turn.wake_at):
        turns.call_again(work, table, Prompt.MORNING)


def _notice_is_stuck(work: Work, table: Table, player: Player) -> bool:
    outbox = work.tx.outbox
    if player.reachable is False:
        return MentionPlayer.kind in outbox.kinds_waiting(table.venue.chat_id, table.id)
    return bool({ShowTurn.kind, ShowReceipt.kind} & outbox.kinds_waiting(player.id, table.id))
