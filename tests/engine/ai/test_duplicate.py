from functools import partial

import pytest

from engine.ai import Level, choose
from engine.ai.duplicate import PLAYERS, RIVALS, SEAT, choose_deal, score_of
from engine.play import play
from engine.state import deal
from engine.view import seat_view, weakest_move


@pytest.mark.parametrize(("seed", "hurry"), [(1, True), (2, True), (3, False)])
def test_the_weakest_card_loses_a_chosen_deal_and_hard_goes_out_first(seed, hurry):
    deck, hard = choose_deal(seed, hurry=hurry)
    state, moves = deal(deck, PLAYERS), 0
    while state.turn is not None:
        view = seat_view(state, state.turn)
        moves += view.seat == SEAT
        move = weakest_move(view) if view.seat == SEAT else choose(view, RIVALS)
        state, _ = play(state, view.seat, move)
    assert state.loser == SEAT
    assert score_of(deck, weakest_move) == (PLAYERS, moves)
    assert hard.place == 1
    assert score_of(deck, partial(choose, level=Level.HARD)) == hard
