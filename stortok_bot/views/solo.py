"""Choosing the computers of a solo game, and taking a move back."""

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Board
from stortok_bot.views import narration
from stortok_bot.views.message import Button, Row, button
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator

UNDO_IS_FOR_SOLO = phrase(
    "undo_is_for_solo",
    "At a table with other people a move cannot be taken back, since it may have drawn a card. "
    "/undo works in solo games.",
)
NOTHING_TO_UNDO = phrase("nothing_to_undo", "You have made no move here that can be taken back.")
UNDONE = phrase("undone", "↩️ Back to your last turn. This game now counts in no statistics.")


class Rivals(Notice, name="rivals"):
    level: Level
    players: int

    def words(self, _: Translator, board: Board | None) -> str:
        return _(
            "🤖 A solo game for {players}, at level “{level}”. Until you move, a tap deals "
            "another.",
            players=self.players,
            level=_(narration.LEVELS[self.level]),
        )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        def choice(label: str, level: Level, players: int) -> Button:
            is_chosen = (level, players) == (self.level, self.players)
            return button(label, "solo", table_id, f"{level} {players}", ticked=is_chosen)

        sizes = [
            choice(_.ngettext("{count} player", "{count} players", size), self.level, size)
            for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)
        ]
        levels = [choice(_(name), level, self.players) for level, name in narration.LEVELS.items()]
        return [levels, sizes]
