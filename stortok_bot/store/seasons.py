"""Each group's season and standings, which are kept up as its games end."""

from dataclasses import asdict, fields
from datetime import date
from typing import Final

from sqlalchemy import Connection, delete, insert, select
from sqlmodel import BigInteger, Double, Field, Index, SQLModel, Text

from stortok_bot.model.people import Player, big_key
from stortok_bot.model.seasons import Season, Standing
from stortok_bot.store.schema import table_of


class SeasonRow(SQLModel, table=True):
    __tablename__ = "seasons"

    chat_id: int = big_key()
    month: date
    games: int
    first_table_id: int | None = Field(sa_type=BigInteger)
    month_before: date | None


class StandingRow(SQLModel, table=True):
    __tablename__ = "standings"
    __table_args__ = (Index("standings_of_a_player", "user_id"),)

    chat_id: int = big_key()
    user_id: int = big_key()
    games: int
    losses: int
    expected: float = Field(sa_type=Double)
    streak: int
    best_streak: int
    skill: float = Field(sa_type=Double)
    doubt: float = Field(sa_type=Double)
    opening_skill: float = Field(sa_type=Double)
    season_games: int
    season_losses: int
    title: str | None = Field(sa_type=Text)


_SEASONS: Final = table_of(SeasonRow)
_S: Final = table_of(StandingRow)
_P: Final = table_of(Player)
_SEASON: Final = select(*(_SEASONS.c[f.name] for f in fields(Season) if f.name in _SEASONS.c))
_STANDINGS: Final = select(_S.c.user_id, *(_S.c[each.name] for each in fields(Standing)))


class Seasons:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def get(self, chat_id: int) -> Season | None:
        """A copy, which only `save` stores."""
        row = self._execute(_SEASON.where(_SEASONS.c.chat_id == chat_id)).first()
        if row is None:
            return None
        season = Season(*row)
        for user_id, *values in self._execute(_STANDINGS.where(_S.c.chat_id == chat_id)):
            season.standings[user_id] = Standing(*values)
        return season

    def save(self, chat_id: int, season: Season) -> None:
        self.remove(chat_id)
        values = asdict(season)
        standings = values.pop("standings")
        self._execute(insert(_SEASONS), {"chat_id": chat_id, **values})
        if rows := [{"chat_id": chat_id, "user_id": key, **row} for key, row in standings.items()]:
            self._execute(insert(_S), rows)

    def remove(self, chat_id: int) -> None:
        for table in (_SEASONS, _S):
            self._execute(delete(table).where(table.c.chat_id == chat_id))

    def names_in(self, chat_id: int) -> dict[int, str]:
        query = select(_P.c.id, _P.c.name).join_from(_S, _P, _P.c.id == _S.c.user_id)
        return dict(self._execute(query.where(_S.c.chat_id == chat_id)).all())

    def forget(self, user_id: int) -> None:
        self._execute(delete(_S).where(_S.c.user_id == user_id))
