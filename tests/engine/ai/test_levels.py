import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pytest

from engine.ai import Level, advise, choose
from engine.rules import STANDARD, Rules
from engine.view import seat_view, weakest_move
from tests.engine.games import ALL_RULES, live_positions, position, with_hidden_cards_shuffled
from tests.tools.benchmarks.strength import measure

choose_quickly = partial(choose, effort=0.06)


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_level_plays_a_whole_game_by_the_rules(rules, players):
    # The engine raises on an illegal move.
    for level in Level:
        player = partial(choose_quickly, level=level)
        assert measure(player, player, players, games=1, seed=0, rules=rules).draws == 0


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 4])
def test_hidden_cards_never_change_the_choice(level, players):
    for state in live_positions(25, STANDARD, players):
        twin = with_hidden_cards_shuffled(state, state.turn, Random(0))
        move = choose_quickly(seat_view(state, state.turn), level)
        assert choose_quickly(seat_view(twin, twin.turn), level) == move


def some_choices():
    views = [seat_view(state, state.turn) for state in live_positions(20, STANDARD, 3)]
    return " ".join(choose(view, level) for view in views for level in Level)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_makes_the_same_choices(hash_seed):
    script = "from tests.engine.ai.test_levels import some_choices; print(some_choices())"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.strip() == some_choices()


def test_the_levels_rank_in_order():
    easy, normal, hard = (
        measure(partial(choose_quickly, level=level), weakest_move, 2, games=60, seed=0).losses
        for level in Level
    )
    assert easy > normal > hard


def test_normal_players_do_not_pass_trumps_round_for_ever():
    normal, rules = partial(choose, level=Level.NORMAL), Rules(refill_to_five=True)
    assert measure(normal, normal, 2, games=50, seed=0, rules=rules).draws == 0


@pytest.mark.parametrize(("moves_made", "follows_advice"), [(149, False), (150, True)])
def test_hard_falls_back_on_rules_of_thumb_in_a_game_that_drags_on(moves_made, follows_advice):
    states = [state for state in live_positions(40, STANDARD, 3) if state.stock]
    views = [seat_view(replace(state, moves_made=moves_made), state.turn) for state in states]
    assert (
        all(choose_quickly(view, Level.HARD) == advise(view)[0] for view in views) is follows_advice
    )


@pytest.mark.parametrize("level", Level)
def test_every_level_makes_a_forced_move(level):
    assert choose(seat_view(position("6H", "AS", pile="8D"), 0), level) == "take"


@pytest.mark.parametrize("level", Level)
def test_there_is_no_choice_off_turn(level):
    with pytest.raises(ValueError, match="seat 1 is not on turn"):
        choose(seat_view(position("6H", "AS"), 1), level)
