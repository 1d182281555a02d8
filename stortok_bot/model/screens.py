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
    shown_move: int = 0  # by link: the moves made when their latest message was last due an update
    sees_receipt: bool = False  # by link: that message is a receipt, and not their hand
    failed_try: dict[str, Any] | None = None  # the notice of why it was no move; it may name a card


@dataclass(slots=True)
class Screens:
    board_id: int | None = None
    reposted_at: Moment = 0.0
    seen_before_board: int = 0  # its group's `messages_seen` when the board was posted
    ending_owed: bool = False  # the result could not be sent
    keyboards: list[Keyboard] = field(default_factory=list)  # that are to lose buttons some time
    mention: SentMention | None = None
    private: dict[int, PrivateScreen] = field(default_factory=dict)  # by user

    def of(self, user_id: int) -> PrivateScreen:
        return self.private.setdefault(user_id, PrivateScreen())

    def forget_keyboard(self, chat_id: int, message_id: int) -> None:
        message = (chat_id, message_id)
        self.keyboards = [k for k in self.keyboards if (k.chat_id, k.message_id) != message]
