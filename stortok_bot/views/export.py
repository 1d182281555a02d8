"""A finished game's record, as a file, and the fingerprint by which its deal can be checked."""

import json
import re
import time
from math import inf
from typing import Final

from engine.record import Record
from stortok_bot.model.board import Board
from stortok_bot.views import buttons, narration
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import Document, Message, View
from stortok_bot.views.names import place_name, seat_names, tidy
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator

FINGERPRINT = buttons.Action("fingerprint", "🔒 Fingerprint")
NOTHING_TO_EXPORT = phrase(
    "nothing_to_export", "No game has been finished here yet, so there is no record."
)

_LONGEST_LABEL: Final = 40


class Fingerprint(Notice, name="fingerprint"):
    digest: str

    def words(self, _: Translator, board: Board | None) -> str:
        return paragraphs(
            self.digest,
            _(
                "The deal's fingerprint. After the game, its record shows that the deck was not "
                "changed."
            ),
        )


class RecordFile(View):
    record: Record
    ended_at: float
    board: Board

    def render(self, _: Translator, pictures: bool) -> Message:
        board, names = self.board, seat_names(_, self.board)
        place, ended = f"<b>{place_name(_, board)}</b>", _.moment(self.ended_at, inf)
        about = lines(
            dotted(place, narration.game_number(_, board), ended),
            ", ".join(names),
            narration.verdict(_, board, names),
        )
        proof = _(
            "Its salt and deck give this fingerprint:\n<code>{fingerprint}</code>\n"
            "If you were shown the same at the deal, the deck was not changed during the game. "
            "That does not prove that the host did not look.",
            fingerprint=board.fingerprint,
        )
        text = lines(
            _("The file holds the deck and every move."), None if board.venue.solo else proof
        )
        data = json.dumps(self.record.to_json(), ensure_ascii=False) + "\n"
        file = Document(_file_name(board, self.ended_at), data.encode())
        return Message(paragraphs(about, text), document=file)


def _file_name(board: Board, ended_at: float) -> str:
    """Like stortok-Friday-game-2-2027-01-13-1200.json."""
    players = " ".join(tidy(seat.name) for seat in board.seats)
    label = "solo" if board.venue.solo else board.title if board.venue.group_id else players
    number = f"game {board.number}" if board.options.games > 1 else ""
    ended = time.strftime("%Y-%m-%d-%H%M", time.gmtime(ended_at))
    words = re.findall(r"\w+", f"stortok {label[:_LONGEST_LABEL]} {number} {ended}")
    return "-".join(words) + ".json"
