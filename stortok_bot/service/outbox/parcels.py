"""Rows of the outbox. A parcel names a view that is out of date, and is rendered when sent."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any, ClassVar, Final, Self

from stortok_bot.model.clock import waking_time
from stortok_bot.model.people import Group, Player
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.screens import Screens
from stortok_bot.model.stored import Stored
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.outbox import OutboxEntry
from stortok_bot.views.message import Row, View
from stortok_bot.views.notice import Notice, NoticeView, dump_notice, load_notice

_PAYLOADS: dict[str, "type[Payload]"] = {}
_FORMER_KINDS: Final = {"board_copy": "hand", "refresh_receipt": "refresh"}  # in stored rows


class Urgency(IntEnum):
    TURN = 0  # a game waits for it
    REPLY = 1  # a person waits for it
    RECEIPT = 2  # and other tidying of what is on show
    BOARD = 3


class Reply(Stored):
    """How a parcel stands to the request that it answers."""

    asked_in: str | None = None  # the asker's language
    thread: int | None = None
    reply_to: int | None = None
    edit: int | None = None
    aloud: bool = False
    asks: tuple[int, int] | None = None  # the user whom it asks (0 for anyone), and the question


class Payload(Stored):
    """What to show. It is stored under the `kind` that its class is given."""

    kind: ClassVar[str]
    urgency: ClassVar[Urgency] = Urgency.REPLY
    spare: ClassVar[bool] = False  # nobody waits for it, so it uses only what capacity is left over
    counts_as_message: ClassVar[bool] = True  # against the chat's limit

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        # A row holds the fields of both, side by side.
        assert cls.__annotations__.keys().isdisjoint(Reply.__annotations__), cls
        if kind:
            cls.kind = kind
            assert _PAYLOADS.setdefault(kind, cls) is cls, kind

    def view(self, to: "Recipient") -> View | None:
        """What to show as things stand now, if anything still. It may adjust `to.delivery`."""
        raise NotImplementedError

    def covers(self, other: "Payload") -> bool:
        """Whether sending this makes it needless to send `other`, about the same table."""
        return False

    def sent_anew(self, work: Work, parcel: "Parcel", message_id: int) -> None:
        """Called when it has gone out as a new message, for a payload that must remember which."""


class Chore(Payload):
    """Something done to a message, which shows nothing."""

    message: int | None = None  # None is the table's board
    urgency = Urgency.RECEIPT
    counts_as_message = False


NO_REPLY: Final = Reply()


@dataclass(frozen=True, slots=True)
class Parcel:
    chat_id: int
    payload: Payload
    table_id: int | None = None
    reply: Reply = NO_REPLY
    id: int = 0

    @staticmethod
    def read(entry: OutboxEntry) -> "Parcel":
        """Raises KeyError or ValueError."""
        data = json.loads(entry.data)
        payload = _PAYLOADS[_FORMER_KINDS.get(entry.kind, entry.kind)].from_data(data)
        reply = Reply.from_data(data) if data.keys() & Reply.__annotations__ else NO_REPLY
        return Parcel(entry.chat_id, payload, entry.table_id, reply, entry.id)


@dataclass(slots=True)
class Delivery:
    """A parcel that is ready for the courier. It holds no hidden card but its reader's."""

    parcel: Parcel
    language: str
    pictures: bool
    content: View | None = None  # None for a chore
    edit: SentMessage | None = None  # the message to change, or None to send a new one
    silent: bool = True
    thread_id: int = 0
    previous: SentMessage | None = None  # the seat's message until now
    offers_turn: int | None = None
    starts_turn: bool = False  # it is the first word of the turn to its player
    untried: bool = False  # the player had not opened the private chat, as far as was known
    is_crowded: bool = False  # the courier has no capacity to spare as it opens it
    rows: Sequence[Row] = ()  # the buttons, once it is rendered


class Rejection(Enum):
    """Why Telegram will not accept a parcel, however often it is tried."""

    UNREACHABLE = auto()  # blocked, never started, removed or muted
    TOPIC_CLOSED = auto()
    TOPIC_GONE = auto()
    REFUSED = auto()


@dataclass
class Recipient:
    """The chat that a parcel goes to, and the table that it is about."""

    work: Work
    delivery: Delivery
    about: Table | None
    group: Group | None = None
    user: Player | None = None

    @property
    def table(self) -> Table:
        assert self.about is not None
        return self.about

    @property
    def screens(self) -> Screens:
        return self.work.tx.tables.screens_of(self.table)

    @property
    def player(self) -> Player:
        assert self.user is not None
        return self.user

    def is_asleep(self, player: Player) -> bool:
        """Only a quick game, whose clock runs through the night, may wake a player."""
        work, table = self.work, self.table
        if table.turn is not None and not (table.slow or table.venue.solo):
            return False
        return waking_time(work.now, player.quiet_hours(work.zone_at(table))) is not None

    def sound_unless_asleep(self) -> None:
        """For a table's news, as opposed to an answer."""
        if self.about is not None and self.delivery.parcel.reply.asked_in is None:
            readers = [self.user] if self.user else map(self.work.player_at, self.about.seats)
            self.delivery.silent = any(reader and self.is_asleep(reader) for reader in readers)


class ShowNotice(Payload, kind="notice"):
    notice: Notice
    about: int | None = None  # the table for its buttons, if the parcel names none

    def view(self, to: Recipient) -> View | None:
        to.sound_unless_asleep()
        table = to.about or to.work.load(self.about)
        board = board_of(to.work, table) if table else None
        return NoticeView(self.notice, board.id if board else self.about, board)

    def to_data(self) -> dict[str, Any]:
        return dump_notice(self.notice) | {"about": self.about}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return cls(load_notice(data), data.get("about"))


class ShowNews(ShowNotice, kind="news"):
    """It asks nothing of its readers, so it makes no sound."""

    def view(self, to: Recipient) -> View | None:
        shown = super().view(to)
        to.delivery.silent = True
        return shown
