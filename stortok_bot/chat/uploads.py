"""A picture that many messages show is uploaded once, and from then on sent by Telegram's id."""

import asyncio
from collections.abc import Awaitable, Callable
from hashlib import sha256
from typing import Any, Final, TypeAlias

from telegram.error import BadRequest

_MOST_REMEMBERED: Final = 500
_SECONDS_FOR_ANOTHERS_UPLOAD: Final = 1

# It makes the call, with the picture itself or with its id.
Send: TypeAlias = Callable[[bytes | str], Awaitable[Any]]


class Uploads:
    def __init__(self) -> None:
        # By the picture's hash, the latest used last. An upload that failed has no id.
        self._ids: dict[bytes, asyncio.Future[str | None]] = {}

    async def send(self, picture: bytes, send: Send) -> Any:
        key = sha256(picture).digest()
        if file_id := await self._id_of(key):
            try:
                return await send(file_id)
            except BadRequest as error:
                if "file" not in error.message.lower():  # or else Telegram no longer has it
                    raise
        upload = self._ids[key] = asyncio.get_running_loop().create_future()
        if len(self._ids) > _MOST_REMEMBERED:
            del self._ids[next(iter(self._ids))]
        sent = None
        try:
            sent = await send(picture)
        finally:
            sizes = sent.get("photo") if isinstance(sent, dict) else None
            upload.set_result(sizes[-1]["file_id"] if sizes else None)
        return sent

    async def _id_of(self, key: bytes) -> str | None:
        if (upload := self._ids.pop(key, None)) is None:
            return None
        self._ids[key] = upload
        if not upload.done():
            await asyncio.wait([upload], timeout=_SECONDS_FOR_ANOTHERS_UPLOAD)
        return upload.result() if upload.done() else None
