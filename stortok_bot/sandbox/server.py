"""The HTTP server, and the one object that a test needs."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import isawaitable
from typing import Self, TypeVar

from aiohttp import web

from stortok_bot.sandbox.bot_methods import BotMethods, Profile
from stortok_bot.sandbox.errors import ApiError, Json, bad_request
from stortok_bot.sandbox.faults import Fault, Faults
from stortok_bot.sandbox.flood import FloodControl, FloodLimits
from stortok_bot.sandbox.groups import Group, GroupKind
from stortok_bot.sandbox.message_methods import MessageMethods
from stortok_bot.sandbox.params import read_params
from stortok_bot.sandbox.people import User
from stortok_bot.sandbox.webhook import Webhook
from stortok_bot.sandbox.world import World

TELEGRAM_LIMITS = FloodLimits()
_MAX_BODY = 50 * 2**20
_NO_FAULT = Fault(carried_out=True)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Call:
    """One API call and its outcome. `status` is 0 if the connection was dropped."""

    method: str
    params: Json
    status: int
    error: str | None
    injected: bool


class Sandbox:
    """A Bot API server on 127.0.0.1 for one bot. See docs/sandbox.md.

    `now` gives unix seconds. `check` sees every call, and refuses one by raising. Whatever it, a
    fault hook or a listener raises is raised again on leaving the `async with` block.
    """

    def __init__(
        self,
        now: Callable[[], float] = time.time,
        *,
        flood: FloodLimits | None = TELEGRAM_LIMITS,
        latency: float = 0,
        check: Callable[[str, Json], object] | None = None,
        log_calls: bool = True,
        keep_messages: int | None = None,
        keep_files: bool = True,
    ) -> None:
        self.world = world = World(now, keep_messages, keep_files)
        self.url = ""
        self.token = f"{world.bot.id}:sandbox-token-that-opens-no-real-bot"
        self.username = world.username
        self.updates = world.updates
        self.listeners = world.listeners
        self.faults = Faults(latency)
        self.webhook = Webhook(world.updates, self.faults, now)
        self.profile = Profile()
        self.calls: list[Call] = []
        self.counts: Counter[tuple[str, int]] = Counter()
        self._check = check
        self._log_calls = log_calls
        self._methods = _method_table(
            BotMethods(world, self.webhook, self.profile),
            MessageMethods(world, FloodControl(flood) if flood else None),
        )

    async def __aenter__(self) -> Self:
        server = web.Server(self._serve, handler_cancellation=True, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port=0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.updates.wake_poller()
        await self.webhook.close()
        await self._runner.cleanup()
        if self.world.problems:
            raise self.world.problems[0]

    def user(self, first_name: str, language: str | None = "en") -> User:
        """A person who has not pressed Start yet."""
        return User(self.world, first_name, language)

    def group(
        self,
        title: str,
        owner: User,
        *members: User,
        kind: GroupKind = "supergroup",
        with_bot: bool = True,
    ) -> Group:
        group = Group(self.world, title, owner, kind)
        for member in members:
            group.admit(member, quietly=True)
        if with_bot:
            group.add_bot()
        return group

    async def until(self, condition: Callable[[], T | None], timeout: float = 60) -> T:
        """Wait for a true value, and return it. It is tried after every call and message."""
        return await self.world.until(condition, timeout)

    async def confirmed(self, timeout: float = 60) -> None:
        """Wait until the bot has confirmed every update. It may still have messages to send."""
        await self.until(lambda: not self.updates.pending(1), timeout)

    @property
    def refused(self) -> list[Call]:
        """The logged calls that failed on their own merits, with no fault injected."""
        return [call for call in self.calls if call.status != 200 and not call.injected]

    @contextmanager
    def unreachable(self) -> Iterator[None]:
        """Within the block every connection drops and no webhook is called. People carry on."""
        self.faults.unreachable = True
        self.updates.wake_poller()
        try:
            yield
        finally:
            self.faults.unreachable = False

    @contextmanager
    def cut_off(self) -> Iterator[None]:
        """Within the block the Bot API server is up, but Telegram behind it cannot be reached."""
        self.faults.cut_off = True
        try:
            with self.updates.held_back():
                yield
        finally:
            self.faults.cut_off = False

    def revoke_token(self) -> None:
        """As at BotFather: `token` is a new one, and the old one gets 401."""
        self.token += "-new"
        self.updates.wake_poller()

    async def _serve(self, request: web.BaseRequest) -> web.Response:
        token, _, method = request.path.removeprefix("/bot").partition("/")
        params: Json = {}
        fault, outcome = _NO_FAULT, None
        try:
            if token != self.token:
                raise ApiError(401, "Unauthorized")
            params = await read_params(request.clone(client_max_size=_MAX_BODY))
            await self.faults.travel()
            if self._check:
                self._check(method, params)
            fault = self.faults.draw(method, params) or _NO_FAULT
            if fault.carried_out:
                outcome = await self._carry_out(method, params)
        except ApiError as error:
            outcome = error
        except (ConnectionError, web.HTTPException):
            raise
        except Exception as error:
            self.world.problems.append(error)
            outcome = bad_request(f"the sandbox rejects this call: {error}")
        if self.faults.unreachable:
            fault = Fault.dropped()
        return await self._reply(request, method, params, fault, fault.refusal or outcome)

    async def _carry_out(self, method: str, params: Json) -> object:
        handler = self._methods.get(method.lower())
        if handler is None:
            raise ApiError(404, "Not Found")
        result = handler(params)
        return await result if isawaitable(result) else result

    async def _reply(
        self, request: web.BaseRequest, method: str, params: Json, fault: Fault, outcome: object
    ) -> web.Response:
        body: Json = (
            outcome.as_json() if isinstance(outcome, ApiError) else {"ok": True, "result": outcome}
        )
        status = 0 if fault.drops_connection else body.get("error_code", 200)
        if fault.raw_reply:
            status = fault.raw_reply[0]
        self.counts[method, status] += 1
        if self._log_calls:
            error, injected = body.get("description"), fault is not _NO_FAULT
            self.calls.append(Call(method, params, status, error, injected))
        self.world.changed()
        if fault.held_until:
            await fault.held_until.wait()
        await self.faults.travel()
        if fault.drops_connection and request.transport:
            request.transport.abort()
        if fault.raw_reply:
            return web.Response(status=status, text=fault.raw_reply[1])
        return web.json_response(body, status=status or 500)


def _method_table(*owners: object) -> dict[str, Callable[[Json], object]]:
    """Each public method by its API name, in lower case: Telegram ignores the case."""
    return {
        name.replace("_", ""): getattr(owner, name)
        for owner in owners
        for name in dir(owner)
        if not name.startswith("_")
    }
