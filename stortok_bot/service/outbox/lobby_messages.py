"""The messages that lead to a deal: a copy of the lobby, an invitation, and news of it."""

from dataclasses import replace
from typing import Final

from stortok_bot.model.board import Phase
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.people import Player
from stortok_bot.model.requests import SentMessage
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.parcels import Parcel, Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.invitations import DealSuggestion, Invitation, LobbyCopy, Mentions
from stortok_bot.views.message import View
from stortok_bot.views.nights import NewsOfLobby

_OF_A_START: Final = {LobbyNews.SOON, LobbyNews.MOVED, LobbyNews.MISSED}  # that must still stand


class ShowLobby(Payload, kind="lobby"):
    def view(self, to: Recipient) -> View | None:
        table = to.table
        if table.seat_of(to.player.id) is None:
            return None
        screen = to.screens.of(to.player.id)
        if screen.lobby_id is not None:
            to.delivery.edit = SentMessage(screen.lobby_id)
        elif not table.is_open:
            return None
        board = replace(board_of(to.work, table), options_shown=screen.options_shown)
        return LobbyCopy(board, table.code, table.opener_id == to.player.id)

    def covers(self, other: Payload) -> bool:
        return other == self

    def sent_anew(self, work: Work, parcel: Parcel, message_id: int) -> None:
        table = work.load(parcel.table_id)
        if table and table.seat_of(parcel.chat_id) is not None:
            work.tx.tables.screens_of(table).of(parcel.chat_id).lobby_id = message_id


class ShowNextWeek(ShowBoard, kind="next_week"):
    """A lobby that nobody opened just now, and so one that makes no sound."""

    def view(self, to: Recipient) -> View | None:
        shown = super().view(to)
        to.delivery.silent = True
        return shown


class Invite(Payload, kind="invite"):
    """To a rematch, to next week's game, or to a lobby of which a bystander asked to be told."""

    user: int
    others: tuple[int, ...] = ()  # who share a mention in the group

    def view(self, to: Recipient) -> View | None:
        work, table = to.work, to.table
        players = _players(work, {self.user, *self.others} - set(table.user_ids))
        if not players or table.phase is not Phase.LOBBY:
            return None
        weekly = table.start.weekly if table.start else None
        is_routine = weekly is not None and self.user in weekly.regulars
        to.delivery.silent = is_routine or any(map(to.is_asleep, players))
        rematch = any(seat.user_id == self.user for seat in work.awaited_at(table))
        if to.group is not None:
            return Invitation(board_of(work, table), rematch, mentions=_mentions(players))
        return Invitation(board_of(work, table), rematch, code=table.code)


class TellOfLobby(Payload, kind="lobby_news"):
    news: LobbyNews
    users: tuple[int, ...]
    at: float | None = None

    def view(self, to: Recipient) -> View | None:
        table, users = to.table, set(self.users)
        if self.news in _OF_A_START:
            users &= set(table.user_ids)
            if not (users and table.is_open and table.start and table.start.at == self.at):
                return None
        players = _players(to.work, users)
        # They have chosen the hour themselves, so a reminder may ring in their quiet hours.
        is_night = self.news is not LobbyNews.SOON and any(map(to.is_asleep, players))
        matters_now = self.at is not None or self.news is LobbyNews.MATCH_OVER
        to.delivery.silent = is_night or not (players and matters_now)
        mentions = _mentions(players) if to.group else None
        return NewsOfLobby(board_of(to.work, table), self.news, self.at, mentions)


class SuggestDeal(Payload, kind="suggest_deal"):
    def view(self, to: Recipient) -> View | None:
        opener = to.work.player_at(to.table.opener)
        if opener is None or to.table.phase is not Phase.LOBBY:
            return None
        to.delivery.silent = to.is_asleep(opener)
        mentions = _mentions([opener]) if to.group else None
        return DealSuggestion(board_of(to.work, to.table), mentions)


def _players(work: Work, user_ids: set[int]) -> list[Player]:
    return list(filter(None, map(work.tx.players.get, sorted(user_ids))))


def _mentions(players: list[Player]) -> Mentions:
    return tuple((player.name, player.id) for player in players)
