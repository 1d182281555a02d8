from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.ai.review import MOST_NAMED, review
from engine.cards import DECK, TAKE
from engine.play import play
from engine.record import replay
from engine.rules import MOVE_LIMIT, STANDARD, TRADITIONAL
from engine.view import weakest_move
from tests.engine.games import played_record
from tests.engine.planted import PlainSolver, TooHardError, planted_games

QUICKLY = 0.01


def before(record, number):
    return replay(replace(record, moves=record.moves[: number - 1]))[0]


def game(seed, players, player=weakest_move):
    return played_record(Random(seed).sample(DECK, len(DECK)), players, player)


@pytest.mark.parametrize(("rules", "games"), [(STANDARD, 12), (TRADITIONAL, 6)])
def test_a_planted_mistake_is_named_and_no_winning_move_is_called_one(rules, games):
    planted = planted_games(games, 0, rules, cards=6, positions=5_000)
    assert len(planted) == games
    for record, number, winning in planted:
        state = before(record, number)
        reviews = review(record, range(2), effort=QUICKLY)
        [named] = [each for each in reviews[state.turn].worst if each.number == number]
        assert (named.certain, named.cost) == (True, 1)
        after_better = play(state, state.turn, named.better)[0]
        assert PlainSolver(state, 10**6).winner(after_better)[0] == state.turn
        assert reviews[state.turn].chances[number] == 1
        certain = {m.number for each in reviews.values() for m in each.mistakes if m.certain}
        assert not certain & winning


def test_every_certain_mistake_of_a_careless_ending_is_named():
    chance, verdicts = Random(0), []

    def careless(view):
        return weakest_move(view) if view.public.stock else chance.choice(view.legal[:2])

    for seed in range(8):
        record = game(seed, 2, careless)
        reviews = review(record, range(2), effort=QUICKLY).values()
        certain = {m.number for each in reviews for m in each.mistakes if m.certain}
        solver = PlainSolver(before(record, 1), 5_000)
        with suppress(TooHardError):
            for number in range(len(record.moves), 0, -1):
                state = before(record, number)
                if state.stock:
                    break
                winner, later = (solver.winner(s)[0] for s in (state, before(record, number + 1)))
                verdicts.append(winner == state.turn != later)
                assert (number in certain) == verdicts[-1]
    assert sum(verdicts) >= 5


def test_a_move_is_judged_without_the_cards_that_its_player_could_not_see():
    record = game(1, 2, lambda view: view.legal[-1 if view.public.moves_made < 4 else 0])
    record = replace(record, moves=record.moves[:12])
    state, _ = replay(record)
    hidden = [card for card in state.hands[1] if card not in state.taken] + list(state.stock)
    swap = dict(zip(hidden, reversed(hidden), strict=True))
    twin = replace(record, deck=tuple(swap.get(card, card) for card in record.deck))
    assert replay(twin)[0].hands[1] != state.hands[1]
    assert review(twin, [0], effort=QUICKLY) == review(record, [0], effort=QUICKLY)


def test_a_seat_gets_the_same_review_alone_as_with_the_others():
    record = game(2, 3)
    assert review(record, [1], effort=QUICKLY)[1] == review(record, range(3), effort=QUICKLY)[1]


def test_throwing_away_trumps_is_named_as_an_estimate():
    def squander(view):
        return (view.playable or [TAKE])[-1] if view.seat == 0 else weakest_move(view)

    record = game(3, 2, squander)
    record = replace(record, moves=record.moves[:16])
    mistakes = review(record, [0], effort=0.2)[0].mistakes
    assert 0 < len(mistakes) <= MOST_NAMED
    assert not any(mistake.certain for mistake in mistakes)


def test_a_tiny_sample_names_next_to_nothing():
    """Some other move always looks better on a handful of guesses."""
    records = [replace(whole := game(seed, 4), moves=whole.moves[:12]) for seed in range(5)]
    reviews = [each for r in records for each in review(r, range(4), effort=0.002).values()]
    assert sum(len(each.mistakes) for each in reviews) <= 2


def test_a_game_that_circles_to_a_draw_is_reviewed():
    record = game(4, 2, circling)
    assert len(record.moves) == MOVE_LIMIT
    for each in review(record, range(2), effort=QUICKLY).values():
        assert all(0 <= chance <= 1 for chance in each.chances.values())
        assert each.chances[max(each.chances)] == 0


def circling(view):
    """Plays only to keep the pile from running out, and never the last card."""
    plays = not view.may_take or (len(view.public.pile) < 3 and len(view.hand) > 2)
    return weakest_move(view) if plays else TAKE
