"""A request's body with files in it, as one piece.

aiohttp's FormData streams each field by itself, which costs more than making a turn's picture.
"""

import secrets

from telegram.request import RequestData


def multipart(request: RequestData) -> tuple[bytes, dict[str, str]]:
    """The body and its headers. The names of fields and files are ours, and need no quoting."""
    boundary = secrets.token_hex(16)  # which no player's text can hold
    opening = f"--{boundary}\r\nContent-Disposition: form-data; name="
    parts = [
        f'{opening}"{field}"\r\n\r\n{text}'.encode()
        for field, text in request.json_parameters.items()
    ]
    for field, (name, content, media_type) in request.multipart_data.items():
        assert isinstance(content, bytes)
        head = f'{opening}"{field}"; filename="{name}"\r\nContent-Type: {media_type}\r\n\r\n'
        parts.append(head.encode() + content)
    body = b"\r\n".join([*parts, f"--{boundary}--\r\n".encode()])
    return body, {"Content-Type": f"multipart/form-data; boundary={boundary}"}
