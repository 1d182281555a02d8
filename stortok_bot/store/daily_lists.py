"""The groups' lists for the deal of the day: their messages, who is on them, and their mornings."""

from datetime import date
from typing import Final, NamedTuple

from sqlalchemy import func, select
from sqlmodel import BigInteger, Double, Field, Index, SQLModel, Text

from engine.ai.duplicate import Score
from stortok_bot.model.people import Group, Player, big_key
from stortok_bot.store.daily import TryRow, score_in
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import table_of


class ListRow(SQLModel, table=True):
    __tablename__ = "daily_lists"

    chat_id: int = big_key()
    day: date = Field(primary_key=True)
    message_id: int = Field(sa_type=BigInteger)
    thread_id: int = Field(sa_type=BigInteger)
    seen_before: int = Field(sa_type=BigInteger)  # the group's `messages_seen` when it was posted


class EntryRow(SQLModel, table=True):
    """Someone who has asked to be on a group's list for one day."""

    __tablename__ = "daily_entries"
    __table_args__ = (Index("entries_of_a_player", "user_id", "day"),)

    chat_id: int = big_key()
    day: date = Field(primary_key=True)
    user_id: int = big_key()


class MorningRow(SQLModel, table=True):
    """A group that gets its list every morning."""

    __tablename__ = "daily_mornings"

    chat_id: int = big_key()
    thread_id: int = Field(sa_type=BigInteger)
    zone: str | None = Field(sa_type=Text)  # of whoever asked, for a group that has none
    asked_on: date
    due_at: float = Field(sa_type=Double, index=True)


_L: Final = table_of(ListRow)
_E: Final = table_of(EntryRow)
_M: Final = table_of(MorningRow)
_T: Final = table_of(TryRow)
_P: Final = table_of(Player)
_G: Final = table_of(Group)
_ITS_TRY: Final = (_T.c.user_id == _E.c.user_id) & (_T.c.day == _E.c.day)


class PostedList(NamedTuple):
    message_id: int
    thread_id: int
    seen_before: int


class Entry(NamedTuple):
    day: date
    user_id: int
    name: str
    score: Score | None


class Morning(NamedTuple):
    chat_id: int
    thread_id: int
    zone: str | None
    asked_on: date
    due_at: float


class DailyLists(Rows):
    def posted(self, chat_id: int, day: date) -> PostedList | None:
        row = self._select(_L, *PostedList._fields, chat_id=chat_id, day=day).first()
        return None if row is None else PostedList(*row)

    def set_posted(self, chat_id: int, day: date, posted: PostedList) -> None:
        self._delete(_L, chat_id=chat_id, day=day)
        self._insert(_L, {"chat_id": chat_id, "day": day, **posted._asdict()})

    def enter(self, chat_id: int, day: date, user_id: int) -> bool:
        """Whether the user is new to the list."""
        return self._insert_if_new(_E, {"chat_id": chat_id, "day": day, "user_id": user_id})

    def groups_entered(self, user_id: int, day: date) -> list[int]:
        return list(self._select(_E, "chat_id", user_id=user_id, day=day).scalars())

    def entries(self, chat_id: int, first: date, last: date) -> list[Entry]:
        query = (
            select(_E.c.day, _E.c.user_id, _P.c.name, _T.c.place, _T.c.moves)
            .join_from(_E, _P, _P.c.id == _E.c.user_id)
            .outerjoin(_T, _ITS_TRY)
            .where(_E.c.chat_id == chat_id, _E.c.day.between(first, last))
            .order_by(_E.c.day, _E.c.user_id)
        )
        return [Entry(r.day, r.user_id, r.name, score_in(r)) for r in self._execute(query)]

    def last_played(self, chat_id: int) -> date | None:
        query = select(_E.c.day).join_from(_E, _T, _ITS_TRY).where(_E.c.chat_id == chat_id)
        return self._execute(query.order_by(_E.c.day.desc()).limit(1)).scalar()

    def zone_of(self, player: Player) -> str | None:
        """The player's own, or that of the last group with one whose list they have joined."""
        if player.zone:
            return player.zone
        query = select(_G.c.zone).join_from(_E, _G, _G.c.id == _E.c.chat_id)
        query = query.where(_E.c.user_id == player.id, _G.c.zone.is_not(None))
        return self._execute(query.order_by(_E.c.day.desc()).limit(1)).scalar()

    def has_entered(self, user_id: int, chat_ids: set[int]) -> bool:
        query = select(_E.c.day).where(_E.c.user_id == user_id, _E.c.chat_id.in_(chat_ids))
        return self._execute(query.limit(1)).first() is not None

    def has_mornings(self, chat_id: int) -> bool:
        return self._select(_M, chat_id=chat_id).first() is not None

    def set_morning(self, morning: Morning) -> None:
        self.stop_mornings(morning.chat_id)
        self._insert(_M, morning._asdict())

    def stop_mornings(self, chat_id: int) -> None:
        self._delete(_M, chat_id=chat_id)

    def mornings_due(self, now: float, most: int) -> list[Morning]:
        query = select(*_M.c[Morning._fields]).where(_M.c.due_at <= now).order_by(_M.c.due_at)
        return [Morning(*row) for row in self._execute(query.limit(most))]

    def next_morning(self) -> float | None:
        moment: float | None = self._execute(select(func.min(_M.c.due_at))).scalar()
        return moment

    def forget(self, user_id: int) -> list[tuple[int, date]]:
        """The groups and days of the lists that the user was on."""
        return self._take(_E, "chat_id", "day", user_id=user_id)

    def move_chat(self, old_id: int, new_id: int) -> None:
        """The messages stay behind, since a supergroup numbers its own."""
        self._delete(_L, chat_id=old_id)
        for day, user_id in self._take(_E, "day", "user_id", chat_id=old_id):
            self.enter(new_id, day, user_id)
        if not self.has_mornings(new_id):
            self._update(_M, {"chat_id": new_id}, chat_id=old_id)
        self.stop_mornings(old_id)
