"""Limits on what one user can make the bot do. Each process counts for itself."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from math import inf
from typing import Final

from stortok_bot.model.clock import MINUTE
from stortok_bot.model.requests import Tap
from stortok_bot.store.transaction import Transaction

_MOST_REMEMBERED: Final = 10_000
_FRESH_FOR: Final = 5 * MINUTE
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
    """The allowances of a user, a group or a button, each as the moment when it is whole again."""

    now: float
    actions: float = -inf
    group_messages: float = -inf
    warnings: float = -inf
    posts_for_taps: float = -inf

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


@dataclass(frozen=True, slots=True)
class TapAccount:
    """Taps make one post a minute in a group, for all users together.

    A button on a fresh message is not held back the first time.
    """

    group: Account
    fresh_button: Account | None

    def may_post(self) -> bool:
        accounts = filter(None, (self.group, self.fresh_button))
        return any(account.posts_for_taps <= account.now for account in accounts)

    def charge(self) -> None:
        self.group.posts_for_taps = self.group.now + MINUTE
        if self.fresh_button is not None:
            self.fresh_button.posts_for_taps = inf


class Throttle:
    def __init__(self) -> None:
        self._accounts: dict[Hashable, Account] = {}

    def account_of(self, key: Hashable, now: float, tx: Transaction) -> Account:
        """What is charged to it is refunded if `tx` is rolled back, since that is run again."""
        before = self._accounts.pop(key, None)
        if before is None or before.now > now + _MOST_OUT_OF_ORDER:  # the clock has stepped back
            before = Account(now)
        tx.on_rollback.callback(self._accounts.update, {key: before})
        self._accounts[key] = account = replace(before, now=now)
        if len(self._accounts) > _MOST_REMEMBERED:
            del self._accounts[next(iter(self._accounts))]
        return account

    def account_of_tap(self, tap: Tap, now: float, tx: Transaction) -> TapAccount:
        chat_id, is_fresh = tap.origin.chat_id, now - tap.message_sent_at < _FRESH_FOR
        button = (chat_id, tap.origin.message_id, tap.intent)
        return TapAccount(
            self.account_of(chat_id, now, tx),
            self.account_of(button, now, tx) if is_fresh else None,
        )
