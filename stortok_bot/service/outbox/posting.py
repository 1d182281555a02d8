"""Putting parcels in the outbox."""

import json

from stortok_bot.model.table import Table
from stortok_bot.service.outbox.parcels import NO_REPLY, Parcel, Payload, Reply, ShowNotice
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.notice import Notice


def send(work: Work, parcel: Parcel) -> None:
    reply = {} if parcel.reply is NO_REPLY else parcel.reply.to_data()
    data = json.dumps(parcel.payload.to_data() | reply)
    work.tx.outbox.add(parcel.chat_id, parcel.payload.kind, parcel.table_id, data)


def post(
    work: Work,
    chat_id: int,
    what: Payload | Notice,
    table: Table | None = None,
    reply: Reply = NO_REPLY,
) -> None:
    payload = ShowNotice(what) if isinstance(what, Notice) else what
    send(work, Parcel(chat_id, payload, table.id if table else None, reply))
