"""What More… unfolds, among the buttons of the message that it is on."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from stortok_bot.model.board import Board, Hold
from stortok_bot.views import buttons, plan
from stortok_bot.views.export import FINGERPRINT
from stortok_bot.views.message import Button, Row, button, in_rows
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

LESS: Final = "less"  # the argument of the button that folds it again

_Groups: TypeAlias = Sequence[Sequence[buttons.Action | None]]
_ABOUT_NO_TABLE: Final = (buttons.GAMES, buttons.SETTINGS, buttons.WATCH)

# An outbox that an earlier release filled may hold this notice.
phrase("menu", "What would you like to do?", buttons.MENU)


def toggle(_: Translator, table_id: int, *, is_open: bool) -> Button:
    if is_open:
        return button(_("Less"), buttons.MENU.verb, table_id, LESS)
    return buttons.MENU.button(_, table_id)


def unfolded(_: Translator, table_id: int, groups: _Groups, rows: Sequence[Row]) -> list[Row]:
    """`rows` with the actions that they lack. The last row stays last, under the finger."""
    shown = [each.action for row in rows for each in row]
    added: list[Row] = []
    for group in groups:
        offered = [
            action.button(_, None if action in _ABOUT_NO_TABLE else table_id)
            for action in filter(None, group)
        ]
        added += in_rows([each for each in offered if each.action not in shown], 3)
    return [*rows[:-1], *added, rows[-1]]


def of_a_seat(board: Board, *, on_turn: bool, may_plan: bool) -> _Groups:
    hint = buttons.HINT if on_turn and board.options.hints else None
    planning = plan.MORE if may_plan else None
    looks = [hint, buttons.MEMORY, buttons.HISTORY, buttons.RULES, buttons.SETTINGS]
    if board.day is not None:
        return [looks, [buttons.RESIGN]]
    if board.venue.solo:
        return [looks, [buttons.UNDO, planning], [buttons.CANCEL]]
    hurrying = [] if on_turn else [buttons.NUDGE, buttons.MORE_TIME]
    return [
        [*looks, buttons.GAMES, FINGERPRINT],
        [planning, *hurrying, _pause(board)],
        [buttons.LEAVE, buttons.RESIGN, buttons.CANCEL],
    ]


def of_a_board(board: Board) -> _Groups:
    clock = [] if board.hold is Hold.DESERTED else [buttons.NUDGE, buttons.MORE_TIME, _pause(board)]
    is_anyone_away = any(seat.away and not seat.left for seat in board.seats)
    back = buttons.BACK if is_anyone_away else None
    return [[buttons.RULES, FINGERPRINT], [*clock, back], [buttons.WATCH]]


def _pause(board: Board) -> buttons.Action:
    return buttons.RESUME if board.hold is Hold.PAUSED else buttons.PAUSE
