"""Finished games, for the standings."""

from collections import defaultdict
from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import bindparam, false, func, select, update

from stortok_bot.model.people import Player
from stortok_bot.model.table import Table
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import SeatRow, TableRow, table_of
from stortok_bot.store.tables import decode

_S: Final = table_of(SeatRow)
_T: Final = table_of(TableRow)
_P: Final = table_of(Player)
_FINISHED: Final = _T.c.finished_at.is_not(None)
_COUNTS: Final = _S.c.lost | ~_S.c.absent
_UNTALLIED: Final = select(_T).where(_T.c.tallied == false(), _FINISHED).order_by(_T.c.finished_at)
_TALLY: Final = update(_T).where(_T.c.id.in_(bindparam("ids"))).values(tallied=True)
_SEATED: Final = (
    select(_S.c.table_id, _S.c.user_id)
    .join(_P, _P.c.id == _S.c.user_id)
    .where(_S.c.table_id.in_(bindparam("ids")))
)


class Result(NamedTuple):
    """One player's part in one finished game."""

    chat_id: int
    solo_level: str | None
    size: int
    lost: bool


class Untallied(NamedTuple):
    """A finished game that the standings do not hold yet."""

    finished_at: float
    table: Table | None  # None for a solo game, which they never will
    user_ids: list[int]  # but for those who were forgotten


class Rivalry(NamedTuple):
    name: str
    games: int
    my_losses: int
    their_losses: int


class Results(Rows):
    def count_in(self, chat_id: int) -> int:
        query = select(func.count(_T.c.finished_at)).where(_T.c.chat_id == chat_id)
        return self._execute(query).scalar_one()

    def of_player(self, user_id: int) -> list[Result]:
        """Oldest first, without the games that the player came through by absence."""
        query = (
            select(_T.c.chat_id, _T.c.solo_level, _T.c.size, _S.c.lost)
            .join_from(_S, _T, _T.c.id == _S.c.table_id)
            .where(_S.c.user_id == user_id, _FINISHED, _COUNTS)
            .order_by(_T.c.finished_at)
        )
        return [Result(*row) for row in self._execute(query).all()]

    def rivalries(self, user_id: int, most: int) -> list[Rivalry]:
        """With the people whom the user has played most."""
        other, games = _S.alias("other"), func.count()
        query = (
            select(_P.c.name, games, games.filter(_S.c.lost), games.filter(other.c.lost))
            .join_from(_S, other, other.c.table_id == _S.c.table_id)
            .join(_T, _T.c.id == _S.c.table_id)
            .join(_P, _P.c.id == other.c.user_id)
            .where(_S.c.user_id == user_id, other.c.user_id != user_id, _FINISHED, _COUNTS)
            .group_by(_P.c.id, _P.c.name)
            .order_by(games.desc(), _P.c.id)
        )
        return [Rivalry(*row) for row in self._execute(query.limit(most))]

    def take_untallied(self, most: int) -> list[Untallied]:
        """The oldest. Each is given out once."""
        rows = self._execute(_UNTALLIED.limit(most)).mappings().all()
        if not (ids := [row["id"] for row in rows]):
            return []
        self._execute(_TALLY, {"ids": ids})
        seated = defaultdict(list)
        for table_id, user_id in self._execute(_SEATED, {"ids": ids}):
            seated[table_id].append(user_id)
        return [
            Untallied(
                row["finished_at"],
                stored.table if row["chat_id"] <= 0 and (stored := decode(dict(row))) else None,
                seated[row["id"]],
            )
            for row in rows
        ]

    def mark_absent(self, table_id: int, user_ids: Collection[int]) -> None:
        seats = update(_S).where(_S.c.table_id == table_id, _S.c.user_id.in_(user_ids))
        self._execute(seats.values(absent=True))

    def tally_again(self, chat_id: int) -> None:
        self._update(_T, {"tallied": False}, chat_id=chat_id)
