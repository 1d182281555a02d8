"""A suggested move, and its reason."""

from typing import Final

from engine.ai import Motive
from engine.cards import TAKE, Card, Move
from engine.view import SeatView
from stortok_bot.model.board import Board
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

HINTS_OFF = phrase("hints_off", "Hints are off in this game. They can be switched on in the lobby.")

REASONS: Final = {
    Motive.CANNOT_BEAT: later("None of your cards beats the top one."),
    Motive.WORTH_TAKING: later("A trump is worth having while the stock lasts."),
    Motive.HOLD_BACK: later("That keeps your own cards for a better moment."),
    Motive.GO_OUT: later("It is your last card, so you are out and safe."),
    Motive.WIN_LEAD: later("It ends the trick, and you lead next."),
    Motive.ONLY_CARD: later("It is your only card that beats the top one."),
    Motive.CHEAPEST: later("It is the weakest of your cards that will do."),
    Motive.SHED_WEAKEST: later("A lead is the chance to shed your weakest card."),
    Motive.UNBEATABLE: later("The next player can hold nothing that beats it."),
    Motive.HARDER_TO_BEAT: later("It is harder for the next player to beat."),
    Motive.SAVES_STRONGER: later("It saves the stronger card for later."),
    Motive.STAYS_SMALL: later("It keeps your hand from growing."),
    Motive.FORCED_WIN: later("With the right moves after it, you go out whatever your rival does."),
    Motive.TESTED: later("It came out ahead when I played the game on from here."),
}


class Hint(Notice, name="hint"):
    card: Move
    motive: Motive

    def words(self, _: Translator, board: Board | None) -> str:
        reason = _(REASONS[self.motive])
        if self.card == TAKE:
            return _("💡 Take. {reason}", reason=reason)
        return _("💡 Play {card}. {reason}", card=_.card(Card(self.card)), reason=reason)


class HintToFind(Notice):
    """A popup that waits for a search, which must not run in a transaction."""

    view: SeatView


HINT_WILL_FOLLOW = phrase(
    "hint_will_follow", "I am busy just now. The hint will come in our private chat."
)
