"""One chat's parcels, in order. Those that would show the same thing are merged."""

import sys
from typing import Final, NamedTuple

from stortok_bot.chat.limits import Rank
from stortok_bot.service.outbox.group_messages import MentionPlayer, ShowBoard
from stortok_bot.service.outbox.parcels import Parcel, Urgency

_MOST_CALLS_IN_A_ROW: Final = 3
_LAST: Final = Rank(Urgency.BOARD, sys.maxsize)


class Bundle(NamedTuple):
    parcel: Parcel
    ids: set[int]  # of every outbox row that sending the parcel settles


class ChatQueue:
    """Its parcels keep their order, so the whole queue is as urgent as the most urgent of them."""

    def __init__(self, chat_id: int) -> None:
        self.chat_id = chat_id
        self.parcels: list[Parcel] = []
        self.rank = _LAST
        self.sending = False  # a call is under way, and its outcome is still to be stored
        self._calls_in_a_row = 0

    def add(self, parcel: Parcel) -> None:
        self.parcels.append(parcel)
        self.rank = min(self.rank, _rank_of(parcel))

    def has_only_spare(self) -> bool:
        return all(parcel.payload.spare for parcel in self.parcels)

    def head(self) -> Parcel:
        """A call to the player on turn goes before the board, but does not starve it.

        Whatever needs spare capacity goes last.
        """
        if len(self.parcels) == 1:
            return self.parcels[0]
        first = next((each for each in self.parcels if not each.payload.spare), self.parcels[0])
        if self._calls_in_a_row >= _MOST_CALLS_IN_A_ROW:
            return first
        calls = (parcel for parcel in self.parcels if isinstance(parcel.payload, MentionPlayer))
        return next(calls, first)

    def bundle(self, head: Parcel) -> Bundle:
        alike = [parcel for parcel in self.parcels if parcel.table_id == head.table_id]
        chosen = head
        for parcel in alike:
            if parcel.payload.covers(chosen.payload):
                chosen = parcel
        return Bundle(chosen, {head.id, *(p.id for p in alike if chosen.payload.covers(p.payload))})

    def settle(self, bundle: Bundle) -> None:
        is_call = isinstance(bundle.parcel.payload, MentionPlayer)
        self._calls_in_a_row = self._calls_in_a_row + 1 if is_call else 0
        self.parcels = [parcel for parcel in self.parcels if parcel.id not in bundle.ids]
        self.rank = min(map(_rank_of, self.parcels), default=_LAST)


def _rank_of(parcel: Parcel) -> Rank:
    is_new_board = isinstance(parcel.payload, ShowBoard) and parcel.payload.fresh
    return Rank(Urgency.REPLY if is_new_board else parcel.payload.urgency, parcel.id)
