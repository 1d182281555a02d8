import hashlib
import json

import pytest

from engine.cards import DECK
from engine.play import play
from engine.record import IllegalRecordError, Record, RecordError, fingerprint, parse_record, replay
from engine.rules import STANDARD, TRADITIONAL, Reason
from engine.state import deal
from engine.view import seat_view, weakest_move

# Dealt in this order diamonds are high, 7D is turned, and seat 1 holds 7C.
GOOD = {"format": 1, "players": ["Ann", "Bo"], "deck": list(DECK), "moves": ["take", "7C"]}


def test_a_record_survives_json():
    record = Record(TRADITIONAL, ("Åsa", "Bo"), DECK, ("take", "7C"), resigned=0, salt="pepper")
    assert parse_record(json.loads(json.dumps(record.to_json()))) == record


def test_optional_keys_are_left_out_and_unknown_keys_ignored():
    record = parse_record({**GOOD, "venue": "kitchen"})
    assert record.rules == STANDARD
    assert set(record.to_json()) == {"format", "rules", "players", "deck", "moves"}


def test_a_replay_gives_the_position_and_each_moves_event():
    state, events = replay(parse_record(GOOD))
    assert (state.turn, state.pile) == (0, ("7C",))
    assert [(event.seat, event.card) for event in events] == [(0, "7D"), (1, "7C")]


def test_a_replay_names_the_first_illegal_move_counting_from_one():
    with pytest.raises(IllegalRecordError) as error:
        replay(parse_record({**GOOD, "moves": ["take", "take", "AS"]}))
    assert (error.value.number, error.value.reason) == (2, Reason.MUST_LEAD)


def test_the_seat_that_resigned_is_the_loser():
    state, _ = replay(parse_record({**GOOD, "resigned": 0}))
    assert (state.turn, state.loser) == (None, 0)


def test_nobody_resigns_a_game_that_is_over():
    state, moves = deal(DECK, 2), []
    while state.turn is not None:
        moves.append(weakest_move(seat_view(state, state.turn)))
        state, _ = play(state, state.turn, moves[-1])
    with pytest.raises(RecordError, match="no longer playing"):
        replay(parse_record({**GOOD, "moves": moves, "resigned": state.loser}))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": True}, '"format" must be the number 1'),
        ({"format": 2}, "has format 2"),
        ({"players": ["Ann"]}, "2 to 5 names, not 1"),
        ({"players": list("ABCDEF")}, "2 to 5 names, not 6"),
        ({"players": ["Ann", 7]}, 'item 2 of "players" must be a name'),
        ({"deck": "6C 7C"}, '"deck" must be a list'),
        ({"deck": list(DECK[1:])}, "lacks 6C"),
        ({"deck": [*DECK, "AS"]}, "repeats AS"),
        ({"moves": ["take", "1H"]}, "item 2 of \"moves\", '1H', is not"),
        ({"rules": []}, '"rules" must be an object'),
        ({"rules": {"clear_tricks": 1}}, '"clear_tricks" must be true or false'),
        ({"resigned": 2}, "a seat from 0 to 1"),
        ({"resigned": True}, "a seat from 0 to 1"),
        ({"salt": 5}, '"salt" must be text'),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        parse_record({**GOOD, **change})


@pytest.mark.parametrize("key", GOOD)
def test_a_missing_key_is_named(key):
    with pytest.raises(RecordError, match=key):
        parse_record({name: value for name, value in GOOD.items() if name != key})


def test_a_record_must_be_an_object():
    with pytest.raises(RecordError, match="JSON object"):
        parse_record([GOOD])


def test_the_fingerprint_is_the_sha256_of_the_salt_a_colon_and_the_deck():
    assert fingerprint("pepper", ["QH", "6C"]) == hashlib.sha256(b"pepper:QH 6C").hexdigest()
