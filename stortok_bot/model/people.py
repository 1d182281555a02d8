"""Players and groups, and what each has chosen. Each is one row of the database."""

from enum import StrEnum
from typing import Any

from sqlmodel import BigInteger, Field, SQLModel, Text

from stortok_bot.model.clock import QuietHours


def big_key() -> Any:
    """Telegram's ids need 64 bits."""
    return Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})


class Order(StrEnum):
    """A standing order: which moves the bot makes for a player unasked."""

    NONE = "none"
    TAKE = "take"
    PLAIN = "plain"


class Player(SQLModel, table=True):
    __tablename__ = "players"

    id: int = big_key()
    name: str = Field(sa_type=Text)
    language: str = Field(sa_type=Text)
    language_chosen: bool = False  # else it follows Telegram
    pictures: bool | None = None  # None follows the host's setting
    zone: str | None = Field(default=None, sa_type=Text)
    sleep_from: int = 23
    sleep_to: int = 8
    standing_order: str = Field(default=Order.NONE.value, sa_type=Text)
    reachable: bool | None = None  # whether the bot may write to them; None until tried
    has_played: bool = False
    sleep_offered: bool = False
    zone_asked: bool = False  # so their next words may name a city

    @property
    def sleep(self) -> QuietHours | None:
        if self.zone is None or self.sleep_from == self.sleep_to:
            return None
        return QuietHours(self.zone, self.sleep_from, self.sleep_to)


class Group(SQLModel, table=True):
    __tablename__ = "chat_groups"

    id: int = big_key()
    title: str = Field(default="", sa_type=Text)
    language: str | None = Field(default=None, sa_type=Text)  # None until its first game
    newest_message_id: int = Field(default=0, sa_type=BigInteger)
    fool_id: int | None = Field(default=None, sa_type=BigInteger)  # the reigning Stortok
    moved_to: int | None = Field(default=None, sa_type=BigInteger)  # the supergroup that it became
