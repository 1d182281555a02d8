"""`stortok parse`: how typed text is read, one JSON line out for each line in."""

import json
import sys
from typing import Any

from engine.cards import SUITS, Card, Suit, UnreadableError, parse_card
from engine.rules import STANDARD
from engine.state import State
from engine.view import SeatView, seat_view
from stortok_bot.errors import UserError
from stortok_bot.language import Ask, Make, Topic, decide, read

_LOBBY_TALK = (Topic.JOIN, Topic.LEAVE, Topic.DEAL)


def run() -> int:
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            if text := _decode(line).strip():
                print(json.dumps({"result": result_of(_load(text))}), flush=True)
        except ValueError as error:
            raise UserError(f"line {number}: {error}") from error
    return 0


def result_of(phrase: dict[str, Any]) -> str:
    """What the bot does with the phrase in private. Raises ValueError for a malformed one."""
    text, language, view = _string(phrase, "text"), _string(phrase, "lang"), _view(phrase)
    reading = read(text, language)
    if reading.topic is not Topic.MOVE:
        return (Topic.NONE if reading.topic in _LOBBY_TALK else reading.topic).value
    match decide(reading, view):
        case Make(move):
            return move
        case Ask():
            return "ask"
        case _:
            return "refuse"


def _decode(line: bytes) -> str:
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
