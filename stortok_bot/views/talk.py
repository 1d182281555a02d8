"""Messages between friends at a table by link."""

from stortok_bot.model.board import Board
from stortok_bot.views.layout import lines
from stortok_bot.views.message import Button, Row, button
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.translator import Translator, later

PASSED_ON = phrase("passed_on", "💬 Passed on.", fades=True)
TOO_TALKATIVE = phrase("too_talkative", "That was a lot of messages. Try again in a minute.")
NOBODY_LISTENS = phrase("nobody_listens", "Nobody at that table takes messages any more.")
TALK_IS_ON = phrase("talk_is_on", "💬 Messages from friends at your tables are on again.")


def unmute(_: Translator) -> Button:
    return button(_("Turn on friends' messages"), "mute", argument=0)


class OfferToPassOn(Notice, name="offer_to_pass_on"):
    message_id: int
    on_turn: bool
    text = later(
        "If that was for your friends at <b>{title}</b>, I can pass it on. For me, see /help."
    )

    def words(self, _: Translator, board: Board | None) -> str:
        no_move = _("It is your turn, and I made no move.") if self.on_turn else None
        return lines(no_move, super().words(_, board))

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[button(_("💬 Send to the table"), "pass", table_id, self.message_id)]]


class FriendSays(Notice, name="friend_says"):
    """The message itself follows."""

    joined: int  # which tells the seat, however the others come and go

    def words(self, _: Translator, board: Board | None) -> str:
        assert board is not None
        named = zip(seat_names(_, board), board.seats, strict=True)
        name = next((name for name, seat in named if seat.joined == self.joined), _("Someone"))
        return _("💬 <b>{name}</b> writes to {title}:", name=name, title=place_name(_, board))

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[button(_("Mute messages"), "mute", argument=1)]]


class TalkIsOff(Notice, name="talk_is_off"):
    text = later("🔇 I pass no more messages on to you, or from you, at any table.")

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [[unmute(_)]]
