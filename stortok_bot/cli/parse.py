"""`stortok parse`: how typed text is read, one JSON line out for each line in."""

import json
import sys
import time
from codecs import BOM_UTF8
from dataclasses import asdict, replace
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from engine.cards import Card, Suit, UnreadableError, parse_card
from engine.rules import STANDARD
from engine.state import State
from engine.view import SeatView, seat_view
from stortok_bot.errors import UserError
from stortok_bot.language import (
    Ask,
    CommandReading,
    Make,
    MoveReading,
    QuestionReading,
    Suggestions,
    decide,
    read,
)
from stortok_bot.language.reading import SHOWN_BY
from stortok_bot.language.zones import iana_name
from stortok_bot.model.card_names import cards_planned
from stortok_bot.model.plan import PlanKind

_MAX_LINE_BYTES: Final = 1024 * 1024
_RESULTS: Final = {"hand": "hand", "table": "status", "rules": "rules", "hint": "hint"}
_PLAIN_ARGS: Final = (
    *("pace", "games", "level", "players", "seconds", "turns", "language", "pictures"),
)


def _card(text: str) -> Card:
    try:
        return parse_card(text)
    except UnreadableError:
        raise ValueError(f"{json.dumps(text[:40])} is not a card like QH or TS") from None


def _distinct(hand: list[Card]) -> list[Card]:
    if len(set(hand)) < len(hand):
        raise ValueError("a card stands twice")
    return hand


_Card = Annotated[Card, AfterValidator(_card)]


class Phrase(BaseModel):
    """An input line. Other keys are ignored."""

    text: str
    lang: str
    hand: Annotated[list[_Card], Field(min_length=1), AfterValidator(_distinct)]
    top: _Card | None
    trump: Annotated[Literal["S", "H", "D", "C"], BeforeValidator(lambda s: str(s).strip().upper())]

    @property
    def view(self) -> SeatView:
        pile, hands = (self.top,) if self.top else (), (tuple(self.hand), ())
        return seat_view(State(STANDARD, Suit(self.trump), hands, pile, (), leading=not pile), 0)


def run() -> int:
    lines = iter(lambda: sys.stdin.buffer.readline(_MAX_LINE_BYTES + len("\r\n")), b"")
    for number, line in enumerate(lines, start=1):
        if len(line.rstrip(b"\r\n")) > _MAX_LINE_BYTES:
            raise UserError(f"line {number}: longer than 1 MB")
        if line := line.removeprefix(BOM_UTF8).strip():
            print(json.dumps(answer_to(_phrase(line, number))), flush=True)
    return 0


def answer_to(phrase: Phrase) -> dict[str, Any]:
    """What the bot does with the phrase in private."""
    view = phrase.view
    match read(phrase.text, phrase.lang, time.time()):
        case MoveReading() as move:
            return _moved(move, view)
        case CommandReading() | QuestionReading() as request:
            return _with_result(_request(request, view))
        case Suggestions(commands):
            guesses = [each.command for each in commands]
            return _with_result(_request(commands[0], view)) | {"guesses": guesses}
    return _without_command("none")


def _phrase(line: bytes, number: int) -> Phrase:
    try:
        return Phrase.model_validate(json.loads(line, strict=False))
    except ValidationError as error:
        fault = error.errors()[0]
        where = "".join(f"`{key}`: " for key in fault["loc"][:1])
        raise UserError(f"line {number}: {where}{fault['msg']}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"line {number}: not JSON ({error})") from None


def _moved(move: MoveReading, view: SeatView) -> dict[str, Any]:
    decision = decide(move, view)
    if not isinstance(decision, Make):
        return _without_command("ask" if isinstance(decision, Ask) else "refuse")
    answer = _without_command(decision.move)
    if move.then:
        hand = [card for card in view.hand if card != decision.move]
        answer["then"] = _request(move.then, replace(view, hand=tuple(hand)))
    return answer


def _without_command(result: str) -> dict[str, Any]:
    return {"result": result, "command": None, "args": {}}


def _with_result(request: dict[str, Any]) -> dict[str, Any]:
    return {"result": _RESULTS.get(request["command"], "none"), **request}


def _request(request: CommandReading | QuestionReading, view: SeatView) -> dict[str, Any]:
    if isinstance(request, QuestionReading):
        cards = [name.card for name in request.cards if name.card]
        more = {"card": cards[0] if cards else None, "about": request.about}
        answer: dict[str, Any] = {
            "command": SHOWN_BY.get(request.topic),
            "args": {},
            "asks": request.topic,
        }
        return answer | {key: value for key, value in more.items() if value}
    values = request.values
    args = {name: values.get(name) for name in _PLAIN_ARGS}
    args["traditional"] = values.get("traditional") or None
    args["move"] = values.get("plan")
    if args["move"] is PlanKind.CARDS:
        args["move"] = next(iter(cards_planned(values["cards"], view)), None)
    if len(zones := values.get("zones", ())) == 1:
        args["zone"] = iana_name(zones[0])
    answer = {"command": request.command, "args": {k: v for k, v in args.items() if v is not None}}
    if when := values.get("start") or values.get("until"):
        answer["when"] = {k: v for k, v in asdict(when).items() if v is not None and v is not False}
    return answer
