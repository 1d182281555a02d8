"""The open questions of each chat."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from sqlalchemy import Connection, bindparam, select
from sqlmodel import BigInteger, Double, Field, SQLModel, Text

from stortok_bot.model.moments import Moment
from stortok_bot.model.people import big_key
from stortok_bot.model.questions import Question
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import table_of


class QuestionRow(SQLModel, table=True):
    """`document` is the truth; the other columns exist to be searched."""

    __tablename__ = "questions"

    chat_id: int = big_key()
    id: int = big_key()
    user_id: int | None = Field(sa_type=BigInteger, index=True)
    until: float | None = Field(sa_type=Double, index=True)
    document: str = Field(sa_type=Text)


_Q: Final = table_of(QuestionRow)
_LAPSED: Final = select(_Q.c.document).where(_Q.c.until <= bindparam("now"))


class Questions(Rows):
    def __init__(self, connection: Connection, cached: dict[int, list[Question]]) -> None:
        super().__init__(connection)
        self._cached = cached

    def in_chat(self, chat_id: int) -> list[Question]:
        if chat_id not in self._cached:
            self._cached[chat_id] = _read(self._select(_Q, "document", chat_id=chat_id).scalars())
        return self._cached[chat_id]

    def on_message(self, chat_id: int, message_id: int) -> list[Question]:
        return [each for each in self.in_chat(chat_id) if each.message_id == message_id]

    def put_to(self, user_id: int) -> list[Question]:
        return _read(self._select(_Q, "document", user_id=user_id).scalars())

    def lapsed(self, now: Moment) -> list[Question]:
        return _read(self._execute(_LAPSED, {"now": now}).scalars())

    def save(self, question: Question) -> None:
        self.remove(question)
        columns = {name: getattr(question, name) for name in ("chat_id", "id", "user_id", "until")}
        self._insert(_Q, columns | {"document": (document := json.dumps(question.to_data()))})
        asked = [*self.in_chat(question.chat_id), *_read([document])]
        self._cached[question.chat_id] = sorted(asked, key=lambda each: each.id)

    def remove(self, *questions: Question) -> None:
        for question in questions:
            asked = self.in_chat(question.chat_id)
            if (others := [each for each in asked if each.id != question.id]) != asked:
                self._delete(_Q, chat_id=question.chat_id, id=question.id)
                self._cached[question.chat_id] = others

    def rewind(self, seconds: float) -> None:
        for question in _read(self._select(_Q, "document").scalars()):
            self.save(replace(question, until=question.until and question.until - seconds))


def _read(documents: Iterable[str]) -> list[Question]:
    return [Question.from_data(json.loads(document)) for document in documents]
