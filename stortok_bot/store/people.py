"""Players and groups. Whatever changes in one that was fetched is saved."""

from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from stortok_bot.model.people import Group, Player
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import table_of

_Row = TypeVar("_Row", Player, Group)


class People(Rows, Generic[_Row]):
    def __init__(
        self, connection: Connection, kind: type[_Row], cached: dict[int, _Row | None]
    ) -> None:
        super().__init__(connection)
        self._kind: type[_Row] = kind
        self._cached: dict[int, _Row | None] = cached
        self.fetched: dict[int, dict[str, Any]] = {}  # each one's values, as they are stored

    def get(self, key: int) -> _Row | None:
        if key not in self._cached:
            values = self._select(table_of(self._kind), id=key).mappings().first()
            self._cached[key] = None if values is None else self._kind(**values)
        if (row := self._cached[key]) is not None and key not in self.fetched:
            self.fetched[key] = vars(row).copy()
        return row

    def add(self, row: _Row) -> _Row:
        self._insert(table_of(self._kind), row.model_dump())
        self._cached[row.id], self.fetched[row.id] = row, vars(row).copy()
        return row

    def remove(self, key: int) -> None:
        self._delete(table_of(self._kind), id=key)
        self._cached[key] = None
        self.fetched.pop(key, None)

    def flush(self) -> None:
        for key, stored in self.fetched.items():
            if (values := vars(self._cached[key])) != stored:
                changes = {name: new for name, new in values.items() if new != stored[name]}
                self._update(table_of(self._kind), changes, id=key)
        self.fetched.clear()
