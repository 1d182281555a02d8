"""The rules, as the bot tells them."""

from stortok_bot.model.board import Board
from stortok_bot.views.message import lines, paragraphs
from stortok_bot.views.narration import HOUSE_RULES
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import Translator


class RulesText(Notice, name="rules"):
    def words(self, _: Translator, board: Board | None) -> str:
        aim = _(
            "<b>Stortok</b> means “great fool”. On your turn, beat the top card of the pile or "
            "take it. Whoever is left holding cards is the Stortok."
        )
        details = paragraphs(
            _(
                "<b>The deal.</b> 36 cards, from six up to ace. Everyone gets five, and the next "
                "card is turned up to start the pile. Its suit is the <b>high trump</b> ★. The "
                "other suit of that colour is the <b>low trump</b> ☆. The two suits left are "
                "plain."
            ),
            _(
                "<b>What beats what.</b> Any high trump beats any low trump, and any trump beats "
                "any plain card. Otherwise the higher rank wins, and the two plain suits count as "
                "one. An equal rank does not beat."
            ),
            _(
                "<b>A turn.</b> Play a card that beats the top one, and draw a new one while the "
                "stock lasts. Or take the top card, by need or by choice, and draw nothing. The "
                "next player faces the card that you uncover."
            ),
            _(
                "<b>Tricks.</b> When everyone who holds cards has played one, whoever played last "
                "leads at once: any card, and no taking. If the pile runs out, the next player "
                "leads."
            ),
            _(
                "<b>The end.</b> With an empty hand you are out, and safe. The last player with "
                "cards loses. After 600 moves the game is a draw."
            ),
            _(
                "<b>The clock.</b> When your time is up you take, or lead your weakest card. "
                "After two timeouts in a row, a stand-in plays until you are back."
            ),
            lines(
                _("<b>House rules</b>, if the table chooses them:"),
                *(f"• {_(name)}: {_(effect)}" for name, effect in HOUSE_RULES.values()),
            ),
        )
        return lines(aim, f"<blockquote expandable>{details}</blockquote>")
