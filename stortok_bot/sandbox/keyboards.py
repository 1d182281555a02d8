"""Inline keyboards and their limits."""

from dataclasses import dataclass

from stortok_bot.sandbox.errors import Json, bad_request
from stortok_bot.sandbox.markup import is_link
from stortok_bot.sandbox.params import string

MAX_DATA_BYTES = 64
MAX_IN_ROW = 8
MAX_BUTTONS = 100
_STYLES = ("", "primary", "success", "danger")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def as_json(self) -> Json:
        action = {"url": self.url} if self.url else {"callback_data": self.data}
        return {"text": self.text} | action | ({"style": self.style} if self.style else {})


Keyboard = list[list[Button]]


def parse_keyboard(markup: Json) -> Keyboard:
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    return [[_parse_button(button) for button in row] for row in rows if row]


def _parse_button(button: object) -> Button:
    if not isinstance(button, dict) or not string(button, "text"):
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    data, url, style = (string(button, name) for name in ("callback_data", "url", "style"))
    if not data and not url:
        raise bad_request("text buttons are unallowed in the inline keyboard")
    if len(data.encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if url and not is_link(url):
        raise bad_request("BUTTON_URL_INVALID")
    if style not in _STYLES:
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    return Button(button["text"], None if url else data, url or None, style or None)
