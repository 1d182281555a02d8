"""What happens at a table when its time comes. The sweep only suggests; this checks again."""

from typing import Final

from engine.view import timeout_move
from stortok_bot.model.parcels import Kind
from stortok_bot.model.people import Player
from stortok_bot.model.snapshots import Prompt
from stortok_bot.model.table import Table, Turn
from stortok_bot.model.terms import Ending, Mover, Phase
from stortok_bot.service import dealing, endings, flow, mercy, reach, turns
from stortok_bot.service.work import Work

_TELLS_OF_THE_TURN: Final = {Kind.TURN, Kind.RESULT}


def visit(work: Work, table_id: int) -> None:
    """Do the one thing that is due. If there is more, the table is due again at once."""
    table = work.load(table_id)
    if table is None:
        return
    if _has_come(work, table.probe_at):
        reach.probe(work, table)
    elif _has_come(work, table.expires_at):
        _expire(work, table)
    elif table.turn and table.on_turn:
        _visit_turn(work, table, table.turn, work.player_at(table.on_turn))
    else:
        work.save(table)


def _has_come(work: Work, moment: float | None) -> bool:
    return moment is not None and moment <= work.now


def _expire(work: Work, table: Table) -> None:
    if table.phase is Phase.LOBBY:
        endings.abandon(work, table, Ending.LOBBY_IDLE)
    elif table.phase is Phase.BREAK:
        dealing.deal(work, table)
    elif table.paused_at is not None:
        mercy.end_pause(work, table, ping=True)
    else:
        flow.advance(work, table, wait_for_absent=False)


def _visit_turn(work: Work, table: Table, turn: Turn, player: Player | None) -> None:
    if player is None:
        if _has_come(work, turn.auto_at):
            flow.play_at_once(work, table)
            flow.advance(work, table)
            return
    elif _has_come(work, turn.auto_at):
        if move := turns.order_move(table, player):
            flow.make_move(work, table, move, Mover.ORDER)
            return
        turn.auto_at = None  # the order was switched off meanwhile, or the game paused
        turns.call_player(work, table, player)
    elif _has_come(work, table.deadline) or _has_come(work, table.remind_at):
        if _notice_is_stuck(work, table, player):
            turns.refill_clock(work, table)
            work.show_board(table)
        elif _has_come(work, table.deadline):
            flow.make_move(work, table, timeout_move(turns.view_on_turn(table)), Mover.TIMEOUT)
            return
        else:
            turn.reminded = True
            work.post(player.id, Kind.HAND, table, prompt=Prompt.REMINDER)
    elif _has_come(work, turn.wake_at):
        turns.call_again(work, table, Prompt.MORNING)
    work.save(table)


def _notice_is_stuck(work: Work, table: Table, player: Player) -> bool:
    outbox = work.tx.outbox
    if player.reachable is False:
        return Kind.MENTION in outbox.kinds_waiting(table.chat_id, table.id)
    return not _TELLS_OF_THE_TURN.isdisjoint(outbox.kinds_waiting(player.id, table.id))
