"""Buttons that stand on more than one kind of message."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from engine.cards import TAKE, Move
from engine.rules import Tier, tier_of
from engine.view import PublicView
from stortok_bot.model.intents import Intent, Verb
from stortok_bot.views.message import Button, Link, Row, in_rows
from stortok_bot.views.translator import Translator, later

_LABELS: Final = {
    Verb.BACK: later("I'm back"),
    Verb.CALL_OFF: later("Cancel game"),
    Verb.CANCEL: later("Cancel game"),
    Verb.DEAL: later("Deal"),
    Verb.EXPORT: later("Game record"),
    Verb.FORGET: later("Erase my data"),
    Verb.GAMES: later("My games"),
    Verb.HAND: later("My hand"),
    Verb.HELP: later("Help"),
    Verb.HINT: later("Hint"),
    Verb.JOIN: later("Join"),
    Verb.LEAVE: later("Leave"),
    Verb.MEMORY: later("Card memory"),
    Verb.MENU: later("More…"),
    Verb.MORE_TIME: later("More time"),
    Verb.NEW: later("New game"),
    Verb.PAUSE: later("Pause"),
    Verb.PRACTISE: later("Practice game"),
    Verb.REMATCH: later("Rematch"),
    Verb.RESIGN: later("Resign"),
    Verb.RESUME: later("Resume"),
    Verb.RULES: later("Rules"),
    Verb.SETTINGS: later("Settings"),
    Verb.STATS: later("Standings"),
    Verb.TABLE: later("Show the table"),
}
_CALLS_TO_ACTION: Final = {Verb.BACK, Verb.JOIN, Verb.NEW, Verb.PRACTISE, Verb.REMATCH, Verb.RESUME}
_CARDS_IN_A_ROW: Final = 5


def row(_: Translator, table_id: int | None, *verbs: Verb) -> list[Button]:
    return [
        Button(
            _(_LABELS[verb]),
            Intent(verb, table_id),
            "primary" if verb in _CALLS_TO_ACTION else None,
        )
        for verb in verbs
    ]


def private_chat(_: Translator) -> Button:
    return Button(_("Private chat"), Link("start=hand"))


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def move_rows(_: Translator, table_id: int, public: PublicView, moves: Sequence[Move]) -> list[Row]:
    """Cards weakest first, trumps in colour, and Take on a row of its own against slips."""

    def intent(move: Move) -> Intent:
        return Intent(Verb.MOVE, table_id, public.moves_made, move)

    cards = [move for move in moves if move != TAKE]
    rows: list[Row] = []
    for is_plain, run in groupby(cards, lambda card: tier_of(card, public.trump) is Tier.PLAIN):
        buttons = [Button(_.card(c), intent(c), None if is_plain else "primary") for c in run]
        rows += in_rows(buttons, _CARDS_IN_A_ROW)
    if len(cards) <= _CARDS_IN_A_ROW and rows:
        rows = [[button for each in rows for button in each]]
    if TAKE in moves:
        rows.append([Button(_("✋ Take"), intent(TAKE))])
    return rows
