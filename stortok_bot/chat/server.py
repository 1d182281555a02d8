"""The bot's own HTTP port: /healthz, /metrics and the webhook."""

import asyncio
import hmac
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import SecretStr

from stortok_bot.chat.webhook import Webhook
from stortok_bot.errors import UserError

_LARGEST_BODY: Final = 2**20
_SECONDS_TO_FINISH: Final = 1


async def listen(
    port: int,
    find_trouble: Callable[[], Awaitable[list[str]]],
    measure: Callable[[], Awaitable[None]],
    metrics_token: SecretStr | None,
    webhook: Webhook | None,
) -> web.AppRunner:
    async def health(request: web.Request) -> web.Response:
        trouble = await find_trouble()
        return web.Response(
            status=503 if trouble else 200, text="\n".join(trouble or ["ok"]) + "\n"
        )

    async def metrics(request: web.Request) -> web.Response:
        if not _bears(request, metrics_token):
            raise web.HTTPUnauthorized(
                headers={"WWW-Authenticate": "Bearer"}, text="This needs the bot's METRICS_TOKEN.\n"
            )
        with suppress(TimeoutError):  # a stuck database is when the figures matter most
            await asyncio.wait_for(measure(), 1)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application(client_max_size=_LARGEST_BODY)
    application.router.add_get("/healthz", health)
    application.router.add_get("/metrics", metrics)
    if webhook is not None:
        # Any path will do, since a proxy may rewrite it. The secret is the guard.
        application.router.add_post("/{path:.*}", webhook.handle)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=_SECONDS_TO_FINISH)
    await runner.setup()
    try:
        await web.TCPSite(runner, port=port).start()
    except OSError as error:
        await runner.cleanup()
        cause = os.strerror(error.errno or 0).lower()
        raise UserError(f"cannot listen on PORT {port} ({cause})") from None
    return runner


def _bears(request: web.Request, token: SecretStr | None) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    wanted = token.get_secret_value() if token else ""
    is_right = hmac.compare_digest(given.encode(errors="replace"), wanted.encode(errors="replace"))
    return bool(wanted) and scheme.lower() == "bearer" and is_right
