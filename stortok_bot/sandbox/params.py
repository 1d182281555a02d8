"""Reads a call's parameters, so that JSON, form and multipart bodies all give the same values."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote

from aiohttp import web

from stortok_bot.sandbox.errors import Json, bad_request

# A form holds only strings. These stay strings even when they look like JSON, as "10" does.
_TEXTS = frozenset(
    {
        "callback_query_id",
        "caption",
        "description",
        "document",
        "language_code",
        "parse_mode",
        "photo",
        "secret_token",
        "text",
        "url",
    }
)
_HEADER_FIELD = re.compile(r';\s*(\w+)=(?:"([^"]*)"|([^;\s]+))')


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes = field(repr=False)


async def read_params(request: web.BaseRequest) -> Json:
    try:
        params = {**request.query, **await _read_body(request)}
    except ValueError as error:
        raise bad_request(f"can't parse the request body: {error}") from None
    for name, value in params.items():
        if isinstance(value, str) and name not in _TEXTS:
            with suppress(ValueError):
                params[name] = json.loads(value)
    _resolve_attachments(params)
    return {name: value for name, value in params.items() if value is not None}


async def _read_body(request: web.BaseRequest) -> Json:
    body = await request.read()
    if not body:
        return {}
    if request.content_type == "multipart/form-data":
        return _split_multipart(body, _fields(request.headers["Content-Type"]).get("boundary", ""))
    if request.content_type != "application/json":
        return dict(parse_qsl(body.decode(), keep_blank_values=True))
    params = json.loads(body)
    if not isinstance(params, dict):
        raise ValueError("expected a JSON object")
    return params


def _split_multipart(body: bytes, boundary: str) -> Json:
    """aiohttp's streaming reader takes several times the CPU, which benchmarks need for the bot."""
    *parts, ending = (b"\r\n" + body).split(f"\r\n--{boundary}".encode())
    if not ending.startswith(b"--"):
        raise ValueError("the closing boundary is missing")
    params: Json = {}
    for part in parts[1:]:
        headers, _, data = part.partition(b"\r\n\r\n")
        fields = _fields(headers.decode())
        file_name = unquote(fields.get("filename", ""))
        params[fields.get("name", "")] = Upload(file_name, data) if file_name else data.decode()
    return params


def _fields(headers: str) -> dict[str, str]:
    return {name: quoted or bare for name, quoted, bare in _HEADER_FIELD.findall(headers)}


def _resolve_attachments(params: Json) -> None:
    """Put each file in the place of the `attach://name` that points to it."""
    media = params.get("media")
    places = [(params, "photo"), (params, "document")]
    if isinstance(media, dict):
        places.append((media, "media"))
    for holder, key in places:
        link = holder.get(key)
        if isinstance(link, str) and link.startswith("attach://"):
            holder[key] = params.pop(link.removeprefix("attach://"), link)


def integer(params: Json, name: str, default: int = 0) -> int:
    value = params.get(name, default)
    if type(value) is not int:
        raise bad_request(f'field "{name}" must be a valid Number')
    return value


def string(params: Json, name: str) -> str:
    value = params.get(name, "")
    if not isinstance(value, str):
        raise bad_request(f'field "{name}" must be of type String')
    try:
        value.encode()
    except UnicodeEncodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    return value


def nested(params: Json, name: str) -> Json:
    value = params.get(name, {})
    if not isinstance(value, dict):
        raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object")
    return value
