"""What the bot says of the words after /new and /addbot."""

from stortok_bot.model.board import Board
from stortok_bot.views.names import escaped
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

BAD_PACE = phrase(
    "bad_pace", "A turn can last from 10 seconds to 7 days, as in 30s, 10m, 8h or 2d."
)
BAD_GAMES = phrase("bad_games", "A match has 2 to 20 games, as in <code>/new 5 games</code>.")
BAD_PLAYERS = phrase("bad_players", "A table seats 2 to 5 players.")


class BadLevel(Notice, name="bad_level"):
    word: str
    text = later("There is no level “{word}”. Choose easy, normal or hard.")


class BadWord(Notice, name="bad_word"):
    word: str
    solo: bool

    def words(self, _: Translator, board: Board | None) -> str:
        return _(
            "I do not know what “{word}” means here. Try <code>{example}</code>, or just /new.",
            word=escaped(self.word),
            example=_("/new hard 4 players") if self.solo else _("/new 10m traditional 3 games"),
        )
