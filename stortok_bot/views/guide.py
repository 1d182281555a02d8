"""The long texts: the rules, the help, and the command menus."""

from typing import Final

from stortok_bot.views.message import lines, paragraphs
from stortok_bot.views.narration import HOUSE_RULES
from stortok_bot.views.translator import Translator, later

_COMMANDS: Final = {
    "new": later("Start a game"),
    "join": later("Sit down"),
    "addbot": later("Seat a computer: easy, normal or hard"),
    "deal": later("Deal the cards"),
    "play": later("Play a card, as in /play qh"),
    "take": later("Take the top card"),
    "hand": later("Show my hand in private"),
    "table": later("Post the board again"),
    "hint": later("Suggest a move"),
    "games": later("List my games"),
    "moretime": later("Give the player on turn a fresh clock"),
    "pause": later("Stop the clock"),
    "resume": later("Start the clock again"),
    "leave": later("Get up; in a game, a stand-in plays on"),
    "resign": later("End the game as its loser"),
    "cancel": later("End the game with no result"),
    "stats": later("Show the standings"),
    "export": later("Send the record of the last game"),
    "settings": later("Change the language and more"),
    "rules": later("Read the rules"),
    "help": later("List the commands"),
    "forget": later("Erase my data"),
}
_GROUP_ONLY: Final = {"join", "addbot", "deal", "table"}
_PRIVATE_ONLY: Final = {"games", "forget"}


def commands(_: Translator, *, private: bool) -> dict[str, str]:
    left_out = _GROUP_ONLY if private else _PRIVATE_ONLY
    return {name: _(text) for name, text in _COMMANDS.items() if name not in left_out}


def description(_: Translator) -> str:
    return _("Stortok, the Swedish card game with two trumps, no winner and one loser.")


def help_text(_: Translator, *, private: bool) -> str:
    if private:
        start = _(
            "/new starts a game against computers, as in <code>/new hard 4 players</code>. To play "
            "with friends, add me to a group."
        )
    else:
        start = _(
            "/new opens a table for 2 to 5. It can name the time for a turn, the rules and a "
            "match: <code>/new 10m traditional 3 games</code>."
        )
    moving = _(
        "On your turn, tap a card in our private chat, or just type it: “qh”, “my lowest trump”, "
        "“take”."
    )
    listed = lines(*(f"/{name} – {text}" for name, text in commands(_, private=private).items()))
    return paragraphs(start, moving, f"<blockquote expandable>{listed}</blockquote>")


def rules_text(_: Translator) -> str:
    aim = _(
        "<b>Stortok</b> means “great fool”. On your turn, beat the top card of the pile or take "
        "it. Whoever is left holding cards is the Stortok."
    )
    details = paragraphs(
        _(
            "<b>The deal.</b> 36 cards, from six up to ace. Everyone gets five, and the next card "
            "is turned up to start the pile. Its suit is the <b>high trump</b> ★. The other suit "
            "of that colour is the <b>low trump</b> ☆. The two suits left are plain."
        ),
        _(
            "<b>What beats what.</b> Any high trump beats any low trump, and any trump beats any "
            "plain card. Otherwise the higher rank wins, and the two plain suits count as one. An "
            "equal rank does not beat."
        ),
        _(
            "<b>A turn.</b> Play a card that beats the top one, and draw a new one while the stock "
            "lasts. Or take the top card, by need or by choice, and draw nothing. The next player "
            "faces the card that you uncover."
        ),
        _(
            "<b>Tricks.</b> When everyone who holds cards has played one, whoever played last "
            "leads at once: any card, and no taking. If the pile runs out, the next player leads."
        ),
        _(
            "<b>The end.</b> With an empty hand you are out, and safe. The last player with cards "
            "loses. After 600 moves the game is a draw."
        ),
        _(
            "<b>The clock.</b> When your time is up you take, or lead your weakest card. After two "
            "timeouts in a row, a stand-in plays until you are back."
        ),
        lines(
            _("<b>House rules</b>, if the table chooses them:"),
            *(f"• {_(name)}: {_(effect)}" for name, effect in HOUSE_RULES.values()),
        ),
    )
    return lines(aim, f"<blockquote expandable>{details}</blockquote>")
