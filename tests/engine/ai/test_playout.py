from dataclasses import replace
from random import Random

import pytest

from engine.ai import advise
from engine.ai.advice import tier_worth_taking
from engine.ai.bits import ALL_CARDS, bit_of, lowest_bit_of, mask_of
from engine.ai.playout import Deal, Knowledge
from engine.play import play
from engine.view import seat_view, weakest_move
from tests.engine.games import ALL_RULES, live_positions, position


def true_deal(state):
    hands = [mask_of(hand, state.trump) for hand in state.hands]
    return Deal(hands, [bit_of(card, state.trump) for card in reversed(state.stock)])


def played_by_the_engine(start, move, collectors):
    state, _ = play(start, start.turn, move)
    while state.turn is not None and state.hands[start.turn]:
        view = seat_view(state, state.turn)
        move = advise(view)[0] if view.seat in collectors else weakest_move(view)
        state, _ = play(state, view.seat, move)
    return not state.hands[start.turn], state.moves_made - start.moves_made


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_playout_ends_as_the_engine_would_end_it(rules, players):
    chance = Random(0)
    states = live_positions(8, rules, players)
    for state in [*states, replace(states[0], moves_made=597)]:
        view = seat_view(state, state.turn)
        collectors = chance.sample(range(players), chance.randint(0, players))
        trump = lowest_bit_of(tier_worth_taking(view.public))
        collects = [trump if seat in collectors else ALL_CARDS for seat in range(players)]
        for move in view.legal:
            outcome = Knowledge(view).play_out(
                true_deal(state), bit_of(move, state.trump), collects
            )
            assert outcome == played_by_the_engine(state, move, collectors)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_a_guess_fits_all_that_the_seat_has_seen(rules):
    for state in live_positions(10, rules, players=3):
        view, truth = seat_view(state, state.turn), true_deal(state)
        guess = Knowledge(view).guess(Random(0))
        assert guess.hands[view.seat] == truth.hands[view.seat]
        assert tuple(hand.bit_count() for hand in guess.hands) == view.public.counts
        assert sum(guess.hands + guess.stock) == sum(truth.hands + truth.stock)
        for hand, known in zip(guess.hands, view.public.known, strict=True):
            assert not mask_of(known, state.trump) & ~hand


def test_guesses_cover_every_way_the_hidden_cards_can_lie():
    state = position("6H", "7H", "8H", pile="6D", stock="9H")
    knowledge, chance = Knowledge(seat_view(state, 0)), Random(0)
    assert len({tuple(knowledge.guess(chance).hands) for _ in range(100)}) == 6
