"""The rules, as the bot tells them: a picture and five lines, and the rest behind buttons."""

from enum import StrEnum
from functools import partial
from typing import Final

from engine.cards import Suit
from engine.rules import STANDARD, Rules
from stortok_bot.model.board import Board
from stortok_bot.views import artwork, buttons, narration
from stortok_bot.views.layout import lines, paragraphs
from stortok_bot.views.message import Message, Row, View, button, in_rows
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import SUIT_SIGNS, Translator, later, trump_signs

EXAMPLE_TRUMP: Final = Suit("S")


class Chapter(StrEnum):
    BASICS = ""
    DEAL = "deal"
    TURN = "turn"
    END = "end"
    HOUSE = "house"


_LABELS: Final = {
    Chapter.BASICS: later("In short"),
    Chapter.DEAL: later("Cards and trumps"),
    Chapter.TURN: later("Turns and tricks"),
    Chapter.END: later("End and clock"),
    Chapter.HOUSE: later("House rules"),
}
_DETAILS: Final = {
    Chapter.DEAL: (
        later(
            "<b>The deal.</b> 36 cards, from six up to ace. Everyone gets five, and the next "
            "card is turned up to start the pile. Its suit is the <b>high trump</b> ★. The "
            "other suit of that colour is the <b>low trump</b> ☆. The two suits left are "
            "plain."
        ),
        later(
            "<b>What beats what.</b> Any high trump beats any low trump, and any trump beats "
            "any plain card. Otherwise the higher rank wins, and the two plain suits count as "
            "one. An equal rank does not beat."
        ),
    ),
    Chapter.TURN: (
        later(
            "<b>A turn.</b> Play a card that beats the top one, and draw a new one while the "
            "stock lasts. Or take the top card, by need or by choice, and draw nothing. The "
            "next player faces the card that you uncover."
        ),
        later(
            "<b>Tricks.</b> When everyone who holds cards has played one, whoever played last "
            "leads at once: any card, and no taking. If the pile runs out, the next player "
            "leads."
        ),
    ),
    Chapter.END: (
        later(
            "<b>The end.</b> With an empty hand you are out, and safe. The last player with "
            "cards loses. After 600 moves the game is a draw."
        ),
        later(
            "<b>The clock.</b> When your time is up you take, or lead your weakest card. "
            "After two timeouts in a row, a stand-in plays until you are back."
        ),
    ),
}


class RulesPage(View):
    topic: Chapter = Chapter.BASICS
    trump: Suit | None = None  # of the game in hand
    rules: Rules = STANDARD
    table_id: int | None = None

    def render(self, _: Translator, pictures: bool) -> Message:
        trump = self.trump or EXAMPLE_TRUMP
        if self.topic is Chapter.BASICS:
            text = lines(
                _("Get rid of your cards: the last one holding any is the <b>Stortok</b>."),
                _("On your turn, beat the top card and draw a new one, or take the top card."),
                *self._what_beats_what(_),
                _("Once everyone has played a card, the last of them leads any card."),
            )
        else:
            # The picture stays, so its caption must go on saying what it shows.
            text = paragraphs(
                self._details(_), lines(*self._what_beats_what(_)) if pictures else ""
            )
        picture = partial(artwork.what_beats_what, _, trump, self.rules) if pictures else None
        return Message(text, self._rows(_), picture)

    def _what_beats_what(self, _: Translator) -> list[str]:
        signs = trump_signs(self.trump or EXAMPLE_TRUMP)
        plain = " ".join(sign for sign in SUIT_SIGNS.values() if sign not in signs.values())
        if self.trump:
            tiers = later(
                "In this game the high trump {high} beats the low trump {low}, which beats the "
                "plain suits {plain}."
            )
        else:
            tiers = later(
                "Each deal sets two trumps. Say the high trump is {high}: it beats the low trump "
                "{low}, which beats the plain suits {plain}."
            )
        if self.rules.follow_suit:
            ranks = _("Otherwise only a higher card of the same suit wins, from six up to ace.")
        else:
            ranks = _(
                "Otherwise the higher card wins, from six up to ace; plain suits count as one."
            )
        return [_(tiers, plain=plain, **signs), ranks]

    def _details(self, _: Translator) -> str:
        if self.topic in _DETAILS:
            return paragraphs(*map(_, _DETAILS[self.topic]))
        return lines(
            _("<b>House rules</b>, if the table chooses them:"),
            *(f"• {_(name)}: {_(effect)}" for name, effect in narration.HOUSE_RULES.values()),
            narration.house_rules(_, self.rules),
        )

    def _rows(self, _: Translator) -> list[Row]:
        others = [
            button(_(label), "rules", self.table_id, f"page={topic}")
            for topic, label in _LABELS.items()
            if topic is not self.topic
        ]
        return [*in_rows(others, 2), buttons.row(_, None, buttons.LEARN._replace(primary=False))]


class RulesText(Notice, name="rules"):
    """What an outbox that was filled before the rules had a picture may still hold."""

    def words(self, _: Translator, board: Board | None) -> str:
        return RulesPage().render(_, pictures=False).html

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return list(RulesPage().render(_, pictures=False).rows)
