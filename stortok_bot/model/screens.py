"""What the presenter remembers of a table's messages. No rule of the game looks at it.

It is stored in the table's document: give a new field a default, and rename none.
"""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from stortok_bot.model.moments import Moment

ButtonRows: TypeAlias = tuple[tuple[tuple[str, str], ...], ...]  # each button's label and data


@dataclass(frozen=True, slots=True)
class Keyboard:
    chat_id: int
    message_id: int
    rows: ButtonRows


@dataclass(frozen=True, slots=True)
class SentMention:
    chat_id: int
    message_id: int
    turn: int


@dataclass(slots=True)
class PrivateScreen:
    """One player's. The id of their latest message is in the seat's row, where it can be found."""

    lobby_id: int | None = None  # their copy of the lobby, at a table by link
    # What their live message shows:
    names_turn: bool = False
    menu_open: bool = False
    explains_plans: bool = False
    asides: dict[str, int] = field(default_factory=dict)  # the pages beside it, by kind
    options_shown: bool = False  # under that copy
    passed_on: dict[int, Moment] = field(default_factory=dict)  # their latest messages to friends
    failed_try: dict[str, Any] | None = None  # the notice of why it was no move; it may name a card


@dataclass(slots=True)
class Screens:
    board_id: int | None = None
    posted_at: Moment = 0.0
    reposted_at: Moment = 0.0  # when it was last moved down unasked
    is_pinned: bool = False
    tells_of_pins: bool = False
    menu_open: bool = False
    paused_by: int | None = None
    time_given_by: int | None = None
    options_shown: bool = False  # under the group's lobby
    seen_before_board: int = 0  # its group's `messages_seen` when the board was posted
    ending_owed: bool = False  # the result could not be sent
    keyboards: list[Keyboard] = field(default_factory=list)  # that are to lose buttons some time
    mention: SentMention | None = None
    private: dict[int, PrivateScreen] = field(default_factory=dict)  # by user

    def of(self, user_id: int) -> PrivateScreen:
        return self.private.get(user_id) or self.private.setdefault(user_id, PrivateScreen())

    def forget_keyboard(self, chat_id: int, message_id: int) -> None:
        message = (chat_id, message_id)
        self.keyboards = [k for k in self.keyboards if (k.chat_id, k.message_id) != message]

    def forget_message(self, chat_id: int, message_id: int) -> None:
        self.forget_keyboard(chat_id, message_id)
        if screen := self.private.get(chat_id):
            screen.asides = {kind: id_ for kind, id_ in screen.asides.items() if id_ != message_id}
