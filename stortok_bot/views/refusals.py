"""What the bot says when a request finds no table, no seat or no way to be answered."""

from stortok_bot.model.board import Board
from stortok_bot.model.intents import LONGEST_ARGUMENT
from stortok_bot.views import buttons
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Row
from stortok_bot.views.names import place_name
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

UNKNOWN_COMMAND = phrase("unknown_command", "I do not know that command. /help lists them all.")
UNKNOWN_BUTTON = phrase("unknown_button", "That button no longer works.")
SLOW_DOWN = phrase("slow_down", "That was a lot at once. Please wait a moment.", fades=True)
JUST_POSTED = phrase(
    "just_posted",
    "I have just answered a button here: see the latest messages. To keep the group quiet, this "
    "one works again in a minute.",
)
FAILED = phrase("failed", "Something went wrong on my side, and nothing changed. Please try again.")
NOT_ALLOWED = phrase(
    "not_allowed", "Sorry, this bot is private, but you are welcome to join a game that is open."
)
IN_PRIVATE = phrase("in_private", "I have answered in our private chat.")
GROUP_ONLY = phrase("group_only", "That works only in the group.")
NO_GAME = phrase("no_game", "There is no game here right now.", buttons.NEW)
NO_GAMES = phrase("no_games", "You are in no game right now.", buttons.PRACTISE, buttons.INVITE)
NOT_SEATED = phrase("not_seated", "You are not playing in this game.")
NOT_YOURS = phrase("not_yours", "That button is for someone else.")
JOIN_FIRST = phrase("join_first", "Join the table first.", buttons.JOIN)
NOT_DEALT = phrase("not_dealt", "The cards are not dealt yet.")
ALREADY_DEALT = phrase("already_dealt", "The cards are already dealt.")
YOU_LEFT = phrase("you_left", "You have left this game. To return, send /join in the group.")
GAME_OVER = phrase("game_over", "That game is over.")
GAME_CANCELLED = phrase("game_cancelled", "That game was cancelled.")
GAME_GONE = phrase("game_gone", "I no longer have that game.")
LOBBY_IDLE = phrase("lobby_idle", "That lobby closed after 24 quiet hours. /new opens another.")
SET_ASIDE = phrase(
    "set_aside",
    "I am sorry: I can no longer read this game, and have set it aside. /new starts another.",
)


class GroupSilent(Notice, name="group_silent"):
    def words(self, _: Translator, board: Board | None) -> str:
        told = _(
            "That game ended with no result, because I could not write to its group for 14 days."
        )
        return lines(f"<b>{place_name(_, board)}</b>" if board else None, told)


class OpenPrivate(Notice, name="open_private"):
    text = later("I cannot write to you yet. Open our private chat and press Start.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[buttons.private_chat(_)]]


class Anonymous(Notice, name="anonymous"):
    verb: str
    argument: str = ""
    text = later("I cannot tell who an anonymous admin is. Please use the button.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        """A tap names its user, so a button does for an anonymous admin what a command cannot."""
        if self.verb == "addbot":
            return [buttons.row(_, None, buttons.TABLE)]
        if (action := buttons.BY_VERB.get(self.verb)) is None:
            return [[buttons.private_chat(_)]]
        return [[action.button(_, argument=self.argument[:LONGEST_ARGUMENT])]]
