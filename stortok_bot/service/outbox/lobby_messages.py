"""The private messages that lead to a deal: a copy of the lobby, and an invitation."""

from stortok_bot.model.board import Phase
from stortok_bot.model.requests import SentMessage
from stortok_bot.service.outbox.parcels import Parcel, Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.invitations import DealSuggestion, Invitation, LobbyCopy
from stortok_bot.views.message import View


class ShowLobby(Payload, kind="lobby"):
    def view(self, to: Recipient) -> View | None:
        table = to.table
        if table.seat_of(to.player.id) is None:
            return None
        if (message_id := to.screens.of(to.player.id).lobby_id) is not None:
            to.delivery.edit = SentMessage(message_id)
        elif not table.is_open:
            return None
        return LobbyCopy(board_of(to.work, table), table.code, table.opener_id == to.player.id)

    def covers(self, other: Payload) -> bool:
        return other == self

    def sent_anew(self, work: Work, parcel: Parcel, message_id: int) -> None:
        table = work.load(parcel.table_id)
        if table and table.seat_of(parcel.chat_id) is not None:
            work.tx.tables.screens_of(table).of(parcel.chat_id).lobby_id = message_id


class Invite(Payload, kind="invite"):
    """To a rematch, or to a lobby of which a bystander asked to be told."""

    user: int

    def view(self, to: Recipient) -> View | None:
        work, table, player = to.work, to.table, to.work.tx.players.get(self.user)
        if player is None or table.phase is not Phase.LOBBY or player.id in table.user_ids:
            return None
        to.delivery.silent = to.is_asleep(player)
        rematch = any(seat.user_id == player.id for seat in work.awaited_at(table))
        if to.group is not None:
            return Invitation(board_of(work, table), rematch, mentions=(player.name, player.id))
        return Invitation(board_of(work, table), rematch, code=table.code)


class SuggestDeal(Payload, kind="suggest_deal"):
    def view(self, to: Recipient) -> View | None:
        opener = to.work.player_at(to.table.opener)
        if opener is None or to.table.phase is not Phase.LOBBY:
            return None
        to.delivery.silent = to.is_asleep(opener)
        mentions = (opener.name, opener.id) if to.group else None
        return DealSuggestion(board_of(to.work, to.table), mentions)
