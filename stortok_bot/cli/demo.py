"""`stortok demo`: the real bot, the sandbox and a page to play in, all on this machine."""

import asyncio
import os
import signal
import socket
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from pydantic import SecretStr

from stortok_bot.app import App
from stortok_bot.config import Settings
from stortok_bot.errors import UserError
from stortok_bot.sandbox import Sandbox
from stortok_bot.sandbox.page.scene import Scene
from stortok_bot.sandbox.page.server import Page

_MESSAGES_IN_A_CHAT = 150
# Messages come at once. A scale of 0 would also lift the guards, such as that against a double tap.
_RATE_SCALE = 1000


class SkippingClock:
    """Real time, plus whatever has been skipped."""

    def __init__(self) -> None:
        self._skipped = 0.0

    def __call__(self) -> float:
        return time.time() + self._skipped

    def skip_to(self, moment: float) -> float:
        seconds = max(moment - self(), 0)
        self._skipped += seconds
        return seconds


def run(port: int, *, or_any_port: bool = False) -> int:
    listener = _listen(port, or_any_port)
    with listener, TemporaryDirectory(prefix="stortok-demo-") as folder:
        asyncio.run(_serve(listener, Path(folder)))
    return 0


def _listen(port: int, or_any_port: bool) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(f"--port must be from 0 to 65535, not {port}")
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        if or_any_port:
            return _listen(0, or_any_port=False)
        cause = os.strerror(error.errno or 0).lower()
        raise UserError(
            f"the demo cannot listen on port {port} ({cause}); try `stortok demo --port 0`"
        ) from None


async def _serve(listener: socket.socket, folder: Path) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no `loop.add_signal_handler`.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    clock = SkippingClock()
    sandbox = Sandbox(clock, flood=None, log_calls=False, keep_messages=_MESSAGES_IN_A_CHAT)
    async with sandbox, AsyncExitStack() as stack:
        app = App(demo_settings(sandbox, folder), now=clock)
        await app.start()
        stack.push_async_callback(app.stop)
        skip_clock = partial(_skip_clock, app, sandbox, clock, asyncio.Lock())
        page = Page(Scene(sandbox), skip_clock).application()
        runner = web.AppRunner(page, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        print(f"The Stortok demo is at http://127.0.0.1:{listener.getsockname()[1]}/")
        print("It is a local simulation, and keeps nothing. Ctrl+C stops it.", flush=True)
        await stop.wait()


async def _skip_clock(
    app: App, sandbox: Sandbox, clock: SkippingClock, skipping: asyncio.Lock
) -> float | None:
    """Move to the next deadline, and return once the bot has acted on it."""
    async with skipping:
        # A move on its way sets a new deadline, and an unsent turn message would refill the clock.
        await sandbox.confirmed()
        await app.settle()
        moment = await app.next_deadline()
        if moment is None:
            return None
        # In this order, a sweep that comes in between does not take the jump for an outage.
        await app.expect_jump(moment)
        seconds = clock.skip_to(moment)
        await app.settle()
        return seconds


def demo_settings(sandbox: Sandbox, folder: Path) -> Settings:
    """`model_construct` reads neither the environment nor `.env`, so the host's own stay out."""
    return Settings.model_construct(
        telegram_bot_token=SecretStr(sandbox.token),
        telegram_api_url=sandbox.url,
        database_url=f"sqlite:///{folder / 'demo.db'}",
        stortok_rate_scale=_RATE_SCALE,
    )
