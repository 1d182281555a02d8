"""`stortok run`: the bot, until a signal ends it."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from typing import Final

from stortok_bot.app import App
from stortok_bot.cli.disks import check_disk_lasts
from stortok_bot.config import TOKEN_ADVICE, Settings, load_settings, misspelling_warnings
from stortok_bot.logs import set_up_logging

log = logging.getLogger(__name__)

_SIGNALS: Final = (signal.SIGINT, signal.SIGTERM)


def run(or_demo: bool) -> int:
    settings = load_settings()
    if or_demo and settings.telegram_bot_token is None:
        from stortok_bot.cli import demo

        print(f"No token is set, so this is the demo. To play on Telegram, {TOKEN_ADVICE}.")
        return demo.run(settings.port or 8080, or_any_port=True)
    set_up_logging(settings.log_level, settings.token())
    check_disk_lasts(settings.database_url)
    for warning in misspelling_warnings():
        log.warning(warning)
    if sys.platform == "win32":  # which uvloop does not support
        asyncio.run(_serve(settings))
    else:
        import uvloop

        uvloop.run(_serve(settings))
    return 0


async def _serve(settings: Settings) -> None:
    app, loop = App(settings), asyncio.get_running_loop()

    async def live() -> None:
        await app.start()
        # What start-up loaded stays, and most of what a move makes is gone before the next.
        gc.freeze()
        gc.set_threshold(20_000)
        await app.until_outdated()
        log.warning("A newer version has upgraded the database, so this process steps aside")

    life = asyncio.create_task(live())

    def end() -> None:
        # Hosts signal twice. The second must not cut the clean-up short.
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(life.cancel)

    for number in _SIGNALS:
        signal.signal(number, lambda *_: end())
    with suppress(asyncio.CancelledError):
        await life
    await app.stop()
    log.info("Stopped")
