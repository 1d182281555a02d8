"""Failures on demand."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from math import inf
from typing import Self

from stortok_bot.sandbox.errors import ApiError, Json, too_many_requests

_NEED_NO_TELEGRAM = ("getMe", "getUpdates", "getWebhookInfo", "setWebhook", "deleteWebhook")


@dataclass(frozen=True)
class Fault:
    """What happens to one call in place of its plain answer."""

    refusal: ApiError | None = None
    drops_connection: bool = False
    carried_out: bool = False
    held_until: asyncio.Event | None = None
    raw_reply: tuple[int, str] | None = None

    @classmethod
    def flood(cls, retry_after: int = 1) -> Self:
        return cls(too_many_requests(retry_after))

    @classmethod
    def server_error(cls, status: int = 502, *, carried_out: bool = False) -> Self:
        return cls(ApiError(status, HTTPStatus(status).phrase), carried_out=carried_out)

    @classmethod
    def error(cls, status: int, description: str) -> Self:
        return cls(ApiError(status, description))

    @classmethod
    def reply(cls, status: int, body: str) -> Self:
        """Something between the bot and Telegram, such as a proxy, answers in its place."""
        return cls(raw_reply=(status, body))

    @classmethod
    def dropped(cls, *, carried_out: bool = True) -> Self:
        """The connection closes with no answer, by default after the call took effect."""
        return cls(drops_connection=True, carried_out=carried_out)

    @classmethod
    def held(cls, until: asyncio.Event) -> Self:
        """The call takes effect at once, but its answer waits for the event."""
        return cls(carried_out=True, held_until=until)


@dataclass(eq=False)
class Rule:
    fault: Fault
    method: str | None
    chat_id: int | None
    remaining: float

    def matches(self, method: str, params: Json) -> bool:
        if self.chat_id is not None and params.get("chat_id") != self.chat_id:
            return False
        return method.startswith(self.method) if self.method else method != "getUpdates"


class Faults:
    def __init__(self, latency: float) -> None:
        self.latency = latency
        self.unreachable = False
        self.cut_off = False
        self.hook: Callable[[str, Json], Fault | None] | None = None
        self.rules: list[Rule] = []

    def add(
        self,
        fault: Fault,
        method: str | None = None,
        *,
        chat_id: int | None = None,
        times: int | None = 1,
    ) -> None:
        """Fail the next `times` matching calls, or with None all of them until `clear`.

        `method` is a name or its beginning, such as "send". Without it, all but `getUpdates` match.
        """
        self.rules.append(Rule(fault, method, chat_id, inf if times is None else times))

    def clear(self) -> None:
        self.rules.clear()
        self.hook = None

    def draw(self, method: str, params: Json) -> Fault | None:
        if self.unreachable:
            return Fault.dropped(carried_out=False)
        if self.cut_off and method not in _NEED_NO_TELEGRAM:
            return Fault.server_error(500)
        for rule in self.rules:
            if rule.matches(method, params):
                rule.remaining -= 1
                if rule.remaining <= 0:
                    self.rules.remove(rule)
                return rule.fault
        return self.hook(method, params) if self.hook else None

    async def travel(self) -> None:
        """One way between the bot and Telegram."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)
