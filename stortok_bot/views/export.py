"""A finished game's record, as a file."""

import json
import time

from engine.record import Record, fingerprint
from stortok_bot.views.message import Document, Message, View, lines
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

NOTHING_TO_EXPORT = phrase(
    "nothing_to_export", "No game has been finished here yet, so there is no record."
)


class RecordFile(View):
    record: Record
    ended_at: float
    solo: bool = False  # then no board has shown a fingerprint

    def render(self, _: Translator, pictures: bool) -> Message:
        name = time.strftime("stortok-%Y-%m-%d-%H%M.json", time.gmtime(self.ended_at))
        text = _(
            "The whole game, with its deck. <code>stortok replay {file}</code> tells it move by "
            "move.",
            file=name,
        )
        proof = _(
            "It also prints this fingerprint:\n<code>{fingerprint}</code>\n"
            "If the board showed the same, the deck was not changed during the game. That does not "
            "prove that the host did not look.",
            fingerprint=fingerprint(self.record.salt or "", self.record.deck),
        )
        data = json.dumps(self.record.to_json(), ensure_ascii=False) + "\n"
        return Message(
            lines(text, None if self.solo else proof), document=Document(name, data.encode())
        )
