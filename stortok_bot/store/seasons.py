"""Each group's season and standings, which are kept up as its games end."""

from dataclasses import asdict, fields
from datetime import date
from typing import Final

from sqlalchemy import select
from sqlmodel import BigInteger, Double, Field, Index, SQLModel, Text

from stortok_bot.model.people import Player, big_key
from stortok_bot.model.seasons import Season, Standing
from stortok_bot.store.rows import Rows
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
_OF_A_SEASON: Final = [each.name for each in fields(Season) if each.name in _SEASONS.c]
_OF_A_STANDING: Final = [each.name for each in fields(Standing)]


class Seasons(Rows):
    def get(self, chat_id: int) -> Season | None:
        """A copy, which only `save` stores."""
        if (row := self._select(_SEASONS, *_OF_A_SEASON, chat_id=chat_id).first()) is None:
            return None
        season = Season(*row)
        for user_id, *values in self._select(_S, "user_id", *_OF_A_STANDING, chat_id=chat_id):
            season.standings[user_id] = Standing(*values)
        return season

    def save(self, chat_id: int, season: Season) -> None:
        self.remove(chat_id)
        values = asdict(season)
        standings = values.pop("standings").items()
        self._insert(_SEASONS, {"chat_id": chat_id, **values})
        self._insert(_S, *({"chat_id": chat_id, "user_id": key, **row} for key, row in standings))

    def remove(self, chat_id: int) -> None:
        self._delete(_SEASONS, chat_id=chat_id)
        self._delete(_S, chat_id=chat_id)

    def names_in(self, chat_id: int) -> dict[int, str]:
        query = select(_P.c.id, _P.c.name).join_from(_S, _P, _P.c.id == _S.c.user_id)
        return dict(self._execute(query.where(_S.c.chat_id == chat_id)).all())

    def forget(self, user_id: int) -> None:
        self._delete(_S, user_id=user_id)
