"""Telegram's HTML: a few tags in, plain text and entities out. Anything else is refused."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from stortok_bot.sandbox.errors import ApiError, Json, bad_request

_ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#(\d{1,7})|#x([0-9A-Fa-f]{1,6}));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>"'/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_USER_LINK = re.compile(r"tg://user\?id=(\d+)")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_MENTION = re.compile(r"(?<![\w@])@[A-Za-z0-9_]{4,32}\b")

FindUser = Callable[[int], Json | None]


@dataclass(frozen=True, slots=True)
class Formatted:
    text: str
    entities: list[Json]


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_plain(text: str) -> Formatted:
    """Text as a person types it: commands and mentions are found, and nothing is markup."""
    text = text.strip()
    entities = [
        {
            "type": kind,
            "offset": utf16_length(text[: found.start()]),
            "length": len(found[0]),
        }
        for kind, pattern in (("bot_command", _COMMAND), ("mention", _MENTION))
        for found in pattern.finditer(text)
    ]
    return Formatted(text, sorted(entities, key=lambda entity: entity["offset"]))


def parse_html(html: str, find_user: FindUser) -> Formatted:
    pieces: list[str] = []
    entities: list[Json] = []
    unclosed: list[tuple[str, Json]] = []
    length = position = 0
    while True:
        tag = _TAG_NAME.search(html, position)
        piece = _unescape(html[position : tag.start() if tag else None])
        pieces.append(piece)
        length += utf16_length(piece)
        if tag is None:
            break
        if tag[0].startswith("</"):
            position = _read_end_tag(tag, unclosed[-1][0] if unclosed else None)
            entity = unclosed.pop()[1]
            entity["length"] = length - entity["offset"]
        else:
            attributes, position = _read_start_tag(tag)
            entity = _entity(tag, attributes, find_user) | {"offset": length}
            entities.append(entity)
            unclosed.append((tag[1].lower(), entity))
    if unclosed:
        raise _refusal(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return _trim("".join(pieces), entities)


def _read_start_tag(tag: re.Match[str]) -> tuple[dict[str, str], int]:
    html, position = tag.string, tag.end()
    if position == len(html):
        raise _refusal("Unclosed start tag", tag)
    if tag[1].lower() not in _ENTITY_OF_TAG:
        raise _refusal(f'Unsupported start tag "{tag[1].lower()}"', tag)
    attributes = {}
    while not (end := _TAG_END.match(html, position)):
        attribute = _ATTRIBUTE.match(html, position)
        if attribute is None:
            raise _refusal("Unclosed start tag", tag)
        attributes[attribute[1]] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    return attributes, end.end()


def _read_end_tag(tag: re.Match[str], expected: str | None) -> int:
    if expected is None:
        raise _refusal("Unexpected end tag", tag)
    end = _TAG_END.match(tag.string, tag.end())
    if end is None:
        raise _refusal("Unclosed end tag", tag)
    if (name := tag[1].lower()) not in (expected, ""):
        raise _refusal("Unmatched end tag", tag, f', expected "</{expected}>", found "</{name}>"')
    return end.end()


def _entity(tag: re.Match[str], attributes: dict[str, str], find_user: FindUser) -> Json:
    """The entity that a tag opens. It has no type where Telegram silently drops the tag."""
    name = tag[1].lower()
    if name == "a":
        link = attributes.get("href", "")
        if mention := _USER_LINK.fullmatch(link):
            user = find_user(int(mention[1]))
            return {"type": "text_mention", "user": user} if user else {}
        return {"type": "text_link", "url": link} if is_link(link) else {}
    if name == "tg-time":
        style, moment = attributes.get("format", ""), attributes.get("unix", "")
        if not _TIME_FORMAT.fullmatch(style):
            raise _refusal("Invalid date format used")
        if not moment.isdecimal():
            return {}
        return {"type": "date_time", "unix_time": int(moment), "date_time_format": style}
    if name == "tg-emoji":
        if not attributes.get("emoji-id", "").isdecimal():
            raise _refusal("Invalid custom emoji identifier specified")
        return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _refusal('Tag "span" must have class "tg-spoiler"', tag)
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": _ENTITY_OF_TAG[name]}


def is_link(url: str) -> bool:
    return re.fullmatch(r"(?:https?|tg)://[^\s/]\S*", url) is not None


def _trim(text: str, entities: list[Json]) -> Formatted:
    trimmed = text.strip()
    cut, size = len(text) - len(text.lstrip()), utf16_length(trimmed)
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        entity["length"] = min(entity["offset"] + entity["length"] - cut, size) - start
        entity["offset"] = start
    return Formatted(trimmed, [each for each in entities if "type" in each and each["length"] > 0])


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return _NAMED[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _refusal("Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _refusal(reason: str, tag: re.Match[str] | None = None, detail: str = "") -> ApiError:
    place = f" at byte offset {len(tag.string[: tag.start()].encode())}" if tag else ""
    return bad_request(f"can't parse entities: {reason}{place}{detail}")
