"""What the players of a table choose before the deal."""

from dataclasses import dataclass
from typing import Final

from engine.rules import STANDARD, Rules
from stortok_bot.model.clock import DAY, HOUR, MINUTE

MIN_PACE: Final = 10
MAX_PACE: Final = 7 * DAY
LIVE_PACE: Final = MINUTE
SLOW_PACE: Final = 12 * HOUR
MAX_GAMES: Final = 20
PLANS_SAVE: Final = 0.75  # this share of a slow game's time, in the pace benchmark

_USUAL_MOVES: Final = {2: 36, 3: 41, 4: 54, 5: 66}  # medians of simulated games, by players
_LONGEST_USUAL_WAIT: Final = 4 * HOUR  # people look at their phones a few times a day


@dataclass(frozen=True, slots=True)
class Options:
    pace: int = SLOW_PACE
    rules: Rules = STANDARD
    hints: bool = False
    games: int = 1
    best_of: bool = False  # the match stops once its ultimate Stortok is certain

    @property
    def is_live(self) -> bool:
        """Whether it is a pace for people who are there together."""
        return self.pace < HOUR

    @property
    def break_length(self) -> int:
        """Seconds between two games of a match, unless someone deals sooner."""
        return min(self.pace, HOUR)

    def likely_length(self, players: int, humans: int) -> float:
        """Seconds for one game. A person takes about a third of their time, a computer none."""
        return _USUAL_MOVES[players] * humans / players * min(self.pace / 3, _LONGEST_USUAL_WAIT)
