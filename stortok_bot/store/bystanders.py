"""Who has asked to be told of the next game in a group, or in one of its topics."""

from typing import Final

from sqlalchemy import Connection, delete, text

from stortok_bot.model.venue import Venue
from stortok_bot.store.schema import BystanderRow, table_of

_NEXT_LOBBY: Final = -1
_B: Final = table_of(BystanderRow)
_ADD: Final = text(
    "INSERT INTO bystanders (chat_id, thread_id, slot, user_id) "
    "VALUES (:chat, :thread, :slot, :user) ON CONFLICT DO NOTHING"
)


class Bystanders:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def add(self, venue: Venue, user_id: int, slot: int = _NEXT_LOBBY) -> None:
        place = {"chat": venue.chat_id, "thread": venue.thread_id, "slot": slot}
        self._execute(_ADD, place | {"user": user_id})

    def take(self, venue: Venue, slot: int = _NEXT_LOBBY) -> list[int]:
        here = (_B.c.chat_id == venue.chat_id) & (_B.c.thread_id == venue.thread_id)
        taken = delete(_B).where(here, _B.c.slot == slot).returning(_B.c.user_id)
        return sorted(self._execute(taken).scalars())

    def move_chat(self, old_id: int, new_id: int) -> None:
        taken = delete(_B).where(_B.c.chat_id == old_id).returning(*_B.c)
        for row in self._execute(taken).all():
            self.add(Venue(new_id, row.thread_id), row.user_id, row.slot)

    def remove(self, user_id: int, chat_id: int | None = None) -> None:
        """From one group, or from all."""
        query = delete(_B).where(_B.c.user_id == user_id)
        self._execute(query if chat_id is None else query.where(_B.c.chat_id == chat_id))
