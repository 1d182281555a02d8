"""The deals of the day, and everyone's tries at them."""

from collections import Counter
from datetime import date
from typing import Any, Final, NamedTuple

from sqlalchemy import func, select
from sqlmodel import BigInteger, Field, Index, SQLModel, Text

from engine.ai.duplicate import ChosenDeal, Score
from engine.cards import Card
from stortok_bot.model.days import UNFINISHED
from stortok_bot.model.people import big_key
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import table_of


class DealRow(SQLModel, table=True):
    __tablename__ = "daily_deals"
    __table_args__ = (Index("one_deal_a_day", "day", unique=True),)

    id: int = big_key()
    day: date | None  # NULL while it is kept ready for the next date that is asked for
    deck: str = Field(sa_type=Text)
    hard_place: int
    hard_moves: int


class TryRow(SQLModel, table=True):
    __tablename__ = "daily_tries"
    __table_args__ = (
        Index("tries_of_a_day", "day", "place", "moves"),
        Index("tries_at_a_table", "table_id"),
    )

    user_id: int = big_key()
    day: date = Field(primary_key=True)
    table_id: int | None = Field(sa_type=BigInteger)  # NULL while the deal is being chosen
    place: int | None  # NULL until the game is over
    moves: int | None


_D: Final = table_of(DealRow)
_T: Final = table_of(TryRow)


class Try(NamedTuple):
    table_id: int | None
    score: Score | None


def score_in(row: Any) -> Score | None:
    return None if row.place is None else Score(row.place, row.moves)


class Daily(Rows):
    def deal_for(self, day: date) -> ChosenDeal | None:
        """A date that has no deal yet gets the spare one, if there is one."""
        row = self._select(_D, day=day).first()
        if row is None and (spare := self._spare_id()) is not None:
            self._update(_D, {"day": day}, id=spare)
            return self.deal_for(day)
        if row is None:
            return None
        return ChosenDeal(tuple(map(Card, row.deck.split())), Score(row.hard_place, row.hard_moves))

    def has_spare(self) -> bool:
        return self._spare_id() is not None

    def add_spare(self, key: int, deal: ChosenDeal) -> None:
        hard = {"hard_place": deal.hard.place, "hard_moves": deal.hard.moves}
        self._insert(_D, {"id": key, "deck": " ".join(deal.deck), **hard})

    def try_of(self, user_id: int, day: date) -> Try | None:
        row = self._select(_T, user_id=user_id, day=day).first()
        return None if row is None else Try(row.table_id, score_in(row))

    def add_try(self, user_id: int, day: date) -> None:
        self._insert(_T, {"user_id": user_id, "day": day})

    def waiting(self) -> list[tuple[int, date]]:
        """Who has asked for which date's deal before there was one."""
        query = select(_T.c.user_id, _T.c.day).where(_T.c.table_id.is_(None))
        return [(user_id, day) for user_id, day in self._execute(query)]

    def set_table(self, user_id: int, day: date, table_id: int) -> None:
        self._update(_T, {"table_id": table_id}, user_id=user_id, day=day)

    def set_score(self, table_id: int, score: Score) -> None:
        self._update(_T, score._asdict(), table_id=table_id)

    def scores_on(self, day: date) -> Counter[Score]:
        query = select(_T.c.place, _T.c.moves, func.count()).group_by(_T.c.place, _T.c.moves)
        rows = self._execute(query.where(_T.c.day == day, _T.c.place.is_not(None)))
        return Counter({Score(place, moves): count for place, moves, count in rows})

    def days_played(self, user_id: int, until: date) -> list[date]:
        """To the end of the game. Newest first."""
        query = select(_T.c.day).where(
            _T.c.user_id == user_id, _T.c.day <= until, _T.c.place < UNFINISHED.place
        )
        return list(self._execute(query.order_by(_T.c.day.desc())).scalars())

    def forget(self, user_id: int) -> None:
        self._delete(_T, user_id=user_id)

    def _spare_id(self) -> int | None:
        return self._execute(select(_D.c.id).where(_D.c.day.is_(None)).limit(1)).scalar()
