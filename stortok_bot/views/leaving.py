"""What the bot says of leaving, resigning and cancelling."""

from typing import ClassVar

from stortok_bot.model.board import Board, Phase
from stortok_bot.model.venue import Venue
from stortok_bot.views import buttons, narration
from stortok_bot.views.layout import bold, lines
from stortok_bot.views.message import Row
from stortok_bot.views.names import escaped, players, seat_names
from stortok_bot.views.notice import Notice, SeatNews, phrase
from stortok_bot.views.translator import Translator, later

GOT_UP = phrase("got_up", "You have left the table.", fades=True)
LEFT = phrase(
    "left",
    "You have left this game. To return, send /join in the group.",
)
LEFT_BY_LINK = phrase(
    "left_by_link",
    "You have left this game. /join returns you to it.",
    buttons.Action("join", "I'm back", primary=True),
)
CANCEL_DENIED = phrase(
    "cancel_denied",
    "An admin can cancel at any time. Otherwise a lobby is closed by whoever opened it, and a "
    "game by all its players.",
)
OPENER_ONLY = phrase("opener_only", "Only whoever opened this lobby can close it. You can /leave.")
PLAYERS_VOTE = phrase("players_vote", "Only the players vote. An admin can send /cancel.")
VOTE_OVER = phrase("vote_over", "That vote is over, and the game goes on.")
LOBBY_CLOSED = phrase("lobby_closed", "This lobby is closed.", fades=True)

_ENDS_THE_MATCH = later("That ends the whole match.")


def how_to_return(venue: Venue) -> Notice:
    return LEFT_BY_LINK if venue.by_link else LEFT


def _in_a_match(board: Board | None) -> bool:
    return board is not None and board.options.games > 1


class Confirmation(Notice):
    """Nothing final happens by one slip."""

    user: int  # 0 for an anonymous admin
    asker: str = ""  # their name, in a group
    is_onlooker: bool = False  # so they are told whose game it is
    verb: ClassVar[str]
    yes: ClassVar[str]
    in_a_match: ClassVar[str | None] = None

    def words(self, _: Translator, board: Board | None) -> str:
        about = escaped(self.asker)
        if board is not None and not self.asker:
            about = narration.game_name(_, board)
        warning = _(self.in_a_match) if self.in_a_match and _in_a_match(board) else None
        whose = None
        if board and self.is_onlooker:
            whose = _("At this table: {names}.", names=players(_, board))
        return lines(bold(about), whose, _(self.text), warning)

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return [buttons.yes_or_no(_, _(self.yes), self.verb, table_id, self.user)]


class ConfirmResign(Confirmation, name="confirm_resign"):
    text = later("Resign? The game ends at once, and you are the Stortok.")
    verb, yes = "resign!", later("Yes, resign")


class ConfirmLeave(Confirmation, name="confirm_leave"):
    text = later("Leave the game? A stand-in plays your cards, and if it loses, the loss is yours.")
    verb, yes = "leave!", later("Yes, leave")
    in_a_match = later("Unless you return, the match ends with this game.")


class ConfirmLeaveWhenOut(ConfirmLeave, name="confirm_leave_when_out"):
    text = later("Leave the game? You are out and safe already.")


class ConfirmLeaveAndCancel(ConfirmLeave, name="confirm_leave_and_cancel"):
    text = later("Leave the game? All the others want to cancel it, so it ends with no result.")
    in_a_match = _ENDS_THE_MATCH


class ConfirmCancel(Confirmation, name="confirm_cancel"):
    text = later("Cancel the game? It ends at once, with no result.")
    verb, yes = "cancel!", later("Yes, cancel it")
    in_a_match = _ENDS_THE_MATCH


class ConfirmAnnul(Confirmation, name="confirm_annul"):
    text = later("Cancel outright, as an admin? The game ends at once, with no vote and no result.")
    verb, yes = "annul!", later("Yes, cancel it")
    in_a_match = _ENDS_THE_MATCH


class ConfirmStop(Confirmation, name="confirm_stop"):
    text = later("Stop the match? No more games are played, and the score so far decides it.")
    verb, yes = "calloff!", later("Yes, stop it")


class ConfirmClose(Confirmation, name="confirm_close"):
    text = later("Close this lobby?")
    verb, yes = "calloff!", later("Yes, close it")


class _Absent(SeatNews):
    without_stand_in: ClassVar[str]  # for someone who is out, or whose going ended the game

    def words(self, _: Translator, board: Board | None) -> str:
        assert board is not None
        if board.phase is Phase.PLAYING and board.public and board.public.counts[self.seat]:
            return super().words(_, board)
        return _(self.without_stand_in, name=seat_names(_, board)[self.seat])


class HasLeft(_Absent, name="has_left"):
    text = later("{name} has left the game, and a stand-in plays on.")
    without_stand_in = later("{name} has left the game.")


class IsAway(_Absent, name="is_away"):
    text = later("{name} is away, and a stand-in plays on.")
    without_stand_in = later("{name} is away.")


class IsBack(SeatNews, name="is_back"):
    text = later("{name} is back in the game.")


class CancelAsked(SeatNews, name="cancel_asked"):
    text = later("{name} wants to cancel the game. It ends with no result if every player agrees.")
    actions = (buttons.Action("agree", "Agree to cancel"), buttons.Action("playon", "Play on"))

    def words(self, _: Translator, board: Board | None) -> str:
        assert board is not None
        lapse = _(
            "A vote lasts for {time}, or until its voter moves.",
            time=_.duration(board.options.pace),
        )
        return lines(
            super().words(_, board), _(_ENDS_THE_MATCH) if _in_a_match(board) else None, lapse
        )


class AgreesToCancel(SeatNews, name="agrees_to_cancel"):
    text = later("{name} also wants to cancel the game.")


class PlaysOn(SeatNews, name="plays_on"):
    text = later("{name} wants to play on, so the game goes on.")


class VoteLapsed(SeatNews, name="vote_lapsed"):
    text = later("{name}'s vote to cancel has lapsed.")


class CancelCounted(Notice, name="cancel_counted"):
    count: int
    ends_match: bool = False

    def words(self, _: Translator, board: Board | None) -> str:
        counted = _.ngettext(
            "Counted. {count} more player must agree.",
            "Counted. {count} more players must agree.",
            self.count,
        )
        return lines(counted, _(_ENDS_THE_MATCH) if self.ends_match else None)
