"""Who has asked to be told of the next game in a group, or in one of its topics."""

from typing import Final

from stortok_bot.model.venue import Venue
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import BystanderRow, table_of

_NEXT_LOBBY: Final = -1
_B: Final = table_of(BystanderRow)


class Bystanders(Rows):
    def add(self, venue: Venue, user_id: int, slot: int = _NEXT_LOBBY) -> None:
        self._insert_if_new(_B, _place(venue, slot) | {"user_id": user_id})

    def take(self, venue: Venue, slot: int = _NEXT_LOBBY) -> list[int]:
        return sorted(row.user_id for row in self._take(_B, **_place(venue, slot)))

    def move_chat(self, old_id: int, new_id: int) -> None:
        for row in self._take(_B, chat_id=old_id):
            self.add(Venue(new_id, row.thread_id), row.user_id, row.slot)

    def remove(self, user_id: int, chat_id: int | None = None) -> None:
        """From one group, or from all."""
        place = {} if chat_id is None else {"chat_id": chat_id}
        self._delete(_B, user_id=user_id, **place)


def _place(venue: Venue, slot: int) -> dict[str, int]:
    return {"chat_id": venue.chat_id, "thread_id": venue.thread_id, "slot": slot}
