"""Positions for tests: written by hand, or reached by play."""

from dataclasses import replace
from itertools import product
from random import Random

from hypothesis import strategies as st

from engine.cards import DECK
from engine.play import play
from engine.record import Record
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD, Rules
from engine.state import State, deal
from engine.view import seat_view

ALL_RULES = [Rules(*switches) for switches in product((False, True), repeat=3)]


def position(*hands, pile="", stock="", rules=STANDARD, **fields):
    """Seat 0 is on turn. Spades are high, clubs low, and cards not named are out of the game."""
    hands = tuple(tuple(hand.split()) for hand in hands)
    pile, stock = tuple(pile.split()), tuple(stock.split())
    named = set(pile + stock).union(*hands)
    cleared = tuple(card for card in DECK if card not in named)
    return State(rules, "S", hands, pile, stock, cleared=cleared, **{"leading": not pile, **fields})


def random_game(chance, players, rules):
    """Every position of a game of random moves, the last included."""
    state = deal(chance.sample(DECK, len(DECK)), players, rules)
    while state.turn is not None:
        yield state
        view = seat_view(state, state.turn)
        # Leaning toward the weakest card brings games to an end.
        move = view.legal[0] if chance.random() < 0.6 else chance.choice(view.legal)
        state, _ = play(state, state.turn, move)
    yield state


def played_record(deck, players, player, rules=STANDARD):
    """The whole game that `player`, a function of a view, plays from every seat."""
    state, moves = deal(deck, players, rules), []
    while state.turn is not None:
        moves.append(player(seat_view(state, state.turn)))
        state, _ = play(state, state.turn, moves[-1])
    return Record(rules, tuple("ABCDE"[:players]), tuple(deck), tuple(moves))


def live_positions(count, rules, players, seed=0):
    """Unfinished positions from all stages of play, each from a game of its own."""
    chance = Random(seed)
    return [chance.choice(list(random_game(chance, players, rules))[:-1]) for _ in range(count)]


def with_hidden_cards_shuffled(state, viewer, chance):
    """The same game to `viewer` (None is an onlooker): all that they cannot see is redealt."""
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    hidden = [card for seat in others for card in state.hands[seat] if card not in state.taken]
    hidden += state.stock
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    hands = [[swap.get(card, card) for card in hand] for hand in state.hands]
    for seat in others:
        chance.shuffle(hands[seat])
    stock = tuple(swap[card] for card in state.stock)
    return replace(state, hands=tuple(map(tuple, hands)), stock=stock)


chances = st.integers(0, 2**32).map(Random)
games = st.builds(
    random_game, chances, st.integers(MIN_PLAYERS, MAX_PLAYERS), st.sampled_from(ALL_RULES)
).map(list)
