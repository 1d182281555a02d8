import pytest

from engine.ai import Motive, advise
from engine.cards import TAKE
from engine.rules import Rules
from engine.view import seat_view
from tests.engine.games import position

EXAMPLES = {
    Motive.CANNOT_BEAT: (position("6H 7H", "AS", pile="8D"), TAKE),
    Motive.WORTH_TAKING: (position("6H KS", "AS", pile="8C", stock="9D"), TAKE),
    Motive.GO_OUT: (position("KS", "AS", pile="8C"), "KS"),
    Motive.WIN_LEAD: (position("6H 9H KS", "AS", "", pile="8D", played=frozenset({1})), "9H"),
    Motive.CHEAPEST: (position("6H 9H KS", "AS", "7D", pile="8D", played=frozenset({1})), "9H"),
    Motive.SHED_WEAKEST: (position("KS 6C AH", "AS"), "AH"),
}


def advice(state):
    return advise(seat_view(state, 0))


@pytest.mark.parametrize("motive", Motive)
def test_each_motive_is_given_where_it_is_true(motive):
    state, move = EXAMPLES[motive]
    assert advice(state) == (move, motive)


def test_a_last_card_does_not_go_out_while_the_stock_lasts():
    assert advice(position("KS", "AS", pile="8D", stock="9D")) == ("KS", Motive.CHEAPEST)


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
