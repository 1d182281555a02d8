"""Limits on what one user can make the bot do. Each process counts for itself."""

from dataclasses import dataclass
from typing import Final

_MOST_REMEMBERED: Final = 10_000


@dataclass(frozen=True, slots=True)
class _Rate:
    burst: int
    seconds_each: float


_ACTIONS: Final = _Rate(burst=20, seconds_each=1)
_GROUP_MESSAGES: Final = _Rate(burst=5, seconds_each=20)


class _Meter:
    """Remembers for each user the moment at which their allowance is whole again."""

    def __init__(self, rate: _Rate) -> None:
        self._rate = rate
        self._whole_at: dict[int, float] = {}

    def is_spent(self, user_id: int, now: float, overdraft: float = 0) -> bool:
        used = (self._whole_at.get(user_id, now) - now) / self._rate.seconds_each
        return used > self._rate.burst + overdraft - 1

    def charge(self, user_id: int, now: float, amount: float) -> None:
        start = max(now, self._whole_at.pop(user_id, now))
        self._whole_at[user_id] = start + amount * self._rate.seconds_each
        if len(self._whole_at) > _MOST_REMEMBERED:
            del self._whole_at[next(iter(self._whole_at))]


class Throttle:
    def __init__(self) -> None:
        self._actions = _Meter(_ACTIONS)
        self._group_messages = _Meter(_GROUP_MESSAGES)
        self._warnings = _Meter(_Rate(burst=1, seconds_each=60))

    def may_act(self, user_id: int, now: float) -> bool:
        return not self._actions.is_spent(user_id, now)

    def may_write_to_group(self, user_id: int, now: float, overdraft: float = 0) -> bool:
        return not self._group_messages.is_spent(user_id, now, overdraft)

    def charge(self, user_id: int, now: float, group_messages: float) -> None:
        self._actions.charge(user_id, now, 1)
        if group_messages:
            self._group_messages.charge(user_id, now, group_messages)

    def may_warn(self, user_id: int, now: float) -> bool:
        if self._warnings.is_spent(user_id, now):
            return False
        self._warnings.charge(user_id, now, 1)
        return True
