"""What each part of the store builds on: statements that pick rows by their columns' values."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

from sqlalchemy import Connection, CursorResult, Dialect, Executable, Table, bindparam, select

_Found: TypeAlias = "CursorResult[*tuple[Any, ...]]"
Values: TypeAlias = dict[str, Any]


class Rows:
    """Building a statement costs several times what running it does, so each is built once."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._execute = connection.execute

    def _select(self, table: Table, *columns: str, **having: object) -> _Found:
        """Those columns, or else all."""
        return self._execute(_select(table, columns, *having), _its(having))

    def _insert(self, table: Table, *rows: Values) -> None:
        self._write(_plain_insert, table, rows)

    def _insert_if_new(self, table: Table, row: Values) -> bool:
        sql = f"{_sql(self._connection.dialect, _plain_insert, table, *row)} ON CONFLICT DO NOTHING"
        return self._connection.exec_driver_sql(sql, row).rowcount == 1

    def _update(self, table: Table, changes: Values, **having: object) -> int:
        """Returns how many rows there were."""
        return self._write(Table.update, table, [changes | _its(having)])

    def _delete(self, table: Table, **having: object) -> None:
        self._write(Table.delete, table, [_its(having)])

    def _take(self, table: Table, *columns: str, **having: object) -> list[Any]:
        """Select, and delete."""
        if rows := list(self._select(table, *columns, **having)):
            self._delete(table, **having)
        return rows

    def _write(self, verb: Callable[[Table], Any], table: Table, rows: Sequence[Values]) -> int:
        """Once for each of `rows`, in which `its_id` picks by the column `id`, and `id` sets it."""
        if not rows:
            return 0
        sql = _sql(self._connection.dialect, verb, table, *rows[0])
        return self._connection.exec_driver_sql(sql, list(rows)).rowcount


def _plain_insert(table: Table) -> Executable:
    return table.insert().inline()  # which returns no id


@cache
def _select(table: Table, columns: tuple[str, ...], *having: str) -> Executable:
    picks = (table.c[name] == bindparam(f"its_{name}") for name in having)
    return select(*table.c[columns] if columns else table.c).where(*picks)


@lru_cache(maxsize=512)
def _sql(dialect: Dialect, verb: Callable[[Table], Any], table: Table, *keys: str) -> str:
    """As the driver takes it, which halves the cost of a write."""
    statement = verb(table)
    for key in keys:
        if key.startswith("its_"):
            statement = statement.where(table.c[key.removeprefix("its_")] == bindparam(key))
    return str(statement.compile(dialect=dialect, column_keys=keys))


def _its(having: Values) -> Values:
    return {f"its_{name}": value for name, value in having.items()}
