"""The way to the Bot API: through which proxy, and trusting which certificates."""

import re
import ssl
from contextlib import suppress
from typing import NamedTuple
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import certifi
from pydantic import HttpUrl
from yarl import URL

from stortok_bot.config import Settings
from stortok_bot.errors import UserError


class Route(NamedTuple):
    proxy: URL | None
    certificates: ssl.SSLContext | None  # none where nothing is encrypted


def find_route(settings: Settings) -> Route:
    """Once for the process: aiohttp's `trust_env` would look it up in a thread at every call."""
    target = URL(settings.telegram_api_url)
    proxy = _proxy(settings, target)
    encrypted = target.scheme == "https" or (proxy is not None and proxy.scheme == "https")
    return Route(proxy, _certificates(settings.ssl_cert_file) if encrypted else None)


def _proxy(settings: Settings, target: URL) -> URL | None:
    own = settings.https_proxy if target.scheme == "https" else settings.http_proxy
    address = own or settings.all_proxy
    if not address or proxy_bypass_environment(target.authority, {"no": settings.no_proxy}):
        return None
    with suppress(ValueError):
        return URL(str(HttpUrl(re.sub("^(?!.*://)", "http://", address.get_secret_value()))))
    name = f"{target.scheme.upper()}_PROXY" if own else "ALL_PROXY"
    raise UserError(f"{name}: must be an HTTP proxy, such as http://proxy:3128, and not SOCKS")


def _certificates(file: str | None) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=file)
    except OSError:
        raise UserError(f"SSL_CERT_FILE: {file} is not a readable file of certificates") from None
    if file is None:
        context.load_verify_locations(certifi.where())  # a slim system may have none
    return context
