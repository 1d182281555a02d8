"""What the bot says of the words after a command."""

from typing import Final

from stortok_bot.model.board import Board
from stortok_bot.views.names import escaped
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

BAD_PACE = phrase(
    "bad_pace", "A turn can last from 10 seconds to 7 days, as in 30s, 10m, 8h or 2d."
)
BAD_GAMES = phrase("bad_games", "A match has 2 to 20 games, as in <code>/new 5 games</code>.")
BAD_PLAYERS = phrase("bad_players", "A table seats 2 to 5 players.")
NO_SEAT_COUNT = phrase(
    "no_seat_count",
    "A group's table needs no number of players: deal when all have joined. For a time or a "
    "match, try <code>/new 5m</code> or <code>/new 5 games</code>.",
)
SOLO_HAS_NO_CLOCK = phrase(
    "solo_has_no_clock", "A solo game has no clock, so take as long as you like."
)

_MOST_QUOTED: Final = 100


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


class UnknownWords(Notice, name="unknown_words"):
    word: str
    verb: str
    example: str = ""

    def words(self, _: Translator, board: Board | None) -> str:
        return _(
            "I do not know what “{word}” means here, so I did nothing. Try <code>{example}</code>.",
            word=escaped(self.word),
            example=f"/{self.verb} {self.example}".strip(),
        )


class LeftOut(Notice, name="left_out"):
    """Before the answer of a command that only shows something."""

    word: str
    text = later("I do not know what “{word}” means here, so I left it out.")

    @staticmethod
    def of(words: tuple[str, ...]) -> Notice:
        return LeftOut(" ".join(words)[:_MOST_QUOTED])


def unknown_words(verb: str, words: tuple[str, ...], example: str, *, private: bool) -> Notice:
    word = " ".join(words)[:_MOST_QUOTED]
    if verb == "new":
        return BadWord(word, solo=private)
    return BadLevel(word) if verb == "addbot" else UnknownWords(word, verb, example)
