"""Players and groups, and what each has chosen."""

from dataclasses import dataclass
from enum import StrEnum

from stortok_bot.model.clock import QuietHours


class Order(StrEnum):
    """A standing order: which moves the bot makes for a player unasked."""

    NONE = "none"
    TAKE = "take"
    PLAIN = "plain"


@dataclass(slots=True)
class Player:
    id: int
    name: str
    language: str
    language_chosen: bool = False  # else it follows Telegram
    pictures: bool | None = None  # None follows the host's setting
    zone: str | None = None
    sleep_from: int = 23
    sleep_to: int = 8
    standing_order: str = Order.NONE
    reachable: bool | None = None  # whether the bot may write to them; None until tried
    has_played: bool = False
    sleep_offered: bool = False
    zone_asked: bool = False  # so their next words may name a city

    @property
    def sleep(self) -> QuietHours | None:
        if self.zone is None or self.sleep_from == self.sleep_to:
            return None
        return QuietHours(self.zone, self.sleep_from, self.sleep_to)


@dataclass(slots=True)
class Group:
    id: int
    title: str
    language: str | None = None  # None until its first game
    newest_message_id: int = 0
    fool_id: int | None = None  # the reigning Stortok
    moved_to: int | None = None  # the supergroup that it became
