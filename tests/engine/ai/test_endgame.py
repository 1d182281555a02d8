from dataclasses import replace
from random import Random

import pytest

from engine.ai import Level, choose
from engine.ai.endgame import is_open_ending, winning_move
from engine.play import play
from engine.rules import Rules
from engine.view import seat_view, weakest_move
from tests.engine.games import position

AMPLE = 10**6
CARDS = ["6D", "6H", "7D", "7H", "8D", "8H", "6C", "7C", "6S"]
# With no stock, refill_to_five changes nothing.
RULES = [Rules(follow, clear) for follow in (False, True) for clear in (False, True)]


def small_endings(rules, count):
    chance = Random(0)
    for _ in range(count):
        cards = chance.sample(CARDS, 5)
        cut = chance.randint(1, 3)
        mine, theirs, pile = (" ".join(part) for part in (cards[:cut], cards[cut:4], cards[4:]))
        leading = chance.random() < 0.3
        played = frozenset(() if leading else chance.choice([[], [0], [1], [2], [1, 2]]))
        yield position(mine, theirs, "", pile=pile, rules=rules, leading=leading, played=played)


def step(state, move):
    """The next position, without the history that would keep equal positions apart."""
    state, _ = play(state, state.turn, move)
    hands = tuple(tuple(sorted(hand)) for hand in state.hands)
    return replace(state, hands=hands, moves_made=0, cleared=(), taken=frozenset())


def moves_that_win(start, naive_rival):
    """Brute force: walk every reachable position with the engine, then work back from the wins."""
    graph, unvisited = {}, [start]
    while unvisited:
        state = unvisited.pop()
        if state in graph:
            continue
        graph[state] = []
        if state.turn is not None:
            view = seat_view(state, state.turn)
            moves = [weakest_move(view)] if naive_rival and view.seat == 1 else view.legal
            graph[state] = [step(state, move) for move in moves]
            unvisited += graph[state]
    won = {state for state in graph if state.loser == 1}
    while newly_won := {
        state
        for state, following in graph.items()
        if following and state not in won
        if (any if state.turn == 0 else all)(each in won for each in following)
    }:
        won |= newly_won
    return {move for move in seat_view(start, 0).legal if step(start, move) in won}


@pytest.mark.parametrize("naive_rival", [False, True])
@pytest.mark.parametrize("rules", RULES)
def test_the_solver_finds_a_win_exactly_when_brute_force_does(rules, naive_rival):
    verdicts = set()
    for state in small_endings(rules, 25):
        move = winning_move(seat_view(state, 0), AMPLE, naive_rival=naive_rival)
        assert move in (moves_that_win(state, naive_rival) or {None}), state
        verdicts.add(move is None)
    assert verdicts == {False, True}


def beats_every_defence(state):
    if state.turn is None:
        return state.loser == 1
    view = seat_view(state, state.turn)
    moves = [choose(view, Level.HARD)] if view.seat == 0 else view.legal
    return all(beats_every_defence(play(state, view.seat, move)[0]) for move in moves)


@pytest.mark.parametrize("rules", RULES)
def test_hard_finishes_a_won_ending_against_every_defence(rules):
    won = [state for state in small_endings(rules, 40) if winning_move(seat_view(state, 0), AMPLE)]
    assert won
    assert all(map(beats_every_defence, won))


def test_the_solver_leads_the_stronger_card_when_the_weaker_lets_the_rival_out():
    state = position("7H AS", "KH", pile="6D", leading=True)
    assert winning_move(seat_view(state, 0), AMPLE) == "AS"


def test_the_solver_gives_up_when_its_budget_is_spent():
    state = position("7H AS", "KH", pile="6D", leading=True)
    assert winning_move(seat_view(state, 0), 1) is None


@pytest.mark.parametrize(("moves_made", "move"), [(597, "AS"), (598, None)])
def test_a_win_must_come_before_the_game_is_drawn(moves_made, move):
    state = position("7H AS", "KH", pile="6D", leading=True, moves_made=moves_made)
    assert winning_move(seat_view(state, 0), AMPLE) == move


def test_an_ending_is_open_with_no_stock_and_two_players_left():
    assert is_open_ending(seat_view(position("7H", "", "KH"), 0))
    assert not is_open_ending(seat_view(position("7H", "8H", "KH"), 0))
    assert not is_open_ending(seat_view(position("7H", "KH", stock="8H"), 0))
