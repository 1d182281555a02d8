"""Reads a call's parameters, so that JSON, form and multipart bodies all give the same values."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from aiohttp import BodyPartReader, web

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
        "short_description",
        "text",
        "url",
    }
)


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
    if request.content_type == "multipart/form-data":
        return await _read_multipart(request)
    body = await request.read()
    if not body:
        return {}
    if request.content_type != "application/json":
        return dict(parse_qsl(body.decode(), keep_blank_values=True))
    params = json.loads(body)
    if not isinstance(params, dict):
        raise ValueError("expected a JSON object")
    return params


async def _read_multipart(request: web.BaseRequest) -> Json:
    params: Json = {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            data = bytes(await part.read())
            params[part.name] = Upload(part.filename, data) if part.filename else data.decode()
    return params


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
