"""What each part of the store builds on: statements that pick rows by their columns' values."""

from functools import cache
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, CursorResult, Executable, Table, bindparam, select

Found: TypeAlias = "CursorResult[*tuple[Any, ...]]"


class Rows:
    """Building a statement costs several times what running it does, so each is built once."""

    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def _select(self, table: Table, *columns: str, **having: object) -> Found:
        """Those columns, or else all."""
        return self._execute(_select(table, columns, *having), _values(having))

    def _insert(self, table: Table, *rows: dict[str, Any]) -> None:
        if rows:
            self._execute(_insert(table), rows)

    def _update(self, table: Table, changes: dict[str, Any], **having: object) -> int:
        """Returns how many rows there were."""
        return self._execute(_update(table, *having), changes | _values(having)).rowcount

    def _delete(self, table: Table, **having: object) -> None:
        self._execute(_delete(table, *having), _values(having))

    def _take(self, table: Table, *columns: str, **having: object) -> list[Any]:
        """Select, and delete."""
        if rows := list(self._select(table, *columns, **having)):
            self._delete(table, **having)
        return rows


@cache
def _select(table: Table, columns: tuple[str, ...], *having: str) -> Executable:
    return select(*table.c[columns] if columns else table.c).where(*_conditions(table, having))


@cache
def _insert(table: Table) -> Executable:
    return table.insert()


@cache
def _update(table: Table, *having: str) -> Executable:
    return table.update().where(*_conditions(table, having))


@cache
def _delete(table: Table, *having: str) -> Executable:
    return table.delete().where(*_conditions(table, having))


def _conditions(table: Table, columns: tuple[str, ...]) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(f"its_{name}") for name in columns]


def _values(having: dict[str, object]) -> dict[str, object]:
    return {f"its_{name}": value for name, value in having.items()}
