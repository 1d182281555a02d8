"""Starting the wait for a seat, and calling its player."""

from typing import Final

from stortok_bot.model.board import Tip
from stortok_bot.model.clock import HOUR, Clock, next_morning
from stortok_bot.model.people import Order, Player
from stortok_bot.model.table import Seat, Table, Turn
from stortok_bot.service.game import clocks, plans
from stortok_bot.service.outbox.group_messages import MentionPlayer
from stortok_bot.service.outbox.posting import post, show_board, show_clock, show_move, to_group
from stortok_bot.service.outbox.seat_messages import ShowHand, ShowTurn
from stortok_bot.service.unit_of_work import Search, Work
from stortok_bot.views.hand import Prompt

_THINKING_SECONDS: Final = 4  # after which the sweep moves for a computer whose search was lost
_PLAN_DELAY: Final = (2.0, 6.0)
_BOARD_BURIED_BY: Final = 30
_REPOST_AT_MOST_EVERY: Final = HOUR


def begin(work: Work, table: Table) -> None:
    seat = table.on_turn
    assert seat is not None
    player = work.player_at(seat)
    if player is None:
        # The board waits for the computers, so that a run of their moves costs one edit.
        table.turn = Turn(work.now, auto_at=work.now + _THINKING_SECONDS)
        work.searches.append(Search(table.id, table.view_on_turn()))
        return

    table.turn, seat.refusal = Turn(work.now, called=False), None
    if not table.venue.solo:
        table.turn.clock = Clock(table.options.pace, sleep=work.quiet_hours(table, player))
        clocks.run_or_hold(work, table)
    plan_or_call(work, table)
    _show_board_in_sight(work, table)


def plan_or_call(work: Work, table: Table) -> None:
    """At the start of a human's turn, and whenever their plan or a pause has changed."""
    turn, player = table.turn, work.player_at(table.on_turn) if table.on_turn else None
    if turn is None or player is None:
        return
    if plans.planned_move(table, player) is None:
        turn.auto_at = None
        if not turn.called:
            call_player(work, table, player)
    elif table.paused_at is not None:
        turn.auto_at = None  # it waits for the pause to end, and calls nobody meanwhile
    elif turn.auto_at is None:
        turn.auto_at = work.now + work.rng.uniform(*_PLAN_DELAY)


def set_standing_order(work: Work, player: Player, order: Order) -> None:
    player.standing_order = order.value
    for table in work.tables_of(player.id):
        if table.waits_for(player.id):
            plan_or_call(work, table)


def call_player(work: Work, table: Table, player: Player) -> None:
    """Tell the player on turn, in the group if there is no other way."""
    turn, seat = table.turn, table.on_turn
    assert turn is not None and seat is not None
    turn.called, turn.lessons = True, _tips_due(table, seat)
    seat.lessons = [tip for tip in seat.lessons if tip not in turn.lessons]
    turn.wake_at = next_morning(work.now, turn.clock.sleep) if turn.clock else None
    if player.reachable is False:
        mention(work, table, first=True)
    else:
        post(work, player.id, ShowTurn(table.dealt.state.moves_made), table)


def call_again(work: Work, table: Table, prompt: Prompt) -> None:
    """An edit notifies nobody, so the player on turn gets a new message."""
    player = work.player_at(table.on_turn) if table.on_turn else None
    if player is None or table.turn is None or table.turn.clock is None:
        return
    sleep = None if prompt is Prompt.MORNING else table.turn.clock.sleep  # one morning is enough
    table.turn.wake_at = next_morning(work.now, sleep)
    if table.paused_at is not None or table.turn.auto_at is not None:
        return
    if player.reachable is False:
        mention(work, table)
    else:
        post(work, player.id, ShowHand(prompt), table)


def mention(work: Work, table: Table, *, first: bool = False, reminder: bool = False) -> None:
    to_group(work, table, MentionPlayer(table.dealt.state.moves_made, first, reminder))


def _tips_due(table: Table, seat: Seat) -> list[Tip]:
    if not seat.lessons:
        return []
    view, events = table.view_on_turn(), [step.event for step in table.dealt.recent]
    has_come_up = {
        Tip.TRUMPS: True,
        Tip.TAKING: not view.playable or any(event.took for event in events),
        Tip.TRICKS: not view.may_take or any(event.completed_trick for event in events),
    }
    # One at a time, unless the player needs another for this very move.
    due = [tip for tip in seat.lessons if has_come_up[tip]]
    needed = Tip.TRICKS if not view.may_take else Tip.TAKING if not view.playable else None
    return [tip for tip in due if tip in (due[0], needed)]


def _show_board_in_sight(work: Work, table: Table) -> None:
    group = work.group_of(table)
    buried = (
        group is not None
        and table.board_id is not None
        and group.messages_below(table.board_id, table.seen_before_board) >= _BOARD_BURIED_BY
        and work.now - table.reposted_at >= _REPOST_AT_MOST_EVERY
    )
    if buried:
        table.reposted_at = work.now
    show_move(work, table, fresh=buried)


def end_pause(work: Work, table: Table, *, ping: bool) -> None:
    table.paused_at = None
    clocks.run_or_hold(work, table)
    was_called = table.turn is not None and table.turn.called
    plan_or_call(work, table)
    if ping and was_called:
        call_again(work, table, Prompt.RESUMED)
        show_board(work, table)
    else:
        show_clock(work, table)
