from random import Random

import pytest

from engine.ai import routine_move
from engine.rules import STANDARD
from engine.view import seat_view, weakest_move
from tests.engine.games import ALL_RULES, live_positions, position, with_hidden_cards_shuffled


def auto(state):
    return routine_move(seat_view(state, state.turn))


@pytest.mark.parametrize("rules", ALL_RULES)
def test_it_makes_no_move_but_the_weakest_card_or_a_forced_take(rules):
    for players in (2, 3, 4, 5):
        for state in live_positions(4, rules, players):
            assert auto(state) in (None, weakest_move(seat_view(state, state.turn)))


def test_hidden_cards_change_neither_a_move_nor_a_call():
    states = live_positions(40, STANDARD, 4)
    twins = [with_hidden_cards_shuffled(state, state.turn, Random(0)) for state in states]
    moves = list(map(auto, states))
    assert moves == list(map(auto, twins))
    assert 0 < moves.count(None) < len(moves) / 2


def test_it_takes_when_nothing_beats():
    assert auto(position("6H 7H", "8D", pile="AS")) == "take"


def test_it_goes_out_with_a_last_card():
    assert auto(position("AS", "8D", pile="6H")) == "AS"


def test_it_calls_when_the_weakest_card_would_let_the_rival_out():
    assert auto(position("7H AS", "8D", pile="6H")) is None


def test_it_answers_only_for_the_seat_on_turn():
    with pytest.raises(ValueError, match="not on turn"):
        routine_move(seat_view(position("7H AS", "8D", pile="6H"), 1))
