"""Noticing that the bot was deaf for a while, or that the machine's clock has stepped.

`Work.load` gives the time back. A step forward looks like any other outage.
"""

import logging
from functools import partial
from typing import Final

from stortok_bot.model.clock import MINUTE
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)

_SHORTEST_OUTAGE: Final = 3
_CORRECT_ALL_AFTER: Final = MINUTE
_CORRECTIONS_AT_ONCE: Final = 10
_BUSY_OUTBOX: Final = 20


def notice_outage(work: Work) -> None:
    """Call on hearing from Telegram, before acting on what was heard."""
    journal, pulse = work.tx.journal, work.tx.journal.pulse
    gap = work.now - pulse.alive_at
    if gap < _SHORTEST_OUTAGE:
        return
    if pulse.alive_at:
        journal.add_outage(pulse.alive_at, work.now)
        if gap >= _CORRECT_ALL_AFTER:
            pulse.refresh_after_id = 0
    vouch_until(work, work.now)


def notice_step_back(work: Work) -> None:
    """If the pulse lies in the future, date all that is stored by the clock as it now stands."""
    step = work.tx.journal.pulse.alive_at - work.now
    if step < _SHORTEST_OUTAGE:
        return
    # Going further back leaves an outage, after which every game shows its new deadline.
    seconds = step + _CORRECT_ALL_AFTER + 1 if step >= _CORRECT_ALL_AFTER else step
    work.tx.tables.rewind(seconds, work.now)
    work.tx.questions.rewind(seconds)
    work.tx.journal.rewind(seconds)
    told = partial(log.warning, "The clock has gone back by %d seconds; the games follow it", step)
    work.after_commit.append(told)


def vouch_until(work: Work, moment: float) -> None:
    journal = work.tx.journal
    if moment > journal.pulse.alive_at:
        journal.pulse.alive_at = moment
        journal.save_pulse()


def correct_some_deadlines(work: Work) -> None:
    """After a long outage, visit every game so that it shows its new deadline. Play comes first."""
    tx, pulse = work.tx, work.tx.journal.pulse
    if pulse.refresh_after_id is None or tx.outbox.is_deeper_than(_BUSY_OUTBOX):
        return
    table_ids = tx.tables.playing_after(pulse.refresh_after_id, _CORRECTIONS_AT_ONCE)
    work.load_all(table_ids)
    pulse.refresh_after_id = table_ids[-1] if len(table_ids) == _CORRECTIONS_AT_ONCE else None
    tx.journal.save_pulse()
