"""python-telegram-bot's requests on aiohttp, which costs a fraction of its default httpx pool."""

from functools import cache
from typing import Any, Final

import aiohttp
from pydantic_core import to_json
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from urllib3 import encode_multipart_formdata

from stortok_bot.chat.replies import check_refusal, read_json
from stortok_bot.chat.route import Route

SECONDS_FOR_A_CALL: Final = 15
_SECONDS_TO_CONNECT: Final = 10


class Transport(BaseRequest):
    def __init__(self, route: Route) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=route.certificates or True),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=route.proxy,
        )

    @property
    def read_timeout(self) -> float:
        return SECONDS_FOR_A_CALL

    async def initialize(self) -> None:
        """The session is ready from the start."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else SECONDS_FOR_A_CALL
        body, timeout = _body(request_data or RequestData()), _timeout(seconds)
        try:
            reply = await self._session.post(url, data=body, timeout=timeout, allow_redirects=False)
            status, payload = reply.status, await reply.read()  # which frees the connection
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(_cause(error)) from None
        if status != 200:
            check_refusal(status, payload)
        return status, payload

    parse_json_payload = staticmethod(read_json)


@cache
def _timeout(seconds: float) -> aiohttp.ClientTimeout:
    return aiohttp.ClientTimeout(total=seconds, connect=_SECONDS_TO_CONNECT)


def _body(request: RequestData) -> aiohttp.BytesPayload:
    if not request.contains_files:
        return aiohttp.BytesPayload(to_json(request.parameters), content_type="application/json")
    # aiohttp's own form costs three times as much.
    fields: dict[str, Any] = request.json_parameters | request.multipart_data
    form, content_type = encode_multipart_formdata(fields)
    return aiohttp.BytesPayload(form, content_type=content_type)


def _cause(error: Exception) -> str:
    """The error's own text can hold the address, and so the token or the proxy's password."""
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return "the server's certificate is not trusted, or SSL_CERT_FILE lacks its issuer"
        case aiohttp.ClientProxyConnectionError():
            return "the proxy cannot be reached"
        case aiohttp.ClientHttpProxyError():
            return f"the proxy answers {error.status}"
        case aiohttp.ClientConnectorDNSError():
            return "the server's or the proxy's name is not found"
    return type(error).__name__
