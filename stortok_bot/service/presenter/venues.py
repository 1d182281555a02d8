"""How a table is shown in a group, by link and in the lesson."""

from typing import Final

from stortok_bot.model.board import Canceller, Ending
from stortok_bot.model.clock import HOUR
from stortok_bot.model.events import Occasion
from stortok_bot.model.people import Player
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.group_messages import MentionPlayer, Pin, ShowBoard
from stortok_bot.service.outbox.lobby_messages import ShowLobby
from stortok_bot.service.outbox.parcels import Payload
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.outbox.seat_messages import RefreshWait
from stortok_bot.service.presenter.audience import Audience
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import lesson
from stortok_bot.views.notice import Notice

_BOARD_BURIED_BY: Final = 30
_REPOST_AT_MOST_EVERY: Final = HOUR


def audience_of(work: Work, table: Table) -> Audience:
    if table.venue.solo:
        return (InTheLesson if table.is_lesson else Audience)(work, table)
    return (ByLink if table.venue.by_link else InAGroup)(work, table)


class InAGroup(Audience):
    """There is a board, and a player with no private chat can be mentioned."""

    def to_group(self, what: Payload | Notice) -> None:
        post(self.work, self.table.venue.chat_id, what, self.table)

    def to_user(self, player: Player, what: Payload | Notice) -> None:
        if player.reachable:
            super().to_user(player, what)
        else:
            self.to_group(what)

    def announce(self, what: Payload | Notice) -> None:
        self.to_group(what)

    def ask(self, voters: tuple[int, ...], question: Notice) -> None:
        self.to_group(question)

    def tell_what_a_board_shows(self, news: Notice, but: int | None = None) -> None:
        pass

    def show_table(self) -> None:
        self.to_group(ShowBoard())

    def show_deal(self) -> None:
        self.to_group(Pin())

    def show_move(self) -> None:
        group, screens, now = self.work.group_of(self.table), self.screens, self.work.now
        buried = (
            group is not None
            and screens.board_id is not None
            and group.messages_below(screens.board_id, screens.seen_before_board)
            >= _BOARD_BURIED_BY
            and now - screens.reposted_at >= _REPOST_AT_MOST_EVERY
        )
        if buried:
            screens.reposted_at = now
        self.to_group(ShowBoard(fresh=buried))

    def call(self, seat: int, turn: int, occasion: Occasion) -> None:
        if (player := self.player(seat)) and player.reachable is False:
            first, reminder = occasion is Occasion.TURN, occasion is Occasion.REMINDER
            self.to_group(MentionPlayer(turn, first, reminder))
        else:
            super().call(seat, turn, occasion)


class ByLink(Audience):
    """There is no board, so each player's own messages show what one would."""

    def show_table(self) -> None:
        if self.table.game is None:
            self.announce(ShowLobby())
        for user_id in self._waiting():
            post(self.work, user_id, RefreshWait(), self.table)

    def show_deal(self) -> None:
        self.announce(ShowLobby())

    def show_move(self) -> None:
        """Only to whoever has gone longest without news."""
        state, recent, screen = self.table.dealt.state, self.table.dealt.recent, self.screens.of
        # The receipt of whoever moves again is also their turn, which leaves a message to spare.
        spare = 2 if recent and recent[-1].event.seat == state.turn else 1
        behind = [user for user in self._waiting() if screen(user).shown_move < state.moves_made]
        for user_id in sorted(behind, key=lambda user: screen(user).shown_move)[:spare]:
            screen(user_id).shown_move = state.moves_made
            post(self.work, user_id, RefreshWait(), self.table)

    def _waiting(self) -> list[int]:
        if (on_turn := self.table.on_turn) is None:
            return []
        return [
            user for user in self.table.user_ids if not self.table.turn or user != on_turn.user_id
        ]


class InTheLesson(Audience):
    def show_ending(self, by: Canceller) -> None:
        self.to_seat(0, lesson.Over(self.table.ending is not Ending.PLAYED_OUT))
