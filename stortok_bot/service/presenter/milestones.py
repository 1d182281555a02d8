"""What the host's log and /metrics tell of the games. Ids only, and only once it is committed."""

import logging
from functools import partial

from stortok_bot import metrics
from stortok_bot.model import events
from stortok_bot.model.board import Mover
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)


def note(work: Work, event: events.TableEvent) -> None:
    table, later = event.table, work.after_commit.append
    match event:
        case events.Moved():
            later(metrics.MOVES.inc)
            if event.step.mover is Mover.TIMEOUT:
                later(metrics.TIMEOUTS.inc)
        case events.Dealt():
            seats, humans = len(table.seats), sum(seat.level is None for seat in table.seats)
            later(partial(log.info, f"Game {table.id} is dealt (seats: {seats}, humans: {humans})"))
            later(metrics.GAMES_DEALT.inc)
        case events.Ended() | events.Discarded() if table.game is not None:
            moves = len(table.game.moves)
            later(partial(log.info, f"Game {table.id} has ended ({table.ending}, moves: {moves})"))
            later(metrics.GAMES_ENDED.labels(table.ending).inc)
