"""Who gets credit for a game, and who has won a match."""

from collections import Counter
from collections.abc import Iterable, Sequence

from stortok_bot.model.board import Mover, Step


def absent_seats(steps: Iterable[Step]) -> set[int]:
    """Those who left most of their turns to timeouts or the stand-in. A plan is one's own."""
    balance: Counter[int] = Counter()
    for step in steps:
        balance[step.event.seat] += 1 if step.mover in (Mover.TIMEOUT, Mover.STAND_IN) else -1
    return {seat for seat, missed in balance.items() if missed > 0}


def is_decided(losses: Sequence[int], games_left: int) -> bool:
    """Whether the ultimate Stortok is certain, however the other games go."""
    most, second, *_ = sorted(losses, reverse=True)
    return most > second + games_left


def winners(losses: Sequence[int], missed: Sequence[int], games: int) -> list[int]:
    """The seats that were safe most often, but for the games that they `missed` by absence."""
    earned = {
        seat: games - lost - missed[seat] for seat, lost in enumerate(losses) if lost < max(losses)
    }
    most = max(earned.values(), default=0)
    return [seat for seat, count in earned.items() if count == most > 0]
