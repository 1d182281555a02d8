"""Limits on what one user can make the bot do. Each process counts for itself."""

from dataclasses import dataclass, replace
from math import inf
from typing import Final

from stortok_bot.store.transaction import Transaction

_MOST_REMEMBERED: Final = 10_000
_MOST_OUT_OF_ORDER: Final = 3  # seconds; messages are dated by Telegram, and taps by this machine


@dataclass(frozen=True, slots=True)
class _Rate:
    burst: int
    seconds_each: float

    def allows(self, whole_at: float, now: float, overdraft: float = 0) -> bool:
        return (whole_at - now) / self.seconds_each <= self.burst + overdraft - 1

    def charged(self, whole_at: float, now: float, amount: float) -> float:
        return max(whole_at, now) + amount * self.seconds_each


_ACTIONS: Final = _Rate(burst=20, seconds_each=1)
_GROUP_MESSAGES: Final = _Rate(burst=5, seconds_each=20)
_WARNINGS: Final = _Rate(burst=1, seconds_each=60)


@dataclass(slots=True)
class Account:
    """One user's allowances as of `now`, each as the moment at which it is whole again."""

    now: float
    actions: float = -inf
    group_messages: float = -inf
    warnings: float = -inf

    def may_act(self) -> bool:
        return _ACTIONS.allows(self.actions, self.now)

    def may_write_to_group(self, overdraft: float = 0) -> bool:
        return _GROUP_MESSAGES.allows(self.group_messages, self.now, overdraft)

    def charge(self, group_messages: float) -> None:
        self.actions = _ACTIONS.charged(self.actions, self.now, 1)
        self.group_messages = _GROUP_MESSAGES.charged(self.group_messages, self.now, group_messages)

    def may_warn(self) -> bool:
        if allowed := _WARNINGS.allows(self.warnings, self.now):
            self.warnings = _WARNINGS.charged(self.warnings, self.now, 1)
        return allowed


class Throttle:
    def __init__(self) -> None:
        self._accounts: dict[int, Account] = {}

    def account_of(self, user_id: int, now: float, tx: Transaction) -> Account:
        """What is charged to it is refunded if `tx` is rolled back, since that is run again."""
        before = self._accounts.pop(user_id, None)
        if before is None or before.now > now + _MOST_OUT_OF_ORDER:  # the clock has stepped back
            before = Account(now)
        tx.on_rollback.callback(self._accounts.update, {user_id: before})
        self._accounts[user_id] = account = replace(before, now=now)
        if len(self._accounts) > _MOST_REMEMBERED:
            del self._accounts[next(iter(self._accounts))]
        return account
