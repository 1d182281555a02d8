"""The open questions of each chat."""

import json
from dataclasses import replace
from typing import Any, Final

from sqlalchemy import Connection, Select, bindparam, delete, insert, select
from sqlmodel import BigInteger, Double, Field, SQLModel, Text

from stortok_bot.model.moments import Moment
from stortok_bot.model.people import big_key
from stortok_bot.model.questions import Question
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
_ALL: Final = select(_Q.c.document)
_IN_CHAT: Final = _ALL.where(_Q.c.chat_id == bindparam("chat"))
_LAPSED: Final = _ALL.where(_Q.c.until <= bindparam("now"))
_INSERT: Final = insert(_Q)
_DELETE: Final = delete(_Q).where(_Q.c.chat_id == bindparam("chat"), _Q.c.id == bindparam("key"))


class Questions:
    def __init__(self, connection: Connection, cached: dict[int, list[Question]]) -> None:
        self._execute = connection.execute
        self._cached = cached

    def in_chat(self, chat_id: int) -> list[Question]:
        if chat_id not in self._cached:
            self._cached[chat_id] = self._find(_IN_CHAT, chat=chat_id)
        return self._cached[chat_id]

    def on_message(self, chat_id: int, message_id: int) -> list[Question]:
        return [each for each in self.in_chat(chat_id) if each.message_id == message_id]

    def put_to(self, user_id: int) -> list[Question]:
        return self._find(_ALL.where(_Q.c.user_id == user_id))

    def lapsed(self, now: Moment) -> list[Question]:
        return self._find(_LAPSED, now=now)

    def save(self, question: Question) -> None:
        self.remove(question)
        columns = {name: getattr(question, name) for name in ("chat_id", "id", "user_id", "until")}
        self._execute(_INSERT, columns | {"document": json.dumps(question.to_data())})

    def remove(self, *questions: Question) -> None:
        for question in questions:
            self._execute(_DELETE, {"chat": question.chat_id, "key": question.id})
            self._cached.pop(question.chat_id, None)

    def rewind(self, seconds: float) -> None:
        for question in self._find(_ALL):
            self.save(replace(question, until=question.until and question.until - seconds))

    def _find(self, query: Select[Any], **values: float) -> list[Question]:
        documents = self._execute(query, values).scalars()
        return [Question.from_data(json.loads(document)) for document in documents]
