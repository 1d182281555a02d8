from contextlib import suppress

from hypothesis import given, settings

from engine.cards import DECK, TAKE
from engine.play import IllegalMoveError, play
from engine.view import public_view, seat_view
from tests.engine.games import chances, games, with_hidden_cards_shuffled

# An example is a whole game, checked at every position or at a few.
whole_games = settings(max_examples=40)


def viewers(state):
    return [None, *range(len(state.hands))]


def view_of(state, viewer):
    return public_view(state) if viewer is None else seat_view(state, viewer)


def accepted_moves(state, seat):
    accepted = set()
    for move in (*DECK, TAKE):
        with suppress(IllegalMoveError):
            play(state, seat, move)
            accepted.add(move)
    return accepted


@whole_games
@given(games)
def test_each_of_the_36_cards_is_always_in_exactly_one_place(game):
    for state in game:
        cards = sum(state.hands, state.pile + state.stock + state.cleared)
        assert sorted(cards) == sorted(DECK)


@whole_games
@given(games)
def test_the_seat_on_turn_always_has_a_move(game):
    for state in game[:-1]:
        assert seat_view(state, state.turn).legal


@whole_games
@given(games, chances)
def test_every_listed_move_is_accepted_and_no_other(game, chance):
    for state in [*chance.sample(game, 8), game[-1]]:
        for seat in range(len(state.hands)):
            assert accepted_moves(state, seat) == set(seat_view(state, seat).legal)


@whole_games
@given(games, chances)
def test_swapping_hidden_cards_changes_no_view(game, chance):
    for state in [*chance.sample(game, 8), game[-1]]:
        for viewer in viewers(state):
            twin = with_hidden_cards_shuffled(state, viewer, chance)
            assert view_of(twin, viewer) == view_of(state, viewer)


@whole_games
@given(games, chances)
def test_swapping_hidden_cards_changes_nothing_seen_of_another_players_move(game, chance):
    for state in chance.sample(game[:-1], 8):
        mover = state.turn
        for viewer in viewers(state):
            if viewer == mover:
                continue
            twin = with_hidden_cards_shuffled(state, viewer, chance)
            for move in set(seat_view(state, mover).legal) & set(seat_view(twin, mover).legal):
                after, event = play(state, mover, move)
                twin_after, twin_event = play(twin, mover, move)
                assert twin_event.seen_by(viewer) == event.seen_by(viewer)
                assert view_of(twin_after, viewer) == view_of(after, viewer)


@whole_games
@given(games)
def test_a_card_is_known_only_if_it_has_lain_face_up(game):
    shown = set()
    for state in game:
        shown.update(state.pile)
        for hand, known in zip(state.hands, public_view(state).known, strict=True):
            assert set(known) == shown.intersection(hand)
