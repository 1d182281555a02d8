import pytest

from engine.ai import Level, Motive, advise, choose, hint
from engine.ai.advice import explain
from engine.cards import TAKE
from engine.rules import STANDARD, Rules
from engine.view import seat_view
from tests.engine.games import live_positions, position

EXAMPLES = {
    Motive.CANNOT_BEAT: (position("6H 7H", "AS", pile="8D"), TAKE),
    Motive.WORTH_TAKING: (position("6H KS", "AS", pile="8C", stock="9D"), TAKE),
    Motive.GO_OUT: (position("KS", "AS", pile="8C"), "KS"),
    Motive.WIN_LEAD: (position("6H 9H KS", "AS", "", pile="8D", played=frozenset({1})), "9H"),
    Motive.CHEAPEST: (position("6H 9H KS", "AS", "7D", pile="8D", played=frozenset({1})), "9H"),
    Motive.ONLY_CARD: (position("6H AS", "7D 8H", pile="KS"), "AS"),
    Motive.SHED_WEAKEST: (position("KS 6C AH", "AS"), "AH"),
}


def advice(state):
    return advise(seat_view(state, 0))


@pytest.mark.parametrize("motive", EXAMPLES)
def test_each_motive_is_given_where_it_is_true(motive):
    state, move = EXAMPLES[motive]
    assert advice(state) == (move, motive)


def test_a_last_card_does_not_go_out_while_the_stock_lasts():
    assert advice(position("KS", "AS", pile="8D", stock="9D")) == ("KS", Motive.ONLY_CARD)


@pytest.mark.parametrize(
    "circumstances",
    [{}, {"stock": "9D", "moves_made": 60}, {"stock": "9D", "rules": Rules(clear_tricks=True)}],
    ids=["no stock", "a stalled game", "two players who clear tricks"],
)
def test_a_low_trump_is_not_always_worth_taking(circumstances):
    assert advice(position("6H KS", "AS", pile="8C", **circumstances))[0] == "KS"


def test_there_is_no_advice_off_turn():
    with pytest.raises(ValueError, match="seat 0 is not on turn"):
        advice(position("6H", "AS", turn=1))


@pytest.mark.parametrize(
    ("state", "move", "rather_than", "motive"),
    [
        (position("9H KS", "AS", pile="8D"), TAKE, None, Motive.HOLD_BACK),
        (position("9H KS", "QS 7H", pile="8D"), "KS", None, Motive.UNBEATABLE),
        (position("9H KS", "AS TH", pile="8D"), "KS", None, Motive.HARDER_TO_BEAT),
        (position("9H KS", "AS 7H", pile="8D"), "KS", None, Motive.TESTED),
        (position("9H KS", "QS", pile="8D", stock="AS"), "KS", None, Motive.HARDER_TO_BEAT),
        (position("9H KS", "AS", pile="8D"), "9H", "KS", Motive.SAVES_STRONGER),
        (position("9H KS", "AS", pile="8D"), "9H", TAKE, Motive.STAYS_SMALL),
        (position("9H KS", "AS", pile="8D", played=frozenset({1})), "9H", TAKE, Motive.WIN_LEAD),
        (position("9H KS", "AS", pile="8D", played=frozenset({1})), "KS", "9H", Motive.TESTED),
    ],
)
def test_any_move_gets_a_reason_that_is_true_of_it(state, move, rather_than, motive):
    assert explain(seat_view(state, 0), move, rather_than) is motive


def test_a_hint_is_the_hard_levels_move():
    views = [seat_view(state, state.turn) for state in live_positions(12, STANDARD, 2)]
    hinted = [hint(view)[0] for view in views]
    assert hinted == [choose(view, Level.HARD) for view in views]
    assert hinted != [advise(view)[0] for view in views]


def test_a_hint_promises_a_win_only_where_there_is_one():
    won, lost = position("7H AS", "KH", pile="6D", leading=True), position("7H 8H", "KH")
    assert hint(seat_view(won, 0)) == ("AS", Motive.FORCED_WIN)
    assert hint(seat_view(lost, 0))[1] is not Motive.FORCED_WIN
