from stortok_bot.chat.lane import Lane
from stortok_bot.model.parcels import Kind, Parcel


def sent_from(*kinds):
    lane, sent = Lane(-1), []
    lane.parcels = [Parcel(-1, kind, 7, id=number) for number, kind in enumerate(kinds)]
    while lane.parcels:
        bundle = lane.bundle(lane.head())
        sent.append(bundle.parcel.kind)
        lane.settle(bundle)
    return sent


def test_edits_of_one_board_merge_and_the_rest_keeps_its_order():
    kinds = (Kind.BOARD, Kind.NOTICE, Kind.BOARD, Kind.NOTICE, Kind.BOARD, Kind.ENDING)
    assert sent_from(*kinds) == [Kind.BOARD, Kind.NOTICE, Kind.NOTICE, Kind.ENDING]


def test_mentions_pass_the_board_but_do_not_starve_it():
    assert sent_from(Kind.BOARD, *[Kind.MENTION] * 5).index(Kind.BOARD) == 3
