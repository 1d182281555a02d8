"""Recording what became of a delivery."""

from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Fault, Kind, Parcel, Post
from stortok_bot.model.snapshots import Hand
from stortok_bot.model.terms import Phase
from stortok_bot.service import reach, turns
from stortok_bot.service.deliveries import Delivery
from stortok_bot.service.work import Work


def delivered(work: Work, delivery: Delivery, post: Post | None) -> None:
    """`post` is the message as it now stands, or None after a chore."""
    parcel = delivery.parcel
    if post is None:
        return
    is_new = delivery.edit is None or delivery.edit.message_id != post.message_id
    if parcel.chat_id < 0:
        if is_new:
            _posted_in_group(work, parcel, post)
        return
    if isinstance(delivery.content, Hand):
        _posted_hand(work, delivery, delivery.content, post)
    if is_new and (player := work.tx.players.get(parcel.chat_id)):
        offered = player.sleep_offered or parcel.data.get("notice") == Notice.SLEEP_OFFER
        work.tx.players.change(
            player, sleep_offered=offered, reachable=player.reachable is not False
        )


def refused(work: Work, delivery: Delivery, fault: Fault) -> None:
    if delivery.parcel.chat_id > 0:
        _refused_in_private(work, delivery, fault)
    elif fault is not Fault.REFUSED:
        _refused_in_group(work, delivery.parcel, fault)


def _refused_in_private(work: Work, delivery: Delivery, fault: Fault) -> None:
    parcel = delivery.parcel
    player = work.tx.players.get(parcel.chat_id)
    if delivery.untried and player and player.reachable:
        work.tx.outbox.add(parcel)  # they pressed Start while the refusal was on its way
    elif fault is Fault.UNREACHABLE:
        reach.lose_chat(work, parcel.chat_id)
    elif delivery.offers_turn is not None:
        table = work.load(parcel.table_id)
        if table is not None and table.waits_for(parcel.chat_id):
            turns.mention(work, table)


def _refused_in_group(work: Work, parcel: Parcel, fault: Fault) -> None:
    if fault is Fault.UNREACHABLE:
        reach.lose_chat(work, parcel.chat_id)
    in_place = work.tx.tables.open_in(parcel.chat_id, parcel.data.get("thread", 0))
    table = work.load(parcel.table_id or in_place)
    if table is None or table.chat_id != parcel.chat_id:
        return
    table.ending_owed |= parcel.kind is Kind.ENDING
    reach.silence(work, table)
    if fault is Fault.TOPIC_GONE and table.thread_id:
        reach.leave_topic(work, table)


def _posted_in_group(work: Work, parcel: Parcel, post: Post) -> None:
    if group := work.tx.groups.get(parcel.chat_id):
        work.tx.groups.change(
            group, newest_message_id=max(group.newest_message_id, post.message_id)
        )
    table = work.load(parcel.table_id) if parcel.kind is Kind.BOARD else None
    if table is None or table.chat_id != parcel.chat_id:
        return
    old_id = table.board_id
    work.tx.tables.set_board(table, post.message_id)
    if table.silenced_at is not None:
        reach.regain(work, table)
    if old_id not in (None, post.message_id):  # a receipt is run again if its commit is in doubt
        work.post(table.chat_id, Kind.RETIRE, message=old_id)
        if table.game is not None:
            work.post(table.chat_id, Kind.UNPIN, message=old_id)
    if table.phase is Phase.PLAYING:
        work.post(table.chat_id, Kind.PIN, table)


def _posted_hand(work: Work, delivery: Delivery, hand: Hand, post: Post) -> None:
    user_id, previous = delivery.parcel.chat_id, delivery.previous
    latest = Post(post.message_id, post.picture, delivery.offers_turn)
    work.tx.seats.set_post(hand.board.id, user_id, latest)
    # One turn, one message with its buttons: earlier copies would only mislead.
    copies = {delivery.edit.message_id} if delivery.edit else set()
    if previous is not None and previous.turn is not None:
        copies.add(previous.message_id)
    for message_id in sorted(copies - {post.message_id}):
        work.post(user_id, Kind.DELETE, message=message_id)
