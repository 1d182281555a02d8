"""One chat's parcels, in order. Those that would show the same thing are merged."""

from dataclasses import replace
from typing import Final, NamedTuple

from stortok_bot.model.parcels import Kind, Parcel

_MERGED: Final = {Kind.BOARD, Kind.HAND, Kind.REFRESH, Kind.PIN}
_MOST_CALLS_IN_A_ROW: Final = 3


class Bundle(NamedTuple):
    parcel: Parcel
    ids: set[int]  # of every outbox row that sending the parcel settles


class Lane:
    def __init__(self, chat_id: int) -> None:
        self.chat_id = chat_id
        self.parcels: list[Parcel] = []
        self.sending = False  # a call is under way, and its receipt is still to be stored
        self._calls_in_a_row = 0

    def head(self) -> Parcel:
        """A call to the player on turn goes before the board, but does not starve it."""
        if self._calls_in_a_row >= _MOST_CALLS_IN_A_ROW:
            return self.parcels[0]
        calls = (parcel for parcel in self.parcels if parcel.kind is Kind.MENTION)
        return next(calls, self.parcels[0])

    def bundle(self, head: Parcel) -> Bundle:
        if head.kind not in _MERGED:
            return Bundle(head, {head.id})
        alike = [parcel for parcel in self.parcels if _subject(parcel) == _subject(head)]
        data = {key: value for parcel in alike for key, value in parcel.data.items()}
        return Bundle(replace(head, data=data), {parcel.id for parcel in alike})

    def settle(self, bundle: Bundle) -> None:
        self._calls_in_a_row = self._calls_in_a_row + 1 if bundle.parcel.kind is Kind.MENTION else 0
        self.parcels = [parcel for parcel in self.parcels if parcel.id not in bundle.ids]


def _subject(parcel: Parcel) -> tuple[object, ...]:
    return parcel.kind, parcel.table_id, parcel.data.get("prompt")
