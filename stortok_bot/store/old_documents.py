"""Bringing a game's document, as an earlier release wrote it, up to date in one step."""

from typing import Any


def up_to_date(document: dict[str, Any], board_id: int | None) -> dict[str, Any]:
    if "screens" not in document:
        _from_schema_1(document)
        _from_schema_2(document, board_id)
    return document


def _from_schema_1(document: dict[str, Any]) -> None:
    for seat in document["seats"]:
        if seat.get("wants_cancel") and not seat.get("vote_lapses_at"):
            seat["vote_lapses_at"] = document["touched_at"]  # a vote had no end, so it is over
    if (turn := document.get("turn")) and turn.get("auto_at") and turn.get("clock"):
        turn.setdefault("called", False)


def _from_schema_2(document: dict[str, Any], board_id: int | None) -> None:
    """The presenter's fields stood among the game's."""
    seats = document["seats"]
    for holder in filter(None, (*seats, document.get("turn"))):
        holder["tips"] = holder.get("lessons", [])
    private = {
        seat["user_id"]: seat | {"failed_try": seat.get("refusal")}
        for seat in seats
        if seat.get("user_id")
    }
    document["screens"] = document | {"board_id": board_id, "private": private}
