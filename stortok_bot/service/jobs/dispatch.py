"""The courier's transactions. Only the process that holds the sender's lock may send."""

import logging
from collections.abc import Collection
from typing import NamedTuple

from stortok_bot.service.game import clocks
from stortok_bot.service.outbox.parcels import Delivery, Parcel
from stortok_bot.service.outbox.preparing import prepare
from stortok_bot.service.unit_of_work import Work

log = logging.getLogger(__name__)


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
    parcels = []
    for entry in work.tx.outbox.after(last_id, most):
        try:
            parcels.append(Parcel.read(entry))
        except (KeyError, ValueError):
            log.error("Outbox row %d cannot be read and is set aside", entry.id)
            work.tx.outbox.set_aside(entry.id)
    takes_over = bookmark.term is not lock and work.tx.tables.next_due() is not None
    return Bookmark(lock, parcels[-1].id if parcels else last_id, takes_over), parcels


def open_parcel(
    work: Work, term: object, parcel: Parcel, ids: Collection[int], pictures: bool, is_crowded: bool
) -> Delivery | None:
    """None if nothing is left to send, and then the parcel's rows are gone."""
    if work.tx.sender_lock is not term:
        raise DeposedError
    delivery = prepare(work, parcel, pictures, is_crowded)
    table = work.load(parcel.table_id) if delivery and delivery.starts_turn else None
    if table and clocks.make_up_for_delay(work, table):
        delivery = prepare(work, parcel, pictures, is_crowded)
    if delivery is None:
        work.tx.outbox.remove(ids)
    return delivery
