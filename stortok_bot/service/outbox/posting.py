"""Putting parcels in the outbox."""

import json

from stortok_bot.model.table import Seat, Table
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.lobby_messages import ShowLobby
from stortok_bot.service.outbox.parcels import (
    NO_REPLY,
    Parcel,
    Payload,
    Reply,
    ShowNews,
    ShowNotice,
)
from stortok_bot.service.outbox.seat_messages import RefreshTurn, RefreshWait
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.notice import Notice


def send(work: Work, parcel: Parcel) -> None:
    data = json.dumps(parcel.payload.to_data() | parcel.reply.to_data())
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


def to_seat(work: Work, seat: Seat | None, what: Payload | Notice, table: Table) -> None:
    """Post to a seat's private chat, if it has one."""
    if seat is not None and seat.user_id is not None:
        post(work, seat.user_id, what, table)


def to_group(work: Work, table: Table, payload: Payload) -> None:
    """Post to the table's group, if it has one."""
    if table.venue.group_id is not None:
        post(work, table.venue.group_id, payload, table)


def announce(work: Work, table: Table, what: Payload | Notice) -> None:
    for chat_id in table.venue.news_chats(table.user_ids):
        post(work, chat_id, what, table)


def tell_without_board(work: Work, table: Table, news: Notice, but: Seat | None = None) -> None:
    """What a board would show, for the players of a table that has none."""
    if table.venue.group_id is None:
        for seat in table.seats:
            if seat is not but and not seat.left:
                to_seat(work, seat, ShowNews(news), table)


def tell_the_others(work: Work, table: Table, news: Notice, but: Seat) -> None:
    to_group(work, table, ShowNews(news))
    tell_without_board(work, table, news, but)


def show_board(work: Work, table: Table, *, fresh: bool = False) -> None:
    to_group(work, table, ShowBoard(fresh))
    if table.game is None:
        show_lobby_copies(work, table)
    for seat in _waiting_without_board(table):
        to_seat(work, seat, RefreshWait(), table)


def show_move(work: Work, table: Table, *, fresh: bool) -> None:
    """Update the board or, by link, the message of whoever has gone longest without news.

    The choice rests on public facts alone, or it could give a plan away.
    """
    to_group(work, table, ShowBoard(fresh))
    state, recent = table.dealt.state, table.dealt.recent
    # The receipt of whoever moves again is also their turn, which leaves a message to spare.
    spare = 2 if recent and recent[-1].event.seat == state.turn else 1
    behind = [seat for seat in _waiting_without_board(table) if seat.shown_move < state.moves_made]
    for seat in sorted(behind, key=lambda seat: seat.shown_move)[:spare]:
        seat.shown_move = state.moves_made
        to_seat(work, seat, RefreshWait(), table)


def _waiting_without_board(table: Table) -> list[Seat]:
    if not table.venue.by_link or table.on_turn is None:
        return []
    waited_for = table.on_turn if table.turn else None
    return [
        seat for seat in table.seats if seat.user_id and not seat.left and seat is not waited_for
    ]


def show_lobby_copies(work: Work, table: Table) -> None:
    for user_id in table.venue.lobby_copies(table.user_ids):
        post(work, user_id, ShowLobby(), table)


def show_clock(work: Work, table: Table) -> None:
    """Correct the deadline wherever it is shown."""
    to_seat(work, table.on_turn, RefreshTurn(), table)
    show_board(work, table)
