"""Game records, format 1: a deck and the moves made on it."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, Final, TypeVar

from engine.cards import DECK, Card, Move, UnreadableError, parse_card, parse_move
from engine.play import Event, IllegalMoveError, play, resign
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Reason, Rules
from engine.state import State, deal

FORMAT: Final = 1

_A_CARD: Final = 'a card such as "QH" or "TS"'
_T = TypeVar("_T")


class RecordError(ValueError):
    """The record cannot be read. The message names the cause."""


class IllegalRecordError(Exception):
    """The record is readable, but move `number` (from 1) breaks the rules."""

    def __init__(self, number: int, reason: Reason) -> None:
        super().__init__(f"move {number}: {reason.value}")
        self.number = number
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    players: tuple[str, ...]
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    resigned: int | None = None
    salt: str | None = None

    def to_json(self) -> dict[str, Any]:
        present = {key: value for key, value in asdict(self).items() if value is not None}
        return {"format": FORMAT, **present}


def fingerprint(salt: str, deck: Sequence[Card]) -> str:
    """Commits to the order of the deck without revealing it, while the salt is secret."""
    return hashlib.sha256(f"{salt}:{' '.join(deck)}".encode(errors="replace")).hexdigest()


def replay(record: Record) -> tuple[State, list[Event]]:
    """The position that the record ends in, and each move's event."""
    state = deal(record.deck, len(record.players), record.rules)
    events = []
    for number, move in enumerate(record.moves, start=1):
        try:
            state, event = play(state, state.turn or 0, move)
        except IllegalMoveError as error:
            raise IllegalRecordError(number, error.reason) from None
        events.append(event)
    if record.resigned is not None:
        try:
            state = resign(state, record.resigned)
        except IllegalMoveError:
            raise RecordError('"resigned" names a seat that was no longer playing') from None
    return state, events


def parse_record(data: object) -> Record:
    """Read a decoded JSON document. Unknown keys are ignored."""
    if not isinstance(data, dict):
        raise RecordError("a record is a JSON object, {...}; put several on a line each")
    version = data.get("format")
    if type(version) is not int or not 0 <= version < 1000:
        raise RecordError(f'"format" must be the number {FORMAT}')
    if version != FORMAT:
        raise RecordError(f"the record has format {version}; this version reads format {FORMAT}")
    players = _parse_list(data, "players", str, "a name")
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise RecordError(
            f'"players" must list {MIN_PLAYERS} to {MAX_PLAYERS} names, not {len(players)}'
        )
    resigned, salt = data.get("resigned"), data.get("salt")
    if resigned is not None and (type(resigned) is not int or not 0 <= resigned < len(players)):
        raise RecordError(f'"resigned" must be a seat from 0 to {len(players) - 1}')
    if salt is not None and not isinstance(salt, str):
        raise RecordError('"salt" must be text')
    rules = _parse_rules(data.get("rules", {}))
    moves = _parse_list(data, "moves", parse_move, f'"take" or {_A_CARD}')
    return Record(rules, players, _parse_deck(data), moves, resigned, salt)


def _parse_rules(data: object) -> Rules:
    if not isinstance(data, dict):
        raise RecordError('"rules" must be an object')
    switches = {field.name: data.get(field.name, False) for field in fields(Rules)}
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise RecordError(f'the rule "{name}" must be true or false')
    return Rules(**switches)


def _parse_deck(data: dict[str, Any]) -> tuple[Card, ...]:
    deck = _parse_list(data, "deck", parse_card, _A_CARD)
    if repeated := [card for card in DECK if deck.count(card) > 1]:
        raise RecordError(f'"deck" repeats {", ".join(repeated)}')
    if missing := [card for card in DECK if card not in deck]:
        raise RecordError(f'"deck" must list all 36 cards; it lacks {", ".join(missing)}')
    return deck


def _parse_list(
    data: dict[str, Any], key: str, parse: Callable[[str], _T], expected: str
) -> tuple[_T, ...]:
    if not isinstance(data.get(key), list):
        raise RecordError(f'"{key}" must be a list' if key in data else f'"{key}" is missing')
    parsed = []
    for number, item in enumerate(data[key], start=1):
        if not isinstance(item, str):
            raise RecordError(f'item {number} of "{key}" must be {expected}, in quotes')
        try:
            parsed.append(parse(item))
        except UnreadableError:
            raise RecordError(
                f'item {number} of "{key}", {item[:20]!r}, is not {expected}'
            ) from None
    return tuple(parsed)
