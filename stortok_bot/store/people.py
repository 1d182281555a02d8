"""Players and groups, each one flat row."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, Final, Generic, TypeVar

from sqlalchemy import Connection, Table, bindparam, delete, insert, select, update

from stortok_bot.model.people import Group, Player
from stortok_bot.store.schema import GroupRow, PlayerRow, table_of

_Entity = TypeVar("_Entity", Player, Group)


class _Statements(Generic[_Entity]):
    def __init__(self, entity: type[_Entity], table: Table) -> None:
        self.build: Callable[..., _Entity] = entity
        self.names = [field.name for field in fields(entity)]
        by_id = table.c.id == bindparam("key")
        self.select = select(*(table.c[name] for name in self.names)).where(by_id)
        self.insert = insert(table)
        self.update = update(table).where(by_id)
        self.delete = delete(table).where(by_id)


PLAYERS: Final = _Statements(Player, table_of(PlayerRow))
GROUPS: Final = _Statements(Group, table_of(GroupRow))


class Register(Generic[_Entity]):
    def __init__(
        self,
        connection: Connection,
        loaded: dict[int, _Entity | None],
        statements: _Statements[_Entity],
    ) -> None:
        self._execute = connection.execute
        self._statements: _Statements[_Entity] = statements
        self._loaded: dict[int, _Entity | None] = loaded

    def get(self, key: int) -> _Entity | None:
        if key not in self._loaded:
            row = self._execute(self._statements.select, {"key": key}).first()
            self._loaded[key] = None if row is None else self._statements.build(*row)
        return self._loaded[key]

    def add(self, entity: _Entity) -> _Entity:
        values = {name: getattr(entity, name) for name in self._statements.names}
        self._execute(self._statements.insert, values)
        self._loaded[entity.id] = entity
        return entity

    def change(self, entity: _Entity, **values: Any) -> None:
        changes = {name: new for name, new in values.items() if getattr(entity, name) != new}
        for name, new in changes.items():
            setattr(entity, name, new)
        if changes:
            self._execute(self._statements.update, {"key": entity.id, **changes})

    def remove(self, key: int) -> None:
        self._execute(self._statements.delete, {"key": key})
        self._loaded[key] = None
