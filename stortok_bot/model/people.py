"""Players and groups, and what each has chosen. Each is one row of the database."""

from dataclasses import asdict
from enum import StrEnum
from typing import Any

from sqlmodel import BigInteger, Field, SQLModel, Text

from engine.rules import Rules
from stortok_bot.model.clock import QuietHours
from stortok_bot.model.options import Options


def big_key() -> Any:
    """Telegram's ids need 64 bits."""
    return Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})


class Order(StrEnum):
    """A standing order: which moves the bot makes for a player unasked."""

    NONE = "none"
    TAKE = "take"
    PLAIN = "plain"
    AUTO = "auto"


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
    sleep_from_minute: int = 0
    sleep_to_minute: int = 0
    standing_order: str = Field(default=Order.NONE.value, sa_type=Text)
    reachable: bool | None = None  # whether the bot may write to them; None until tried
    thread_id: int = Field(default=0, sa_type=BigInteger)  # the private topic that they last used
    has_played: bool = False
    lesson_offered: bool = False
    mutes_friends: bool = False  # they want no messages passed on at a table by link
    plans_explained: bool = False
    sleep_offered: bool = False  # they have been asked for their time zone

    @property
    def night(self) -> tuple[int, int]:
        """When the quiet hours start and end, in minutes since midnight. Equal if they are off."""
        start = self.sleep_from * 60 + self.sleep_from_minute
        return start, self.sleep_to * 60 + self.sleep_to_minute

    def set_night(self, start: int, end: int) -> None:
        self.sleep_from, self.sleep_from_minute = divmod(start, 60)
        self.sleep_to, self.sleep_to_minute = divmod(end, 60)

    def order_in(self, *, slow_game: bool) -> Order:
        """Whoever sits down to a live game, or to play alone, is there to make the moves."""
        order = Order(self.standing_order)
        return Order.NONE if order is Order.AUTO and not slow_game else order

    def quiet_hours(self, zone_around: str | None = None) -> QuietHours | None:
        """`zone_around` serves a player who has set none."""
        if (zone := self.zone or zone_around) is None or self.night[0] == self.night[1]:
            return None
        minutes = self.sleep_from_minute, self.sleep_to_minute
        return QuietHours(zone, self.sleep_from, self.sleep_to, *minutes)


class Group(SQLModel, table=True):
    __tablename__ = "chat_groups"

    id: int = big_key()
    title: str = Field(default="", sa_type=Text)
    language: str | None = Field(default=None, sa_type=Text)  # None until its first game
    newest_message_id: int = Field(default=0, sa_type=BigInteger)
    # Only in a basic group, whose message ids also count the bot's other chats.
    messages_seen: int | None = Field(default=None, sa_type=BigInteger)
    fool_id: int | None = Field(default=None, sa_type=BigInteger)  # the reigning Stortok
    moved_to: int | None = Field(default=None, sa_type=BigInteger)  # the supergroup that it became
    zone: str | None = Field(default=None, sa_type=Text)
    told_of_pins: bool | None = None  # that the bot can pin the board once it is an admin
    pace: int | None = None
    house_rules: str | None = Field(default=None, sa_type=Text)  # their names, with spaces between

    def note_message(self, message_id: int) -> None:
        if message_id > self.newest_message_id:
            self.newest_message_id = message_id
            if self.messages_seen is not None:
                self.messages_seen += 1

    def messages_below(self, message_id: int, seen_by_then: int) -> int:
        if self.messages_seen is None:
            return self.newest_message_id - message_id
        return self.messages_seen - seen_by_then

    @property
    def defaults(self) -> Options:
        rules = Rules(**dict.fromkeys((self.house_rules or "").split(), True))
        return Options(self.pace or Options().pace, rules)

    def set_defaults(self, options: Options) -> None:
        self.pace = options.pace
        self.house_rules = " ".join(name for name, is_on in asdict(options.rules).items() if is_on)
