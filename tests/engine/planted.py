"""Two-player games with one move that turns a forced win into a forced loss.

The solver here shares nothing with `engine.ai`: it looks a number of moves ahead, on plain cards.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from engine.cards import DECK
from engine.play import play
from engine.record import Record
from engine.rules import MOVE_LIMIT, beats
from engine.state import deal
from engine.view import seat_view, weakest_move
from tests.engine.games import played_record

DEEPEST = 30


class Planted(NamedTuple):
    record: Record
    planted: int  # the move's number
    winning: set[int]  # the moves that are known to keep a forced win


class TooHardError(Exception):
    pass


class PlainSolver:
    def __init__(self, state, positions):
        self._beats = {
            top: {card for card in DECK if beats(card, top, state.trump, state.rules)}
            for top in DECK
        }
        self._clears, self._positions, self._seen = state.rules.clear_tricks, positions, {}

    def winner(self, state):
        """The seat that wins by force, and within how many moves."""
        if state.turn is None:
            return 1 - state.loser, 0
        for depth in range(1, min(DEEPEST, MOVE_LIMIT - state.moves_made) + 1):
            for seat in (0, 1):
                if self._wins(seat, _position(state), depth):
                    return seat, depth
        raise TooHardError

    def fastest_win(self, state, depth):
        return next(
            move
            for move in seat_view(state, state.turn).legal
            if self._wins(state.turn, _position(play(state, state.turn, move)[0]), depth - 1)
        )

    def _wins(self, seat, position, depth):
        hands, _, turn, _, _ = position
        if not all(hands):
            return not hands[seat]
        if len(hands[seat]) > depth:
            return False
        key = (seat, position, depth)
        if key not in self._seen:
            if len(self._seen) > self._positions:
                raise TooHardError
            outcomes = (self._wins(seat, after, depth - 1) for after in self._following(*position))
            self._seen[key] = (any if turn == seat else all)(outcomes)
        return self._seen[key]

    def _following(self, hands, pile, turn, leading, played):
        def holding(hand):
            return (hands[0], hand) if turn else (hand, hands[1])

        for card in sorted(hands[turn] if leading else hands[turn] & self._beats[pile[-1]]):
            rest = holding(hands[turn] - {card})
            if 1 - turn in played:
                yield rest, () if self._clears else (*pile, card), turn, True, frozenset()
            else:
                yield rest, (*pile, card), 1 - turn, False, frozenset({turn})
        if not leading:
            emptied = len(pile) == 1
            more = holding(hands[turn] | {pile[-1]})
            yield more, pile[:-1], 1 - turn, emptied, frozenset() if emptied else played


def _position(state):
    return tuple(map(frozenset, state.hands)), state.pile, state.turn, state.leading, state.played


def planted_games(games, seed, rules, cards, positions):
    """The mistake comes once the hands hold at most `cards` between them.

    A game that the solver cannot settle within `positions` is passed over.
    """
    chance = Random(seed)
    attempts = (_plant(chance, rules, cards, positions) for _ in range(50 * games))
    return list(islice(filter(None, attempts), games))


def _plant(chance, rules, cards, positions):
    whole = played_record(chance.sample(DECK, len(DECK)), 2, weakest_move, rules)
    state, moves = deal(whole.deck, 2, rules), []
    while state.turn is not None and (state.stock or sum(map(len, state.hands)) > cards):
        moves.append(whole.moves[len(moves)])
        state, _ = play(state, state.turn, moves[-1])
    solver, planted, winning = PlainSolver(state, positions), None, set()
    with suppress(TooHardError):
        while state.turn is not None:
            seat, depth = solver.winner(state)
            move = weakest_move(seat_view(state, state.turn))
            if seat == state.turn:
                move = None if planted else _losing_move(solver, state, chance)
                if move:
                    planted = len(moves) + 1
                else:
                    move = solver.fastest_win(state, depth)
                    winning.add(len(moves) + 1)
            moves.append(move)
            state, _ = play(state, state.turn, move)
        return planted and Planted(replace(whole, moves=tuple(moves)), planted, winning)
    return None


def _losing_move(solver, state, chance):
    legal = seat_view(state, state.turn).legal
    for move in chance.sample(legal, len(legal)):
        if solver.winner(play(state, state.turn, move)[0])[0] != state.turn:
            return move
    return None
