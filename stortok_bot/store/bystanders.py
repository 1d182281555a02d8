"""Who has asked to be told of a group's next game."""

from typing import Final

from sqlalchemy import Connection, delete, text

from stortok_bot.store.schema import BystanderRow, table_of

_B: Final = table_of(BystanderRow)
_ADD: Final = text(
    "INSERT INTO bystanders (chat_id, user_id) VALUES (:chat, :user) ON CONFLICT DO NOTHING"
)


class Bystanders:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def add(self, chat_id: int, user_id: int) -> None:
        self._execute(_ADD, {"chat": chat_id, "user": user_id})

    def take_all(self, chat_id: int) -> list[int]:
        taken = delete(_B).where(_B.c.chat_id == chat_id).returning(_B.c.user_id)
        return sorted(self._execute(taken).scalars())

    def remove(self, user_id: int, chat_id: int | None = None) -> None:
        """From one group, or from all."""
        query = delete(_B).where(_B.c.user_id == user_id)
        self._execute(query if chat_id is None else query.where(_B.c.chat_id == chat_id))
