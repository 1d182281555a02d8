"""What a view makes: Telegram's HTML, buttons, and perhaps a file."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final, Literal, NamedTuple, TypeAlias

from stortok_bot.model.frozen import Frozen
from stortok_bot.model.intents import Intent
from stortok_bot.views.translator import Translator

MAX_CAPTION: Final = 1024
MAX_TEXT: Final = 4096
BOT_ADDRESS: Final = "<bot/>"  # in a text, stands for the bot's t.me address up to its query

_TAG: Final = re.compile(r"<[^>]*>")


class Link(NamedTuple):
    """The bot's own t.me address, with this query."""

    query: str


class Share(NamedTuple):
    """Opens Telegram's chat picker, to send a link with these words."""

    link: Link
    words: str


Style: TypeAlias = Literal["primary", "success", "danger"] | None


class Button(NamedTuple):
    label: str
    action: Intent | Link | Share
    style: Style = None


Row: TypeAlias = Sequence[Button]


class Document(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Message:
    html: str
    rows: Sequence[Row] = ()
    picture: Callable[[], bytes] | None = None  # drawn only if it is sent
    document: Document | None = None
    shares_picture: bool = False  # with many other messages, so that one upload serves them all


class View(Frozen):
    """A snapshot of what one reader may see. It is taken in a transaction, and rendered after."""

    # Whether nothing rewrites the message, so that its buttons would outlive their use.
    is_left_as_sent: ClassVar[bool] = False

    def render(self, _: Translator, pictures: bool) -> Message:
        raise NotImplementedError


class FinalView(View):
    """Its message is sent once and never rewritten."""

    is_left_as_sent = True


def button(
    label: str,
    verb: str,
    table_id: int | None = None,
    argument: object = "",
    *,
    ticked: bool = False,
    style: Style = None,
) -> Button:
    """One whose tap runs the command `verb`."""
    intent = Intent(verb, table_id, argument=str(argument))
    return Button(f"✓ {label}" if ticked else label, intent, style)


def in_rows(buttons: Sequence[Button], widest: int) -> list[Row]:
    """As few rows as possible, and about equally long."""
    if not buttons:
        return []
    count = -(-len(buttons) // widest)
    width = -(-len(buttons) // count)
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def plain(markup: str) -> str:
    """What the reader sees. Users' text is escaped, so every tag is one of ours."""
    return html.unescape(_TAG.sub("", markup))


def length(text: str) -> int:
    """As Telegram counts, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def fits(markup: str, limit: int) -> bool:
    return 2 * len(markup) <= limit or length(plain(markup)) <= limit
