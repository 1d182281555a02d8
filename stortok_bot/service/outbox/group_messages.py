"""The messages that a whole table sees."""

from dataclasses import replace

from stortok_bot.model.board import Canceller, Ending, Phase
from stortok_bot.model.requests import SentMessage
from stortok_bot.service.outbox.daily_result import daily_result
from stortok_bot.service.outbox.parcels import Payload, Recipient, Urgency
from stortok_bot.service.outbox.snapshots import board_of, last_cards_of, recap_of
from stortok_bot.service.outbox.standings import season_closed_by
from stortok_bot.views import lesson, refusals
from stortok_bot.views.board import BoardView, Mention, RetiredBoard
from stortok_bot.views.message import View
from stortok_bot.views.notice import NoticeView
from stortok_bot.views.result import BreakInPrivate, GameResult


class ShowBoard(Payload, kind="board"):
    fresh: bool = False  # post it anew
    urgency = Urgency.BOARD

    def view(self, to: Recipient) -> View | None:
        table, board_id = to.table, to.screens.board_id
        # Only a new message proves that a silenced group can be written to again.
        fresh = table.silenced_at is not None or (table.is_open and self.fresh)
        if board_id is not None and not fresh:
            to.delivery.edit = SentMessage(board_id)
        to.delivery.silent = table.phase is not Phase.LOBBY or board_id is not None
        wanted = fresh or table.is_open or board_id is not None
        shown = BoardView(board_of(to.work, table), to.screens.menu_open, to.screens.tells_of_pins)
        return shown if wanted else None

    def covers(self, other: Payload) -> bool:
        return isinstance(other, ShowBoard) and self.fresh >= other.fresh


class RetireBoard(Payload, kind="retire"):
    message: int
    urgency = Urgency.RECEIPT

    def view(self, to: Recipient) -> View | None:
        to.delivery.edit = SentMessage(self.message)
        return RetiredBoard()


class MentionPlayer(Payload, kind="mention"):
    turn: int
    first: bool = False
    reminder: bool = False
    urgency = Urgency.TURN

    def view(self, to: Recipient) -> View | None:
        table, state = to.table, to.table.dealt.state
        player = table.on_turn and table.on_turn.present and to.work.player_at(table.on_turn)
        if not player or state.turn is None or state.moves_made != self.turn:
            return None
        to.delivery.starts_turn, to.delivery.silent = self.first, to.is_asleep(player)
        # Replying to the board leads there in a basic group too, where no link can.
        parcel = to.delivery.parcel
        to.delivery.parcel = replace(
            parcel, reply=replace(parcel.reply, reply_to=to.screens.board_id)
        )
        return Mention(board_of(to.work, table), state.turn, player.id, self.reminder)


class ShowEnding(Payload, kind="ending"):
    """In private it takes the place of the live message."""

    by: Canceller = None
    in_place: bool = False

    def view(self, to: Recipient) -> View | None:
        table, board = to.table, board_of(to.work, to.table)
        to.sound_unless_asleep()
        if to.user is None or (seat := table.seat_of(to.user.id)) is None:
            season = season_closed_by(to.work, table)
            return GameResult(board, last_cards_of(table), self.by, season=season)
        to.delivery.previous = to.work.tx.seats.latest_message(table.id, to.user.id)
        to.delivery.edit = to.delivery.previous if self.in_place else None
        if table.ending is Ending.GROUP_SILENT:
            return NoticeView(refusals.GroupSilent(), table.id, board)
        if table.is_lesson:
            return NoticeView(lesson.Over(skipped=table.ending is not Ending.PLAYED_OUT))
        if table.day is not None:
            return daily_result(to.work, table, to.user)
        recap = recap_of(table, seat) if table.game else ()
        return GameResult(board, last_cards_of(table), self.by, seat, recap)


class ShowBreak(Payload, kind="break"):
    def view(self, to: Recipient) -> View | None:
        is_break = to.table.phase is Phase.BREAK
        return BreakInPrivate(board_of(to.work, to.table)) if is_break else None
