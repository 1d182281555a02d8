"""Players and groups. Whatever changes in one that was fetched is saved."""

from typing import Any, Final, Generic, TypeVar

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from stortok_bot.model.people import Group, Player
from stortok_bot.store.schema import table_of

_Row = TypeVar("_Row", Player, Group)


class _Statements(Generic[_Row]):
    def __init__(self, row: type[_Row]) -> None:
        table = table_of(row)
        self.row: type[_Row] = row
        self.select = select(table).where(table.c.id == bindparam("key"))
        self.insert = insert(table)
        self.update = update(table).where(table.c.id == bindparam("key"))
        self.delete = delete(table).where(table.c.id == bindparam("key"))


PLAYERS: Final = _Statements(Player)
GROUPS: Final = _Statements(Group)


class People(Generic[_Row]):
    def __init__(
        self, connection: Connection, cached: dict[int, _Row | None], statements: _Statements[_Row]
    ) -> None:
        self._execute = connection.execute
        self._statements: _Statements[_Row] = statements
        self._cached: dict[int, _Row | None] = cached
        self.fetched: dict[int, dict[str, Any]] = {}  # each one's values, as they are stored

    def get(self, key: int) -> _Row | None:
        if key not in self._cached:
            values = self._execute(self._statements.select, {"key": key}).mappings().first()
            self._cached[key] = None if values is None else self._statements.row(**values)
        if (row := self._cached[key]) is not None and key not in self.fetched:
            self.fetched[key] = vars(row).copy()
        return row

    def add(self, row: _Row) -> _Row:
        self._execute(self._statements.insert, row.model_dump())
        self._cached[row.id], self.fetched[row.id] = row, vars(row).copy()
        return row

    def remove(self, key: int) -> None:
        self._execute(self._statements.delete, {"key": key})
        self._cached[key] = None
        self.fetched.pop(key, None)

    def flush(self) -> None:
        for key, stored in self.fetched.items():
            if (values := vars(self._cached[key])) != stored:
                changes = {name: new for name, new in values.items() if new != stored[name]}
                self._execute(self._statements.update, {"key": key, **changes})
                stored |= changes
