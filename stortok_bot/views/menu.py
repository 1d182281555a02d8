"""What More… unfolds, under the buttons of the message that it is on."""

from collections.abc import Sequence
from typing import TypeAlias

from stortok_bot.model.board import Board, Hold
from stortok_bot.model.intents import Intent
from stortok_bot.views import buttons, plan
from stortok_bot.views.buttons import Action
from stortok_bot.views.export import FINGERPRINT
from stortok_bot.views.message import Button, Row
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

LESS = "less"  # the argument of the button that folds it again

_Actions: TypeAlias = list[list[Action | None]]
_ABOUT_NO_TABLE = (buttons.GAMES, buttons.SETTINGS, buttons.WATCH)

# An outbox that an earlier release filled may hold this notice.
phrase("menu", "What would you like to do?", buttons.MENU)


def toggle(_: Translator, table_id: int, *, is_open: bool) -> Button:
    if is_open:
        return Button(_("Less"), Intent(buttons.MENU.verb, table_id, argument=LESS))
    return buttons.row(_, table_id, buttons.MENU)[0]


def unfolded(_: Translator, table_id: int, actions: _Actions, beside: Sequence[Row]) -> list[Row]:
    """No button that is already on show comes twice."""
    shown = [button.action for row in beside for button in row]
    rows = [
        [
            button
            for action in filter(None, row)
            for button in buttons.row(_, None if action in _ABOUT_NO_TABLE else table_id, action)
            if button.action not in shown
        ]
        for row in actions
    ]
    return [row for row in rows if row]


def of_a_seat(board: Board, *, on_turn: bool, may_plan: bool) -> _Actions:
    hint = buttons.HINT if on_turn and board.options.hints else None
    planning = plan.MORE if may_plan else None
    looks: _Actions = [[hint, buttons.MEMORY, buttons.HISTORY]]
    if board.day is not None:
        return [*looks, [buttons.RULES, buttons.SETTINGS, buttons.RESIGN]]
    if board.venue.solo:
        return [*looks, [buttons.UNDO, planning], [buttons.RULES, buttons.SETTINGS, buttons.CANCEL]]
    return [
        *looks,
        [planning, _pause(board)] if on_turn else [buttons.NUDGE, buttons.MORE_TIME, _pause(board)],
        [None if on_turn else planning, buttons.GAMES, FINGERPRINT],
        [buttons.RULES, buttons.SETTINGS],
        [buttons.LEAVE, buttons.RESIGN, buttons.CANCEL],
    ]


def of_a_board(board: Board) -> _Actions:
    clock: list[Action | None] = [buttons.NUDGE, buttons.MORE_TIME, _pause(board)]
    is_anyone_away = any(seat.away and not seat.left for seat in board.seats)
    return [
        [] if board.hold is Hold.DESERTED else clock,
        [buttons.BACK if is_anyone_away else None, buttons.RULES, FINGERPRINT],
        [buttons.WATCH],
    ]


def _pause(board: Board) -> Action:
    return buttons.RESUME if board.hold is Hold.PAUSED else buttons.PAUSE
