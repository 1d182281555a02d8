import pytest

from engine.cards import TAKE
from engine.play import Event, IllegalMoveError, play, resign
from engine.rules import Reason, Rules
from engine.view import public_view, seat_view, timeout_move, weakest_move
from tests.engine.games import position


def after(state, moves):
    for move in moves.split():
        state, _ = play(state, state.turn, move)
    return state


def test_a_player_who_plays_draws_a_card_that_only_they_see():
    state, event = play(position("9H 6D", "7D", pile="8D", stock="AS KS"), 0, "9H")
    assert (state.hands[0], state.stock, state.turn) == (("6D", "AS"), ("KS",), 1)
    assert event.seen_by(0) == Event(0, "9H", drew="AS")
    assert event.seen_by(1) == event.seen_by(None) == Event(0, "9H")


def test_a_take_draws_nothing_and_uncovers_the_card_below():
    state, event = play(position("AS", "7D", pile="6D 8D", stock="KS"), 0, TAKE)
    assert (state.hands[0], state.stock) == (("AS", "8D"), ("KS",))
    assert (state.turn, state.to_beat) == (1, "6D")
    assert event == Event(0, "8D", took=True)


def test_a_taken_card_is_known_to_all_until_it_is_played():
    state = after(position("AS", "7D 6H", pile="6D 8D"), "take")
    assert public_view(state).known == (("8D",), ())
    assert public_view(after(state, "7D 8D")).known == ((), ())


def test_a_take_that_empties_the_pile_gives_the_next_player_the_lead():
    state = after(position("6H", "7D", pile="8D", played=frozenset({1})), "take")
    assert (state.turn, state.to_beat, state.played) == (1, None, frozenset())


def test_whoever_completes_a_trick_leads_any_card_onto_the_same_pile():
    state, event = play(after(position("9H 7H", "TH 6D 6H", pile="8D"), "9H"), 1, "TH")
    assert event.completed_trick
    state, event = play(state, 1, "6D")
    assert event.led
    assert (state.pile, state.played) == (("8D", "9H", "TH", "6D"), {1})


def test_a_card_counts_as_played_after_it_is_taken():
    state = after(position("9H 6H", "6D 7H", "TH 7D", pile="8D"), "9H take TH take 9H")
    assert (state.turn, state.leading) == (1, True)


def test_the_next_player_leads_when_the_trick_is_completed_by_going_out():
    state = position("9H", "6D", "7D", pile="8D", played=frozenset({1, 2}))
    state, event = play(state, 0, "9H")
    assert event.went_out
    assert (state.out, state.turn, state.leading) == ((0,), 1, True)


def test_play_skips_those_who_are_out():
    assert after(position("9H 6H", "", "7D", pile="8D", out=(1,)), "9H").turn == 2


def test_a_last_card_is_not_the_last_while_the_stock_has_one():
    assert after(position("9H", "7D", pile="8D", stock="6H"), "9H").out == ()


def test_the_last_player_with_cards_loses_at_once():
    state = after(position("9H", "AS", pile="8D"), "9H")
    assert (state.turn, state.loser, state.out) == (None, 1, (0,))


def test_move_600_draws_the_game():
    state = after(position("9H", "7D", pile="6D 7H 8D", moves_made=598), "take")
    assert state.turn == 1
    state = after(state, "take")
    assert (state.turn, state.loser) == (None, None)


def test_move_600_can_still_make_a_loser():
    assert after(position("9H", "7D", pile="8D", moves_made=599), "9H").loser == 1


def test_a_player_may_resign_off_turn_and_loses():
    state = resign(position("9H", "7D", "6H", pile="8D"), 2)
    assert (state.turn, state.loser) == (None, 2)


@pytest.mark.parametrize(
    ("turn", "seat", "reason"), [(0, 1, Reason.NOT_IN_HAND), (None, 0, Reason.GAME_OVER)]
)
def test_only_a_player_who_is_still_playing_may_resign(turn, seat, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        resign(position("9H", "", "6H", pile="8D", out=(1,), turn=turn), seat)
    assert refusal.value.reason is reason


REFUSALS = {
    Reason.GAME_OVER: (position("9H", "7D", pile="8D", turn=None), "9H"),
    Reason.NOT_YOUR_TURN: (position("9H", "7D", pile="8D", turn=1), "9H"),
    Reason.MUST_LEAD: (position("9H", "7D", pile="8D", leading=True), TAKE),
    Reason.NOT_IN_HAND: (position("9H", "AS", pile="8D"), "AS"),
    Reason.LOWER_TIER: (position("9H", "7D", pile="7C"), "9H"),
    Reason.OTHER_SUIT: (position("9H", "7D", pile="8D", rules=Rules(follow_suit=True)), "9H"),
    Reason.RANK_TOO_LOW: (position("9H", "7D", pile="9D"), "9H"),
}


@pytest.mark.parametrize("reason", Reason)
def test_a_refusal_gives_its_reason(reason):
    state, move = REFUSALS[reason]
    with pytest.raises(IllegalMoveError) as refusal:
        play(state, 0, move)
    assert refusal.value.reason is reason


def test_follow_suit_forces_nobody_to_follow():
    state = position("9D 9H 6C", "7D", pile="8D", rules=Rules(follow_suit=True))
    assert seat_view(state, 0).legal == ("9D", "6C", TAKE)


def test_clear_tricks_removes_the_pile_before_the_lead():
    state = position("9H 6H", "TH 6D", pile="8D", rules=Rules(clear_tricks=True))
    state = after(state, "9H TH")
    assert (state.pile, state.cleared[-3:]) == ((), ("8D", "9H", "TH"))


def test_clear_tricks_leaves_the_pile_when_the_game_ends():
    state = position("9H 6H", "TH", pile="8D", rules=Rules(clear_tricks=True))
    assert after(state, "9H TH").pile == ("8D", "9H", "TH")


@pytest.mark.parametrize(
    ("refill", "hand", "drew"),
    [(True, "9H TH JH QH KH", "AS"), (True, "9H TH JH QH KH AH", None),
     (False, "9H TH JH QH KH AH", "AS")],
)  # fmt: skip
def test_refill_to_five_draws_only_below_five_cards(refill, hand, drew):
    state = position(hand, "7D", pile="8D", stock="AS", rules=Rules(refill_to_five=refill))
    assert play(state, 0, "9H")[1].drew == drew


@pytest.mark.parametrize(
    ("pile", "on_timeout", "by_stand_in"),
    [("", "7D", "7D"), ("8D", TAKE, "6C"), ("AS", TAKE, TAKE)],
)
def test_the_moves_made_for_an_absent_player(pile, on_timeout, by_stand_in):
    view = seat_view(position("6S 6C 7H 7D", "6D", pile=pile), 0)
    assert (timeout_move(view), weakest_move(view)) == (on_timeout, by_stand_in)
