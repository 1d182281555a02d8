"""The courier's transactions. Only the process that holds the sender's lock may send."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeAlias

from stortok_bot.model.parcels import Parcel
from stortok_bot.service.deliveries import Delivery, prepare
from stortok_bot.service.work import Work

Receipt: TypeAlias = Callable[[Work], None]


class DeposedError(Exception):
    """The connection that held the sender's lock is gone."""


class Bookmark(NamedTuple):
    term: object = None  # stays the same for as long as the lock is held without a break
    last_id: int = 0
    takes_over: bool = False  # the term has just begun, with games already on


def collect(work: Work, bookmark: Bookmark, most: int) -> tuple[Bookmark, list[Parcel]]:
    lock = work.tx.sender_lock
    if not lock.acquire():
        return Bookmark(), []
    last_id = bookmark.last_id if bookmark.term is lock else 0
    parcels = work.tx.outbox.after(last_id, most)
    takes_over = bookmark.term is not lock and work.tx.tables.next_due() is not None
    return Bookmark(lock, parcels[-1].id if parcels else last_id, takes_over), parcels


def open_parcel(
    work: Work, term: object, parcel: Parcel, ids: Collection[int], *, pictures: bool
) -> Delivery | None:
    """None if nothing is left to send, and then the parcel's rows are gone."""
    if work.tx.sender_lock is not term:
        raise DeposedError
    delivery = prepare(work, parcel, pictures)
    if delivery is None:
        work.tx.outbox.remove(ids)
    return delivery


def settle(work: Work, ids: Collection[int], receipt: Receipt | None) -> None:
    work.tx.outbox.remove(ids)
    if receipt is not None:
        receipt(work)
