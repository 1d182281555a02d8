import asyncio

import pytest
from telegram.error import BadRequest, NetworkError

from stortok_bot.chat.uploads import Uploads


class Telegram:
    def __init__(self):
        self.got, self.files, self.fault = [], set(), None

    async def __call__(self, photo):
        self.got.append(photo)
        await asyncio.sleep(0)
        if fault := self.fault:
            self.fault = None
            raise fault
        if isinstance(photo, str) and photo not in self.files:
            raise BadRequest("Wrong file identifier/HTTP URL specified")
        self.files.add(file_id := f"id{len(self.got)}" if isinstance(photo, bytes) else photo)
        return {"photo": [{"file_id": "thumbnail"}, {"file_id": file_id}]}


async def test_messages_that_are_sent_at_once_share_one_upload():
    uploads, telegram = Uploads(), Telegram()
    await asyncio.gather(*(uploads.send(b"cup", telegram) for _ in range(3)))
    await uploads.send(b"cap", telegram)
    assert telegram.got == [b"cup", "id1", "id1", b"cap"]


async def test_a_file_that_telegram_has_lost_is_uploaded_again():
    uploads, telegram = Uploads(), Telegram()
    await uploads.send(b"cup", telegram)
    telegram.files.clear()
    for _ in range(2):
        await uploads.send(b"cup", telegram)
    assert telegram.got == [b"cup", "id1", b"cup", "id3"]


async def test_a_failed_upload_leaves_the_next_message_to_upload():
    uploads, telegram = Uploads(), Telegram()
    telegram.fault = NetworkError("down")
    with pytest.raises(NetworkError):
        await uploads.send(b"cup", telegram)
    await uploads.send(b"cup", telegram)
    assert telegram.got == [b"cup", b"cup"]
