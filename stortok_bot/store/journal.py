"""The bot's own short-lived records: updates seen, notes behind buttons, and outages."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Final

from sqlalchemy import Connection, delete, select

from stortok_bot.model.clock import DAY
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import NoteRow, OutageRow, PulseRow, SeenUpdateRow, table_of

# Telegram repeats an update for a day, and may reuse its id after a week.
_UPDATE_LIFE: Final = 2 * DAY
_NOTE_LIFE: Final = 2 * DAY
# Longer than any clock can run without the sweep visiting it.
_OUTAGE_LIFE: Final = 60 * DAY

_SEEN: Final = table_of(SeenUpdateRow)
_NOTES: Final = table_of(NoteRow)
_PULSE: Final = table_of(PulseRow)
_OUTAGES: Final = table_of(OutageRow)


class Recall(StrEnum):
    """Why every player on turn must be called again."""

    RESTORED = "restored"
    TAPS_LOST = "taps_lost"


@dataclass(slots=True)
class Pulse:
    alive_at: float = 0.0  # 0 until the first run
    last_outage_end: float = 0.0
    revisit_after_id: int | None = None
    recall: str | None = None


class Journal(Rows):
    has_erased = False  # so that no copy may stay behind in the database's files

    def is_new_update(self, update_id: int, now: float) -> bool:
        return self._insert_if_new(_SEEN, {"id": update_id, "seen_at": now})

    def serve_bot(self, bot_id: int) -> int:
        """Returns the id of the bot that made the database. Each bot numbers its own updates."""
        first, latest = self._select(_PULSE, "first_bot_id", "latest_bot_id").one()
        if latest not in (None, bot_id):
            self._delete(_SEEN)
        self._update(_PULSE, {"first_bot_id": first or bot_id, "latest_bot_id": bot_id})
        return first or bot_id

    def write_note(self, note_id: int, user_id: int, now: float, data: dict[str, Any]) -> None:
        values = {"id": note_id, "user_id": user_id, "written_at": now, "data": json.dumps(data)}
        self._insert(_NOTES, values)

    def read_note(self, note_id: int) -> tuple[int, dict[str, Any]] | None:
        """The note's owner and its content."""
        row = self._select(_NOTES, id=note_id).first()
        return None if row is None else (row.user_id, json.loads(row.data))

    def erase_notes_of(self, user_id: int) -> None:
        self._delete(_NOTES, user_id=user_id)
        self.has_erased = True

    @cached_property
    def pulse(self) -> Pulse:
        return Pulse(*self._select(_PULSE, *Pulse.__annotations__).one())

    def save_pulse(self) -> None:
        self._update(_PULSE, asdict(self.pulse))

    def note_restore(self) -> None:
        self.pulse.revisit_after_id, self.pulse.recall = 0, Recall.RESTORED
        self.save_pulse()

    def add_outage(self, start: float, end: float) -> None:
        self._insert(_OUTAGES, {"started_at": start, "ended_at": end})
        self.pulse.last_outage_end = end

    def outages_after(self, moment: float) -> list[tuple[float, float]]:
        """The start and end of each outage that ended after `moment`, oldest first."""
        if self.pulse.last_outage_end <= moment:
            return []
        query = select(_OUTAGES.c.started_at, _OUTAGES.c.ended_at)
        query = query.where(_OUTAGES.c.ended_at > moment).order_by(_OUTAGES.c.ended_at)
        return [(start, end) for start, end in self._execute(query)]

    def rewind(self, seconds: float) -> None:
        """Date the pulse and every outage that much earlier."""
        outages = self._take(_OUTAGES, "started_at", "ended_at")  # moved in place, they may collide
        self.pulse.last_outage_end = 0
        for start, end in sorted(outages):
            self.add_outage(start - seconds, end - seconds)
        self.pulse.alive_at -= seconds
        self.save_pulse()

    def prune(self, now: float) -> None:
        self._execute(delete(_SEEN).where(_SEEN.c.seen_at < now - _UPDATE_LIFE))
        self._execute(delete(_NOTES).where(_NOTES.c.written_at < now - _NOTE_LIFE))
        self._execute(delete(_OUTAGES).where(_OUTAGES.c.ended_at < now - _OUTAGE_LIFE))


def first_bot_id(connection: Connection) -> int | None:
    """The bot that made the database, once one has run on it."""
    bot_id: int | None = connection.scalar(select(_PULSE.c.first_bot_id))
    return bot_id
