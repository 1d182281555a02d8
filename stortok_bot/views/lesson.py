"""What a newcomer is taught: the lesson, and each rule when it first comes up in a game."""

from typing import Final

from engine.cards import TAKE, Card, Move, Suit
from engine.view import PublicView
from stortok_bot.model import lesson
from stortok_bot.model.board import Board, Tip
from stortok_bot.views import buttons
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Row
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later, trump_signs

SKIP = buttons.Action("skip", "Skip the lesson")

OFFER = phrase(
    "lesson_offer",
    "New to Stortok? Learn it in eight moves. Your table does not wait for this, and I will call "
    "you when it is your turn.",
    buttons.LEARN,
)

# By the number of moves made. {card} is the move to make.
_STEPS: Final = {
    25: later(
        "Get rid of your cards: whoever is left holding any is the Stortok. A higher card beats "
        "the one on the pile, so tap {card}."
    ),
    26: later(
        "You drew the last card of the stock, and since both of you have played, you ended the "
        "trick. So you <b>lead</b> any card: shed your weakest, {card}."
    ),
    29: later(
        "There are two trump suits, and in this game ♣ is the <b>low trump</b>. It beats every "
        "plain card, even an ace: play {card}."
    ),
    30: later("That ended the trick, so you lead again. Save your trump, and lead {card}."),
    33: later(
        "♠ is the <b>high trump</b>, and only a higher ♠ beats it. You have none, so you must "
        "<b>take</b> that one card."
    ),
    35: later("Any high trump beats any low trump, even its ace. Play {card}."),
    36: later("Your lead. Keep your best card for last, and lead {card}."),
    38: later("Your rival had to take, which uncovered the card beneath. Beat it with {card}!"),
}
_TIPS: Final = {
    Tip.TRUMPS: later(
        "💡 Any {high} beats any {low}, and any {low} beats the two plain suits. Otherwise the "
        "higher card wins. Do not be the last one holding cards!"
    ),
    Tip.TAKING: later(
        "💡 Whoever cannot beat the top card, or would rather not, takes that one card. The next "
        "player faces the card beneath it."
    ),
    Tip.TRICKS: later(
        "💡 Once everyone has played a card the trick is over, and whoever ended it leads any "
        "card. If the pile runs out, the next player leads."
    ),
}


def tip_text(_: Translator, tip: Tip, trump: Suit) -> str:
    return _(_TIPS[tip], **trump_signs(trump))


def step(_: Translator, public: PublicView) -> str:
    move = lesson.MOVES[public.moves_made]
    number = list(_STEPS).index(public.moves_made) + 1
    return lines(
        _("🎓 <b>Step {number} of {steps}</b>", number=number, steps=len(_STEPS)),
        _(_STEPS[public.moves_made], card="" if move == TAKE else _.card(Card(move))),
    )


class TryAgain(Notice, name="lesson_try_again"):
    card: Move

    def words(self, _: Translator, board: Board | None) -> str:
        return _(
            "That is allowed too! But to see what comes next, try {card}.",
            card=_.card(Card(self.card)),
        )


class Over(Notice, name="lesson_over"):
    skipped: bool = False

    def words(self, _: Translator, board: Board | None) -> str:
        if self.skipped:
            return _("The lesson is skipped; /learn starts it again. Shall we play?")
        return _(
            "🎓 <b>Your hand is empty: you are out, and your rival is the Stortok.</b>\n"
            "That is the whole game. Shall we play a real one?"
        )

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [buttons.row(_, None, buttons.PRACTISE, buttons.RULES)]
