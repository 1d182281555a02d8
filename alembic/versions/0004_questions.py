"""Keep every open question in one table"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_Question = dict[str, Any]


def upgrade() -> None:
    questions = op.create_table(
        "questions",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("id", sa.BigInteger(), autoincrement=False, primary_key=True),
        sa.Column("user_id", sa.BigInteger(), nullable=True, index=True),
        sa.Column("until", sa.Double(), nullable=True, index=True),
        sa.Column("document", sa.Text(), nullable=False),
    )
    found = (*_of_players(), *_of_groups(), *_offers())
    rows = [
        {name: each.get(name) for name in ("chat_id", "id", "user_id", "until")}
        | {"document": json.dumps(each)}
        for each in {(each["chat_id"], each["id"]): each for each in found}.values()
    ]
    op.bulk_insert(questions, rows)
    op.drop_column("players", "question")
    op.drop_column("players", "zone_asked")
    op.drop_column("chat_groups", "zone_question_id")
    op.add_column("chat_groups", sa.Column("told_of_pins", sa.Boolean(), nullable=True))
    # A version 0.2 that is still running then cannot write a game, not even a computer's move.
    op.execute("ALTER TABLE tables RENAME COLUMN version TO revision")


def _rows(query: str) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query)))


def _of_players() -> Iterator[_Question]:
    for user_id, text in _rows("SELECT id, question FROM players WHERE question IS NOT NULL"):
        question = json.loads(text)
        for answer in question["answers"]:
            reading = answer.pop("reading", {})
            answer["arguments"] = reading.get("arguments") or {}
            if "move" in reading:
                answer["arguments"]["move"] = reading["move"]
            if answer["intent"]["verb"] == "which":
                answer["intent"]["verb"] = "play"
        yield question | {"user_id": user_id}


def _of_groups() -> Iterator[_Question]:
    asked = "SELECT id, zone_question_id FROM chat_groups WHERE zone_question_id > 0"
    for chat_id, message_id in _rows(asked):
        yield _standing(chat_id, message_id, "zone", [{"verb": "settings"}])


def _offers() -> Iterator[_Question]:
    for (document,) in _rows("SELECT document FROM tables WHERE phase IN ('lobby', 'playing')"):
        with suppress(ValueError, LookupError, TypeError):  # the bot sets a damaged game aside
            for keyboard in json.loads(document).get("keyboards", []):
                buttons = [_intent(data) for row in keyboard["rows"] for _, data in row]
                yes = [each for each in buttons if each["verb"] in ("agree", "sit", "standin")]
                no = [each for each in buttons if each["verb"] == "playon"]
                if yes:
                    yield _standing(keyboard["chat_id"], keyboard["message_id"], "offer", yes + no)


def _intent(data: str) -> dict[str, Any]:
    verb, table, turn, argument = data.split(":", 3)
    numbers = {"table_id": int(table, 16) if table else None, "turn": int(turn) if turn else None}
    return {"verb": verb, "argument": argument} | numbers


def _standing(chat_id: int, message_id: int, subject: str, intents: list[Any]) -> _Question:
    return {
        "id": -message_id,
        "chat_id": chat_id,
        "user_id": chat_id if chat_id > 0 else None,
        "subject": subject,
        "answers": [{"intent": intent} for intent in intents],
        "message_id": message_id,
        "is_next": False,
    }
