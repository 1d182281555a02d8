"""What the host's log and /metrics tell of the games. Ids only, and only once it is committed."""

import logging
from functools import partial

from stortok_bot import metrics
from stortok_bot.model.board import Ending
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)


def dealt(work: Work, table: Table) -> None:
    humans = sum(seat.level is None for seat in table.seats)
    _log(work, f"Game {table.id} is dealt (seats: {len(table.seats)}, humans: {humans})")
    work.after_commit.append(metrics.GAMES_DEALT.inc)


def ended(work: Work, table: Table, ending: Ending) -> None:
    if table.game is not None:
        _log(work, f"Game {table.id} has ended ({ending}, moves: {len(table.game.moves)})")
        work.after_commit.append(metrics.GAMES_ENDED.labels(ending).inc)


def timed_out(work: Work) -> None:
    work.after_commit.append(metrics.TIMEOUTS.inc)


def turned_away(work: Work, user_id: int, group_id: int | None) -> None:
    where = "in private" if group_id is None else f"in group {group_id}"
    _log(work, f"STORTOK_ALLOWED keeps user {user_id} from opening a game {where}")


def _log(work: Work, line: str) -> None:
    work.after_commit.append(partial(log.info, line))
