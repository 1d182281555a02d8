"""How a table is shown in a group, by link and in a solo game."""

from collections.abc import Callable, Sequence
from typing import Final

from stortok_bot.model.board import Canceller
from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.model.events import Notified, Occasion
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.people import Group
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.chores import Pin
from stortok_bot.service.outbox.group_messages import MentionPlayer, ShowBoard, ShowEnding
from stortok_bot.service.outbox.lobby_messages import ShowLobby, ShowNextWeek, TellOfLobby
from stortok_bot.service.outbox.parcels import Payload
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter.audience import Audience
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.notice import Notice

# Messages below a board.
_OFF_THE_SCREEN: Final = 10
_DEEPLY_BURIED: Final = 30

_FOR_THE_WHOLE_GROUP: Final = {
    LobbyNews.MISSED,
    LobbyNews.TOO_FEW,
    LobbyNews.LAST_WEEK,
    LobbyNews.MATCH_OVER,
}


def audience_of(work: Work, table: Table) -> Audience:
    if table.venue.solo:
        return Solo(work, table)
    return (ByLink if table.venue.by_link else InAGroup)(work, table)


class InAGroup(Audience):
    """There is a board, and a player with no private chat can be mentioned."""

    def to_group(self, what: Payload | Notice) -> None:
        post(self.work, self.table.venue.chat_id, what, self.table)

    def reach(self, user_ids: Sequence[int], message: Callable[[tuple[int, ...]], Payload]) -> None:
        """Those who have no private chat share one mention."""
        players = list(filter(None, map(self.work.tx.players.get, user_ids)))
        super().reach([player.id for player in players if player.reachable], message)
        if others := tuple(player.id for player in players if not player.reachable):
            self.to_group(message(others))

    def tell_of_lobby(self, event: Notified) -> None:
        if event.news in _FOR_THE_WHOLE_GROUP:
            self.to_group(TellOfLobby(event.news, event.user_ids, event.at))
        else:
            super().tell_of_lobby(event)

    def announce(self, what: Payload | Notice) -> None:
        self.to_group(what)

    def propose(self, question: Notice, by: int) -> None:
        self.to_group(question)

    def ask(self, voters: tuple[int, ...], question: Payload | Notice) -> None:
        self.to_group(question)

    def tell_what_a_board_shows(self, news: Notice, but: int | None = None) -> None:
        pass

    def show_table(self) -> None:
        self.to_group(ShowBoard())
        super().show_table()

    def show_next_week(self) -> None:
        self.to_group(ShowNextWeek())

    def show_deal(self) -> None:
        self.to_group(Pin())

    def show_move(self) -> None:
        group, screens = self.work.group_of(self.table), self.screens
        screens.menu_open = False
        moves_down = group is not None and self._is_time_to_move_down(group)
        if group and moves_down:
            screens.reposted_at = self.work.now
            screens.tells_of_pins, group.told_of_pins = not group.told_of_pins, True
        self.to_group(ShowBoard(fresh=moves_down))
        super().show_table()

    def _is_time_to_move_down(self, group: Group) -> bool:
        """A new trick suits best. A bot that is no admin hears little, so age counts too."""
        screens, now = self.screens, self.work.now
        if screens.board_id is None or screens.is_pinned or now - screens.reposted_at < HOUR:
            return False
        below = group.messages_below(screens.board_id, screens.seen_before_board)
        is_out_of_sight = below >= _OFF_THE_SCREEN or now - screens.posted_at >= DAY
        return below >= _DEEPLY_BURIED or (is_out_of_sight and self.table.dealt.state.leading)

    def call(self, seat: int, turn: int, occasion: Occasion) -> None:
        if (player := self.player(seat)) and player.reachable is False:
            first, reminder = occasion is Occasion.TURN, occasion is Occasion.REMINDER
            self.to_group(MentionPlayer(turn, first, reminder))
        else:
            super().call(seat, turn, occasion)


class Solo(Audience):
    """Nobody else plays, so the result need not ring."""

    def show_ending(self, by: Canceller, *, is_in_sight: bool) -> None:
        for seat in range(len(self.table.seats)):
            self.to_seat(seat, ShowEnding(by, in_place=is_in_sight))


class ByLink(Audience):
    """There is no board, so each player's own messages show what one would."""

    def show_table(self) -> None:
        if self.table.game is None:
            self.announce(ShowLobby())
        super().show_table()

    def show_deal(self) -> None:
        self.announce(ShowLobby())
