"""What the players of a table choose before the deal."""

from dataclasses import dataclass
from typing import Final

from engine.rules import STANDARD, Rules
from stortok_bot.model.clock import DAY, HOUR

MIN_PACE: Final = 10
MAX_PACE: Final = 7 * DAY
MAX_GAMES: Final = 20


@dataclass(frozen=True, slots=True)
class Options:
    pace: int = 12 * HOUR
    rules: Rules = STANDARD
    hints: bool = False
    games: int = 1

    @property
    def break_length(self) -> int:
        """Seconds between two games of a match, unless someone deals sooner."""
        return min(self.pace, HOUR)
