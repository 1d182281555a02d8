"""Uploaded pictures and documents, which a bot can send again by their ids."""

from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from typing import Literal

from PIL import Image, UnidentifiedImageError

from stortok_bot.sandbox.errors import Json, bad_request
from stortok_bot.sandbox.params import Upload

FileKind = Literal["photo", "document"]

_MAX_PHOTO_BYTES = 10 * 2**20
_MAX_PHOTO_SIDES = 10_000
_MAX_PHOTO_RATIO = 20


@dataclass(frozen=True, slots=True)
class File:
    id: str
    kind: FileKind
    name: str = ""
    data: bytes = field(default=b"", repr=False)
    width: int = 1
    height: int = 1

    def as_json(self) -> Json:
        ids = {"file_id": self.id, "file_unique_id": self.id}
        if self.kind == "photo":
            return {"photo": [ids | {"width": self.width, "height": self.height}]}
        return {"document": ids | {"file_name": self.name}}


class Files:
    def __init__(self, keep: bool) -> None:
        self._keep = keep
        self._numbers = count(1)
        self.by_id: dict[str, File] = {}

    def accept(self, kind: FileKind, source: object) -> File:
        """The file for an upload or for the id of an earlier one. Addresses are never fetched."""
        if source is None:
            raise bad_request(f"there is no {kind} in the request")
        if isinstance(source, Upload):
            return self._store(kind, source)
        if isinstance(source, str) and source.startswith(f"{kind}-"):
            if not self._keep:
                return File(source, kind)
            if source in self.by_id:
                return self.by_id[source]
        raise bad_request("wrong file identifier/HTTP URL specified")

    def _store(self, kind: FileKind, upload: Upload) -> File:
        if not upload.data:
            raise bad_request("file must be non-empty")
        size = _photo_size(upload.data) if kind == "photo" else (0, 0)
        data = upload.data if self._keep else b""
        file = File(f"{kind}-{next(self._numbers)}", kind, upload.name, data, *size)
        if self._keep:
            self.by_id[file.id] = file
        return file


def _photo_size(data: bytes) -> tuple[int, int]:
    if len(data) > _MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        size = Image.open(BytesIO(data), formats=("JPEG", "PNG")).size
    except UnidentifiedImageError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > _MAX_PHOTO_SIDES or max(size) > _MAX_PHOTO_RATIO * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
