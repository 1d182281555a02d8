"""`stortok parse`: how typed text is read, one JSON line out for each line in."""

import json
import sys
import time
from typing import Any, Final

from engine.cards import SUITS, Card, Suit, UnreadableError, parse_card
from engine.rules import STANDARD
from engine.state import State
from engine.view import SeatView, seat_view
from stortok_bot.errors import UserError
from stortok_bot.language import Ask, CommandReading, Make, MoveReading, decide, read
from stortok_bot.language.commands.arguments import read_arguments

_MAX_LINE_BYTES: Final = 1024 * 1024
_RESULTS: Final = {"hand": "hand", "table": "status", "rules": "rules", "hint": "hint"}


def run() -> int:
    lines = iter(lambda: sys.stdin.buffer.readline(_MAX_LINE_BYTES + len("\r\n")), b"")
    for number, line in enumerate(lines, start=1):
        try:
            if text := _decode(line).strip():
                print(json.dumps(answer_to(_load(text))), flush=True)
        except ValueError as error:
            raise UserError(f"line {number}: {error}") from error
    return 0


def answer_to(phrase: dict[str, Any]) -> dict[str, Any]:
    """What the bot does with the phrase in private. Raises ValueError for a malformed one."""
    text, language, view = _string(phrase, "text"), _string(phrase, "lang"), _view(phrase)
    match read(text, language):
        case MoveReading() as move:
            return {"result": _outcome(move, view), "command": None, "args": {}}
        case CommandReading(command=command) as request:
            args = read_arguments(command, text, language, time.time()).to_json()
            answer = {"result": _RESULTS.get(command, "none"), "command": command, "args": args}
            return answer if request.sure else answer | {"guesses": request.guesses}
        case _:
            return {"result": "none", "command": None, "args": {}}


def _outcome(reading: MoveReading, view: SeatView) -> str:
    match decide(reading, view):
        case Make(move):
            return move
        case Ask():
            return "ask"
        case _:
            return "refuse"


def _decode(line: bytes) -> str:
    if len(line.removesuffix(b"\n").removesuffix(b"\r")) > _MAX_LINE_BYTES:
        raise ValueError("longer than 1 MB")
    try:
        return line.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("not UTF-8") from None


def _load(text: str) -> dict[str, Any]:
    try:
        phrase = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON ({error.msg}, column {error.colno})") from None
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(phrase, dict):
        raise ValueError("not a JSON object")
    return phrase


def _view(phrase: dict[str, Any]) -> SeatView:
    cards, top = _field(phrase, "hand"), _field(phrase, "top")
    if not isinstance(cards, list) or not cards:
        raise ValueError("`hand` must be a list of one or more cards")
    hand = tuple(_card(card, "hand") for card in cards)
    if len(set(hand)) < len(hand):
        raise ValueError("`hand` holds a card twice")
    pile = () if top is None else (_card(top, "top"),)
    trump = Suit(_string(phrase, "trump").strip().upper())
    if trump not in SUITS:
        raise ValueError("`trump` must be S, H, D or C")
    return seat_view(State(STANDARD, trump, (hand, ()), pile, stock=(), leading=not pile), 0)


def _field(phrase: dict[str, Any], key: str) -> object:
    if key not in phrase:
        raise ValueError(f"`{key}` is missing")
    return phrase[key]


def _string(phrase: dict[str, Any], key: str) -> str:
    value = _field(phrase, key)
    if not isinstance(value, str):
        raise ValueError(f"`{key}` must be a string")
    return value


def _card(value: object, key: str) -> Card:
    try:
        return parse_card(str(value))
    except UnreadableError:
        raise ValueError(f"`{key}`: {json.dumps(value)[:40]} is not a card like QH or TS") from None
