"""What someone wants done. A button's callback data is an intent, written short."""

import re
from dataclasses import dataclass, replace
from typing import Final

MOVE: Final = "m"  # the verb of a card's button, and of Take
LONGEST_ARGUMENT: Final = 40

_BUTTON_DATA: Final = re.compile(r"([a-z!]+):([0-9a-f]{0,13}):([0-9]{0,3}):([ -~]{0,40})")


@dataclass(frozen=True, slots=True)
class Intent:
    verb: str  # the name of a command; buttons sent long ago carry these, so change none
    table_id: int | None = None
    turn: int | None = None  # the number of moves made when the button was offered
    argument: str = ""

    def about(self, table_id: int) -> "Intent":
        return replace(self, table_id=table_id)

    def to_button_data(self) -> str:
        table = "" if self.table_id is None else f"{self.table_id:x}"
        return f"{self.verb}:{table}:{'' if self.turn is None else self.turn}:{self.argument}"

    @staticmethod
    def from_button_data(data: str) -> "Intent":
        """A client can send any data at all. What is not ours has no verb."""
        if (match := _BUTTON_DATA.fullmatch(data)) is None:
            return Intent("")
        verb, table, turn, argument = match.groups()
        return Intent(
            verb, int(table, 16) if table else None, int(turn) if turn else None, argument
        )
