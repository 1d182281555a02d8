"""Putting a saved SQLite dump into a database of either kind, at the schema that it had."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from alembic import command
from sqlalchemy import Date, MetaData, text

from engine.record import parse_record, replay
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.migrating import alembic_config

STORED = Path(__file__).parents[1] / "data" / "databases"


def read_dump(path):
    """Each table's rows, as dicts."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(path.read_text(encoding="utf-8"))
        database.row_factory = sqlite3.Row
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name}")]
            for (name,) in names
        }


def restore(path, database_url):
    """Returns what `read_dump` does."""
    rows = read_dump(path)
    with one_transaction(database_url, writing=True) as connection:
        command.upgrade(alembic_config(connection), rows["alembic_version"][0]["version_num"])
        schema = MetaData()
        schema.reflect(connection)
        for table in schema.sorted_tables:
            connection.execute(table.delete())
            dates = [column.name for column in table.columns if isinstance(column.type, Date)]
            for row in rows[table.name]:
                row |= {name: date.fromisoformat(row[name]) for name in dates if row[name]}
            if rows[table.name]:
                connection.execute(table.insert(), rows[table.name])
        # A new sandbox counts its updates from the start again.
        connection.execute(text("UPDATE seen_updates SET id = -id"))
        if connection.dialect.name == "postgresql":
            connection.execute(text("SELECT setval('outbox_id_seq', max(id)) FROM outbox"))
    return rows


def replay_stored(document):
    """The end and the events of a stored table's game. Raises if a move breaks the rules."""
    game = document["game"]
    record = {key: game[key] for key in ("deck", "moves")} | {
        "format": 1,
        "rules": game["state"]["rules"],
        "players": [seat["name"] for seat in document["seats"]],
    }
    return replay(parse_record(record))


def is_played_by_the_rules(document):
    end, _ = replay_stored(document)
    return list(map(sorted, end.hands)) == list(map(sorted, document["game"]["state"]["hands"]))
