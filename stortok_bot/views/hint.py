"""A suggested move, and its reason."""

from typing import Final

from engine.ai import Motive
from engine.cards import TAKE, Card, Move
from stortok_bot.model.board import Board
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

HINTS_OFF = phrase("hints_off", "Hints are off in this game. They can be switched on in the lobby.")

_HINTS: Final = {
    Motive.CANNOT_BEAT: later("💡 Take: none of your cards beats the top one."),
    Motive.WORTH_TAKING: later("💡 Take: a trump is worth having while the stock lasts."),
    Motive.GO_OUT: later("💡 Play {card}: it is your last card, so you are out and safe."),
    Motive.WIN_LEAD: later("💡 Play {card}: it is cheap, it ends the trick, and you lead next."),
    Motive.CHEAPEST: later("💡 Play {card}: it is the weakest of your cards that will do."),
    Motive.SHED_WEAKEST: later("💡 Lead {card}: a lead is the chance to shed your weakest card."),
}


class Hint(Notice, name="hint"):
    card: Move
    motive: Motive

    def words(self, _: Translator, board: Board | None) -> str:
        return _(_HINTS[self.motive], card="" if self.card == TAKE else _.card(Card(self.card)))
