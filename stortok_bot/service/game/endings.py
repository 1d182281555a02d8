"""Closing a table, with a result or without."""

from dataclasses import replace

from engine import play
from engine.ai import duplicate
from stortok_bot.model import days, matches
from stortok_bot.model.board import Canceller, Ending, Phase
from stortok_bot.model.events import Discarded, Ended
from stortok_bot.model.table import Table
from stortok_bot.service.game import newcomers, places, pruning
from stortok_bot.service.game.checks import check_has_cards
from stortok_bot.service.unit_of_work import Work


def resign(work: Work, table: Table, seat: int) -> None:
    check_has_cards(table, seat)
    game = table.dealt
    game.state, game.resigned = play.resign(game.state, seat), seat
    finish(work, table, Ending.RESIGNED)


def finish(work: Work, table: Table, ending: Ending) -> None:
    """The engine's game is over. Record its result, and go on with the match if there is one."""
    if loser := table.loser:
        loser.losses += 1
        if group := work.group_of(table):
            group.fool_id = loser.user_id
    if table.options.games > 1:
        for number in matches.absent_seats(table.steps()):
            table.seats[number].missed += table.seats[number] is not loser
    games_left, losses = table.options.games - table.number, [seat.losses for seat in table.seats]
    goes_on = (
        games_left > 0
        and not (table.options.best_of and matches.is_decided(losses, games_left))
        and any(seat.present for seat in table.seats)
        and not any(seat.left for seat in table.seats)
    )
    table.next_id = work.new_id() if goes_on else None
    _close(work, table, Phase.FINISHED, ending)
    work.record(Ended(table, Phase.PLAYING))
    if table.next_id is not None:
        _open_break(work, table, table.next_id)
    newcomers.call(work, table)
    places.number_tables(work, table.venue)


def abandon(work: Work, table: Table, ending: Ending, by: Canceller = None) -> None:
    """End with no result. The standings of a match's earlier games remain."""
    was = table.phase
    if ending is Ending.GROUP_SILENT:
        table.silenced_at = table.probe_at = None
    elif was is Phase.BREAK:
        ending = Ending.MATCH_STOPPED
    _close(work, table, Phase.CANCELLED, ending)
    pruning.prune_if_unplayed(work, table, pruning.KEEP_ABANDONED)
    work.record(Ended(table, was, by))
    newcomers.call(work, table)
    places.number_tables(work, table.venue)


def discard(work: Work, table: Table) -> None:
    _close(work, table, Phase.CANCELLED, Ending.CANCELLED)
    pruning.prune_if_unplayed(work, table, pruning.KEEP_DISCARDED)
    work.record(Discarded(table))


def _close(work: Work, table: Table, phase: Phase, ending: Ending) -> None:
    table.phase, table.ending, table.ended_at = phase, ending, work.now
    table.turn = table.paused_at = table.desertion = None
    table.end_lobby()
    # A try that lapses before its first move was never begun.
    if table.day and (table.dealt.moves or days.is_playable(table.day, work.now)):
        work.tx.daily.set_score(table.id, _score_of_the_day(table))


def _score_of_the_day(table: Table) -> duplicate.Score:
    state = table.dealt.state
    order = (*state.out, state.loser)
    if table.ending is not Ending.PLAYED_OUT or duplicate.SEAT not in order:
        return days.UNFINISHED
    moves = sum(step.event.seat == duplicate.SEAT for step in table.steps())
    return duplicate.Score(order.index(duplicate.SEAT) + 1, moves)


def _open_break(work: Work, last: Table, table_id: int) -> None:
    # Whoever was away gets one turn in the new game to show that they are back.
    seats = [
        replace(seat, away=False, timeouts=int(seat.away), pauses=0, wants_cancel=False)
        for seat in last.seats
    ]
    table = Table(last.options, seats, work.now, Phase.BREAK, last.number + 1, id=table_id)
    table.venue, table.slot, table.badge = last.venue, last.slot, last.badge
    work.tx.tables.add(table)
