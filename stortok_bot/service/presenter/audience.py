"""Who sees a table and hears its news. Each kind of venue has its own subclass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stortok_bot.model.board import Canceller, Phase
from stortok_bot.model.events import Notified, Occasion
from stortok_bot.model.people import Player
from stortok_bot.model.screens import Screens
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.group_messages import ShowEnding
from stortok_bot.service.outbox.lobby_messages import TellOfLobby
from stortok_bot.service.outbox.parcels import Payload, ShowNews
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.outbox.seat_messages import FollowTable, RefreshHand, ShowHand, ShowTurn
from stortok_bot.service.outbox.snapshots import is_followed
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Prompt
from stortok_bot.views.notice import Notice


@dataclass(frozen=True)
class Audience:
    """The players, each in their private chat."""

    work: Work
    table: Table

    @property
    def screens(self) -> Screens:
        return self.work.tx.tables.screens_of(self.table)

    def player(self, seat: int) -> Player | None:
        return self.work.player_at(self.table.seats[seat])

    def to_seat(self, seat: int | None, what: Payload | Notice) -> None:
        if seat is not None and (user_id := self.table.seats[seat].user_id):
            post(self.work, user_id, what, self.table)

    def to_group(self, what: Payload | Notice) -> None:
        """For what only a group is sent."""

    def reach(self, user_ids: Sequence[int], message: Callable[[tuple[int, ...]], Payload]) -> None:
        """Each of them in private, or wherever else they can be reached. They need no seat."""
        for user_id in user_ids:
            post(self.work, user_id, message((user_id,)), self.table)

    def tell_of_lobby(self, event: Notified) -> None:
        self.reach(event.user_ids, lambda users: TellOfLobby(event.news, users, event.at))

    def announce(self, what: Payload | Notice) -> None:
        for user_id in self.table.user_ids:
            post(self.work, user_id, what, self.table)

    def propose(self, question: Notice, by: int) -> None:
        """Whoever proposes sees it too, but without a sound."""
        for number, seat in enumerate(self.table.seats):
            if not seat.left:
                self.to_seat(number, ShowNews(question) if number == by else question)

    def ask(self, voters: tuple[int, ...], question: Payload | Notice) -> None:
        for seat in voters:
            self.to_seat(seat, question)

    def tell_what_a_board_shows(self, news: Notice, but: int | None = None) -> None:
        for number, seat in enumerate(self.table.seats):
            if number != but and not seat.left:
                self.to_seat(number, ShowNews(news))

    def tell_the_others(self, news: Notice, but: int) -> None:
        self.to_group(ShowNews(news))
        self.tell_what_a_board_shows(news, but)

    def show_table(self) -> None:
        """Bring whatever shows the table up to date."""
        table = self.table
        if table.phase is not Phase.PLAYING:
            return
        is_called = table.turn is not None and table.turn.called
        for number, seat in enumerate(table.seats):
            waits = not seat.left and not (seat is table.on_turn and is_called)
            screen = self.screens.private.get(seat.user_id or 0)
            if waits and (is_followed(table) or (screen and screen.names_turn)):
                self.to_seat(number, FollowTable())

    def show_next_week(self) -> None:
        self.show_table()

    def show_deal(self) -> None:
        """Beyond each player's hand."""

    def show_move(self) -> None:
        """What others see rests on public facts alone, or it could give a plan away."""
        self.show_table()

    def show_clock(self) -> None:
        self.to_seat(self.table.game.state.turn if self.table.game else None, RefreshHand())
        self.show_table()

    def show_ending(self, by: Canceller, *, is_in_sight: bool) -> None:
        """`is_in_sight` says that nothing stands below the live message."""
        self.to_group(ShowEnding(by))
        for seat in range(len(self.table.seats)):
            self.to_seat(seat, ShowEnding(by))

    def call(self, seat: int, turn: int, occasion: Occasion) -> None:
        """An edit notifies nobody, so a call is a new message."""
        is_first = occasion is Occasion.TURN
        self.to_seat(seat, ShowTurn(turn) if is_first else ShowHand(Prompt[occasion.name]))
