"""What is behind a hand's last button."""

from stortok_bot.views import buttons
from stortok_bot.views.message import Row
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import Translator, later


class Menu(Notice, name="menu"):
    solo: bool
    paused: bool
    text = later("What would you like to do?")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        if self.solo:
            return [
                buttons.row(_, table_id, buttons.UNDO, buttons.HISTORY),
                buttons.row(_, table_id, buttons.RULES, buttons.SETTINGS, buttons.CANCEL),
            ]
        pause = buttons.RESUME if self.paused else buttons.PAUSE
        return [
            buttons.row(_, table_id, buttons.RULES, buttons.HISTORY),
            buttons.row(_, None, buttons.GAMES, buttons.SETTINGS),
            buttons.row(_, table_id, buttons.NUDGE, buttons.MORE_TIME, pause),
            buttons.row(_, table_id, buttons.LEAVE, buttons.RESIGN, buttons.CANCEL),
        ]
