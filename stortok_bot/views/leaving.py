"""What the bot says of leaving, resigning and cancelling."""

from stortok_bot.model.board import Board
from stortok_bot.model.intents import Intent
from stortok_bot.views import buttons
from stortok_bot.views.message import Button, Row
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

GOT_UP = phrase("got_up", "You have left the table.", fades=True)
LEFT = phrase(
    "left",
    "A stand-in plays your cards now, and the result still counts for you. To return, send "
    "/join in the group.",
)
CANCEL_DENIED = phrase(
    "cancel_denied",
    "An admin can cancel at any time. Otherwise a lobby is closed by whoever opened it, and a "
    "game by all its players.",
)
LOBBY_CLOSED = phrase("lobby_closed", "This lobby is closed.", fades=True)


class ConfirmResign(Notice, name="confirm_resign"):
    user: int
    text = later("Resign? The game ends at once, and you are the Stortok.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [buttons.yes_or_no(_, _("Yes, resign"), "resign!", table_id, self.user)]


class CancelAsked(Notice, name="cancel_asked"):
    seat: int
    text = later("{name} wants to cancel the game. It ends with no result if every player agrees.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        agree = Button(_("Agree to cancel"), Intent("cancel", table_id))
        return [[agree, Button(_("Play on"), Intent("playon", table_id))]]


class CancelCounted(Notice, name="cancel_counted"):
    count: int

    def words(self, _: Translator, board: Board | None) -> str:
        return _.ngettext(
            "Counted. {count} more player must agree.",
            "Counted. {count} more players must agree.",
            self.count,
        )
