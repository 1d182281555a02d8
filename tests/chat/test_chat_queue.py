from stortok_bot.chat.chat_queue import ChatQueue
from stortok_bot.service.outbox.group_messages import MentionPlayer, ShowBoard, ShowEnding
from stortok_bot.service.outbox.parcels import Parcel, ShowNotice
from stortok_bot.service.outbox.seat_messages import FollowTable, ShowTurn
from stortok_bot.views.clock import PAUSED

BOARD, NOTICE = ShowBoard(), ShowNotice(PAUSED)


def sent_from(*payloads):
    queue, sent = ChatQueue(-1), []
    queue.parcels = [Parcel(-1, payload, 7, id=number) for number, payload in enumerate(payloads)]
    while queue.parcels:
        bundle = queue.bundle(queue.head())
        sent.append(bundle.parcel.payload)
        queue.settle(bundle)
    return sent


def test_edits_of_one_board_merge_and_the_rest_keeps_its_order():
    payloads = (BOARD, NOTICE, BOARD, NOTICE, BOARD, ShowEnding())
    assert sent_from(*payloads) == [BOARD, NOTICE, NOTICE, ShowEnding()]


def test_a_new_board_settles_the_edits_around_it():
    assert sent_from(BOARD, ShowBoard(fresh=True), BOARD) == [ShowBoard(fresh=True)]


def test_mentions_pass_the_board_but_do_not_starve_it():
    assert sent_from(BOARD, *[MentionPlayer(0)] * 5).index(BOARD) == 3


def test_edits_that_only_follow_the_table_merge_and_go_last():
    follow, turn = FollowTable(), ShowTurn(0)
    assert sent_from(follow, NOTICE, follow, turn) == [NOTICE, turn, follow]
