"""Finished games, for the standings."""

from typing import Final, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from stortok_bot.model.people import Group, Player
from stortok_bot.store.schema import SeatRow, TableRow, table_of

_S: Final = table_of(SeatRow)
_T: Final = table_of(TableRow)
_P: Final = table_of(Player)
_G: Final = table_of(Group)
_FINISHED: Final = _T.c.finished_at.is_not(None)


class Result(NamedTuple):
    """One player's part in one finished game."""

    user_id: int
    name: str
    chat_id: int
    title: str | None  # of its group
    solo_level: str | None
    size: int
    lost: bool


class Rivalry(NamedTuple):
    name: str
    games: int
    my_losses: int
    their_losses: int


class Results:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def count_in(self, chat_id: int) -> int:
        query = select(func.count(_T.c.finished_at)).where(_T.c.chat_id == chat_id)
        return self._execute(query).scalar_one()

    def in_group(self, chat_id: int) -> list[Result]:
        return self._oldest_first(_T.c.chat_id == chat_id)

    def of_player(self, user_id: int) -> list[Result]:
        return self._oldest_first(_S.c.user_id == user_id)

    def rivalries(self, user_id: int, most: int) -> list[Rivalry]:
        """With the people whom the user has played most."""
        other, games = _S.alias("other"), func.count()
        query = (
            select(_P.c.name, games, games.filter(_S.c.lost), games.filter(other.c.lost))
            .join_from(_S, other, other.c.table_id == _S.c.table_id)
            .join(_T, _T.c.id == _S.c.table_id)
            .join(_P, _P.c.id == other.c.user_id)
            .where(_S.c.user_id == user_id, other.c.user_id != user_id, _FINISHED)
            .group_by(_P.c.id, _P.c.name)
            .order_by(games.desc(), _P.c.id)
        )
        return [Rivalry(*row) for row in self._execute(query.limit(most))]

    def _oldest_first(self, condition: ColumnElement[bool]) -> list[Result]:
        who = _S.c.user_id, _P.c.name, _T.c.chat_id, _G.c.title
        query = (
            select(*who, _T.c.solo_level, _T.c.size, _S.c.lost)
            .join_from(_S, _T, _T.c.id == _S.c.table_id)
            .join(_P, _P.c.id == _S.c.user_id)
            .outerjoin(_G, _G.c.id == _T.c.chat_id)
            .where(condition, _FINISHED)
            .order_by(_T.c.finished_at)
        )
        return [Result(*row) for row in self._execute(query)]
