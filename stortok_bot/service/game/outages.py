"""Noticing that the bot could not hear for a while, or that the machine's clock has stepped.

`Work.load` gives the time back. A step forward looks like any other outage.
"""

import logging
from functools import partial
from typing import Final

from stortok_bot.model.clock import HOUR, MINUTE
from stortok_bot.model.events import Changed, Occasion
from stortok_bot.model.moments import Moment
from stortok_bot.model.table import Table
from stortok_bot.service.game import clocks, places, turns
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.journal import Recall

log = logging.getLogger(__name__)

_SHORTEST_OUTAGE: Final = 3
_REVISIT_ALL_AFTER: Final = MINUTE
_TELEGRAM_KEEPS_A_TAP: Final = 150
_SOLO_PLAYER_IS_GONE_AFTER: Final = HOUR
_VISITS_AT_ONCE: Final = 10
_BUSY_OUTBOX: Final = 20


def notice_outage(work: Work) -> None:
    """Call on hearing from Telegram, before acting on what was heard."""
    journal, pulse = work.tx.journal, work.tx.journal.pulse
    gap = work.now - pulse.alive_at
    if gap < _SHORTEST_OUTAGE:
        return
    if pulse.alive_at:
        journal.add_outage(pulse.alive_at, work.now)
        if gap >= _REVISIT_ALL_AFTER:
            pulse.revisit_after_id = 0
        if gap >= _TELEGRAM_KEEPS_A_TAP:
            pulse.recall = pulse.recall or Recall.TAPS_LOST
    note_hearing_until(work, work.now)


def notice_step_back(work: Work) -> None:
    """If the pulse lies in the future, date all that is stored by the clock as it now stands."""
    step = work.tx.journal.pulse.alive_at - work.now
    if step < _SHORTEST_OUTAGE:
        return
    # Going further back leaves an outage, after which every game shows its new deadline.
    seconds = step + _REVISIT_ALL_AFTER + 1 if step >= _REVISIT_ALL_AFTER else step
    work.tx.tables.rewind(seconds, work.now)
    work.tx.questions.rewind(seconds)
    work.tx.journal.rewind(seconds)
    told = partial(log.warning, "The clock has gone back by %d seconds; the games follow it", step)
    work.after_commit.append(told)


def note_hearing_until(work: Work, moment: Moment) -> None:
    """Time up to that moment is no outage."""
    journal = work.tx.journal
    if moment > journal.pulse.alive_at:
        journal.pulse.alive_at = moment
        journal.save_pulse()


def revisit_some_games(work: Work) -> None:
    """After a long outage or a restore, each game must show how it stands. Play comes first."""
    notice_outage(work)
    tx, pulse = work.tx, work.tx.journal.pulse
    if pulse.revisit_after_id is None or tx.outbox.is_deeper_than(_BUSY_OUTBOX):
        return
    table_ids = tx.tables.playing_after(pulse.revisit_after_id, _VISITS_AT_ONCE)
    for table in work.load_all(table_ids):
        if pulse.recall == Recall.RESTORED:
            _resume(work, table)
        elif pulse.recall and table.turn and table.turn.started < pulse.last_outage_end:
            _call_again(work, table, Occasion.TAPS_LOST)
    if len(table_ids) == _VISITS_AT_ONCE:
        pulse.revisit_after_id = table_ids[-1]
    else:
        pulse.revisit_after_id = pulse.recall = None
    tx.journal.save_pulse()


def bring_back(work: Work, table_id: int) -> None:
    """A table that was set aside, if it can be read by now and there is room for it."""
    if (found := work.tx.cleanups.read_set_aside(table_id)) is None:
        return
    others = places.tables_at(work, found.venue) if found.is_open else []
    if others and (found.venue.solo or not places.fits_beside(found, others)):
        log.warning("Table %d can be read again, but another game has its place", table_id)
        return
    work.tx.cleanups.bring_back(table_id, work.now)
    if (table := work.load(table_id)) and table.is_open:
        table.slot = places.free_slot(others) or 0
        places.number_tables(work, table.venue)
        _resume(work, table)
    work.after_commit.append(partial(log.warning, "Table %d is back", table_id))


def _resume(work: Work, table: Table) -> None:
    clocks.refill(work, table)
    work.record(Changed(table))
    _call_again(work, table, Occasion.RESTORED)


def _call_again(work: Work, table: Table, occasion: Occasion) -> None:
    if table.turn is None or table.turn.auto_at is not None:
        return
    if table.turn.clock is not None:
        turns.call_again(work, table, occasion)
    elif _heard_since(work, table.turn.started) < _SOLO_PLAYER_IS_GONE_AFTER:
        turns.record_call(work, table, occasion)


def _heard_since(work: Work, moment: Moment) -> float:
    """In seconds, outages apart."""
    outages = work.tx.journal.outages_after(moment)
    return work.now - moment - sum(end - max(start, moment) for start, end in outages)
