"""`stortok replay`: check game records, and tell each game or print where it stands."""

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, TypeAlias

from engine.cards import Move
from engine.play import Event
from engine.record import IllegalRecordError, Record, RecordError, fingerprint, replay
from engine.state import State
from engine.view import seat_view
from stortok_bot.cli.record_reader import read_records
from stortok_bot.cli.story import Story
from stortok_bot.errors import UserError

if TYPE_CHECKING:
    from engine.ai.review import Mistake

_Outcome: TypeAlias = tuple[State, list[Event]] | IllegalRecordError


def run(file: str, as_json: bool, suggest: str | None, review: bool) -> int:
    status = 0
    for number, (place, record) in enumerate(read_records(file), start=1):
        outcome: _Outcome
        try:
            outcome = replay(record)
        except IllegalRecordError as error:
            outcome, status = error, 1
        except RecordError as error:
            raise UserError(f"{place}: {error}") from None
        if as_json:
            text = json.dumps(_summary(record, outcome, suggest, review))
        else:
            heading = f"Game {number}" if number == 1 else f"\nGame {number}"
            text = "\n".join([heading, *_telling(record, outcome, suggest, review)])
        print(_encodable(text), flush=True)
    return status


def _summary(
    record: Record, outcome: _Outcome, level: str | None, review: bool
) -> dict[str, object]:
    if isinstance(outcome, IllegalRecordError):
        return {"illegal_move": outcome.number}
    state, _ = outcome
    summary: dict[str, object] = {
        "turn": state.turn,
        "loser": state.loser,
        "out": state.out,
        "hands": [sorted(hand) for hand in state.hands],
        "pile": state.pile,
        "stock": len(state.stock),
        "legal": [] if state.turn is None else sorted(seat_view(state, state.turn).legal),
    }
    if record.salt is not None:
        summary["fingerprint"] = fingerprint(record.salt, record.deck)
    if level:
        summary["suggestion"] = _suggestion(state, level)
    if review:
        summary["review"] = [
            {"move": mistake.number, "seat": seat}
            | {key: getattr(mistake, key) for key in ("played", "better", "cost", "certain")}
            for seat, mistake in _mistakes(record)
        ]
    return summary


def _telling(record: Record, outcome: _Outcome, level: str | None, review: bool) -> Iterator[str]:
    story = Story(record, suit_signs=_encodable("♣♦♥♠") == "♣♦♥♠")
    if isinstance(outcome, IllegalRecordError):
        yield from story.of_illegal_game(outcome)
    else:
        state, events = outcome
        yield from story.of_legal_game(state, events)
        move = _suggestion(state, level) if level else None
        if move == "call":
            yield "The Auto plan leaves this move to the player."
        elif move and level == "auto":
            yield f"The Auto plan makes this move: {story.move(move)}."
        elif move:
            yield f"The {level} computer player suggests: {story.move(move)}."
        if review:
            yield from story.of_mistakes(_mistakes(record))
    if record.salt is None:
        yield "The record has no salt, so the deal has no fingerprint to check."
    else:
        yield f"Fingerprint: {fingerprint(record.salt, record.deck)}"
        yield "If the game's first board showed this, the deck was not changed after the deal."
        yield "It does not prove that the host did not look at the cards."


def _suggestion(state: State, level: str) -> Move | Literal["call"] | None:
    from engine.ai import Level, choose, routine_move  # only those who ask wait for it to load

    if state.turn is None:
        return None
    view = seat_view(state, state.turn)
    return (routine_move(view) or "call") if level == "auto" else choose(view, Level(level))


def _mistakes(record: Record) -> list[tuple[int, "Mistake"]]:
    """Each with its seat, in the order of play."""
    from engine.ai.review import review

    reviews = review(record, range(len(record.players)))
    found = [(seat, mistake) for seat, each in reviews.items() for mistake in each.mistakes]
    return sorted(found, key=lambda pair: pair[1].number)


def _encodable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
