"""A database that misbehaves, with the bot's own code left as it is."""

from contextlib import contextmanager

from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError


@contextmanager
def outbox_refusing(bot, column, pattern):
    """Work that leaves such a row in the outbox raises, and is rolled back."""
    if bot.database_url.startswith("sqlite"):
        bot.sql(
            f"CREATE TRIGGER refusal BEFORE INSERT ON outbox WHEN NEW.{column} LIKE '{pattern}' "
            "BEGIN SELECT RAISE(ABORT, 'refusal'); END"
        )
        yield
        bot.sql("DROP TRIGGER refusal")
    else:
        bot.sql(f"ALTER TABLE outbox ADD CONSTRAINT refusal CHECK ({column} NOT LIKE '{pattern}')")
        yield
        bot.sql("ALTER TABLE outbox DROP CONSTRAINT refusal")


@contextmanager
def commit_in_doubt(statement_start):
    """The first transaction with such a statement is committed, but is told that it failed."""
    doomed, lost = [], []

    def watch(connection, cursor, statement, *_):
        if statement.startswith(statement_start):
            doomed.append(connection)

    def commit(connection):
        if connection in doomed and not lost:
            lost.append(connection)
            connection.connection.driver_connection.commit()
            raise OperationalError("COMMIT", None, ConnectionError("the answer was lost"))

    hooks = (("before_cursor_execute", watch), ("commit", commit))
    for name, hook in hooks:
        event.listen(Engine, name, hook)
    try:
        yield
    finally:
        for name, hook in hooks:
            event.remove(Engine, name, hook)
    assert lost, f"no transaction ran {statement_start}"
