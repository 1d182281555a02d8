"""A request's body with files in it, as one piece.

aiohttp's FormData streams each field by itself, which costs more than making a turn's picture.
"""

import secrets
from urllib.parse import quote

from telegram.request import RequestData


def multipart(request: RequestData) -> tuple[bytes, dict[str, str]]:
    """The body and its headers."""
    boundary = secrets.token_hex(16)  # which no player's text can hold
    opening = f"--{boundary}\r\nContent-Disposition: form-data; name="
    parts = [
        f'{opening}"{field}"\r\n\r\n{text}'.encode()
        for field, text in request.json_parameters.items()
    ]
    for field, (name, content, media_type) in request.multipart_data.items():
        assert isinstance(content, bytes)
        disposition = f'{opening}"{field}"; filename="{quote(name, safe="")}"'
        parts.append(f"{disposition}\r\nContent-Type: {media_type}\r\n\r\n".encode() + content)
    body = b"\r\n".join([*parts, f"--{boundary}--\r\n".encode()])
    return body, {"Content-Type": f"multipart/form-data; boundary={boundary}"}
