"""A player's games, each with a button."""

from math import inf

from stortok_bot.model.intents import Intent
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views.games import GameLine, Games
from stortok_bot.views.message import View


class ShowGames(Payload, kind="games"):
    verb: str = "hand"
    argument: str = ""
    turns: tuple[tuple[int, int], ...] = ()  # the tables to choose from, and their moves made

    def view(self, to: Recipient) -> View | None:
        work, user_id, turn_at = to.work, to.player.id, dict(self.turns)
        lines = [
            GameLine(
                board_of(work, table),
                table.waits_for(user_id) and table.paused_at is None,
                Intent(self.verb, table.id, turn_at.get(table.id), self.argument),
            )
            for table in (work.load_all(list(turn_at)) if turn_at else work.tables_of(user_id))
            if table.seats_actively(user_id)
        ]
        lines.sort(key=lambda line: (not line.waiting, line.board.deadline or inf))
        return Games(tuple(lines), asking=bool(turn_at))
