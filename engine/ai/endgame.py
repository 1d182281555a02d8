"""Exact play once the stock is gone and two players are left: each can tell the other's hand.

Takes can go round in circles, so a search allows the side that is to win only so many. Every other
move of that side sheds a card, so every line ends, and a win that is found is a real one.
"""

from contextlib import suppress
from functools import cache, partial
from typing import Final, NamedTuple

from engine.ai.bits import ALL_CARDS, TAKE_BIT, beaters, bit_of, mask_of, move_of, options
from engine.cards import DECK, Move
from engine.rules import MOVE_LIMIT, Rules
from engine.view import SeatView

# Longer wins are not looked for, which also bounds the recursion.
MOST_TAKES: Final = 16
# No line is longer: the rival moves at most twice in a row, and a take costs me two moves.
_LONGEST_LINE: Final = 3 * (len(DECK) + 2 * MOST_TAKES)
# Who has played in this trick, as bits.
_ME: Final = 1
_RIVAL: Final = 2
_LEAD: Final = 4
# The pile is one integer: each card's bit length in a slot of its own, the top card lowest.
_SLOT: Final = 6
_TOP: Final = (1 << _SLOT) - 1
# Only takes in turn dig into the pile, so each of mine brings two more cards within reach.
_WITHIN_REACH: Final = [(1 << _SLOT * (2 * takes + 2)) - 1 for takes in range(MOST_TAKES + 1)]


class OutOfBudgetError(Exception):
    pass


class Position(NamedTuple):
    """An open ending as bits, from one of its two sides."""

    mine: int
    theirs: int
    pile: int
    trick: int
    moves_left: int  # before the game is drawn


def is_open_ending(view: SeatView) -> bool:
    return not view.public.stock and sum(map(bool, view.public.counts)) == 2


def ending_of(view: SeatView) -> Position:
    public, trump = view.public, view.public.trump
    mine = mask_of(view.hand, trump)
    theirs = ALL_CARDS ^ mine ^ mask_of(public.pile + public.cleared, trump)
    pile = 0
    for card in public.pile:
        pile = pile << _SLOT | bit_of(card, trump).bit_length()
    played = sum(_ME if s == view.seat else _RIVAL for s in public.played if public.counts[s])
    trick = _LEAD if public.to_beat is None else played
    return Position(mine, theirs, pile, trick, MOVE_LIMIT - public.moves_made)


def winning_move(view: SeatView, budget: int, *, naive_rival: bool = False) -> Move | None:
    """A move that goes out first whatever the rival does, in an open ending.

    None if there is none, or if `budget` positions do not show one. A `naive_rival` is
    trusted to play their weakest legal card and take only by need.

    The win with the fewest takes comes first, and following it always makes progress.
    """
    solver, ending = Solver(view.public.rules, budget, naive_rival=naive_rival), ending_of(view)
    with suppress(OutOfBudgetError):
        for takes in range(MOST_TAKES + 1):
            if (move := solver.my_win(*ending, takes)) is not None:
                return move_of(move, view.public.trump)
    return None


class Solver:
    """It remembers what it has settled, so a search that ran out of budget can be taken up."""

    def __init__(self, rules: Rules, budget: int, *, naive_rival: bool = False) -> None:
        self.budget = budget
        self._naive_rival = naive_rival
        self._clear_tricks = rules.clear_tricks
        self._beaters = beaters(rules)
        self._options = cache(partial(options, rules=rules))
        self._settled: dict[tuple[int, ...], bool] = {}
        # A move that worked with the same hand against the same card is tried first.
        self._last_win: dict[tuple[int, int, int], int] = {}
        self._last_defence: dict[tuple[int, int, int], int] = {}

    def my_win(
        self, mine: int, theirs: int, pile: int, trick: int, moves_left: int, takes: int
    ) -> int | None:
        """On my turn: a move that forces a win with at most `takes` takes, or None."""
        if not moves_left:
            return None
        moves_left -= 1
        top = 0 if trick == _LEAD else pile & _TOP
        cards = self._options(mine & self._beaters[top])
        situation = (mine, top, trick)
        if situation in self._last_win:
            cards = _first(self._last_win[situation], cards)
        for card in cards:
            if card == mine:
                return card
            laid = pile << _SLOT | card.bit_length()
            if trick == _RIVAL:
                laid = 0 if self._clear_tricks else laid
                won = self.my_win(mine ^ card, theirs, laid, _LEAD, moves_left, takes) is not None
            else:
                won = self.rival_loses(mine ^ card, theirs, laid, _ME, moves_left, takes)
            if won:
                self._last_win[situation] = card
                return card
        if not top or not takes:
            return None
        mine, pile = mine | 1 << top - 1, pile >> _SLOT
        won = self.rival_loses(mine, theirs, pile, trick if pile else _LEAD, moves_left, takes - 1)
        return TAKE_BIT if won else None

    def rival_loses(
        self, mine: int, theirs: int, pile: int, trick: int, moves_left: int, takes: int
    ) -> bool:
        """On the rival's turn: whether I force a win with at most `takes` takes."""
        self.budget -= 1
        if self.budget < 0:
            raise OutOfBudgetError
        if not moves_left:
            return False
        if not self._naive_rival and self._is_easily_stopped(mine, theirs, pile, trick, takes):
            return False
        reach = pile & _WITHIN_REACH[takes]
        key = (mine, theirs, reach, trick, min(moves_left, _LONGEST_LINE), takes)
        lost = self._settled.get(key)
        if lost is None:
            lost = self._every_reply_loses(mine, theirs, pile, trick, moves_left - 1, takes)
            self._settled[key] = lost
        return lost

    def loses_by_force(self, ending: Position, takes: int) -> bool:
        """Whether the side on turn loses to a rival who needs at most `takes` takes."""
        mine, theirs, pile, trick, moves_left = ending
        trick = {_ME: _RIVAL, _RIVAL: _ME}.get(trick, trick)
        return self.rival_loses(theirs, mine, pile, trick, moves_left, takes)

    def _is_easily_stopped(self, mine: int, theirs: int, pile: int, trick: int, takes: int) -> bool:
        """Two defences that need no search."""
        beat = self._beaters
        if trick == _LEAD:  # lead a card that I would have to take
            return not takes and not mine & beat[theirs.bit_length()]
        if trick != _ME:
            return False
        # Only ever take: then I never lead, and must shed every card on what the pile offers.
        pile >>= _SLOT
        while pile and (mine := mine & ~beat[pile & _TOP]):
            if not takes:
                return True
            mine, pile, takes = mine | 1 << (pile & _TOP) - 1, pile >> 2 * _SLOT, takes - 1
        return False

    def _every_reply_loses(
        self, mine: int, theirs: int, pile: int, trick: int, moves_left: int, takes: int
    ) -> bool:
        top = 0 if trick == _LEAD else pile & _TOP
        cards = theirs & self._beaters[top]
        situation = (theirs, top, trick)
        if self._naive_rival:
            replies = [cards & -cards]
        else:
            replies = [*self._options(cards), TAKE_BIT] if top else self._options(cards)[::-1]
            if situation in self._last_defence:
                replies = _first(self._last_defence[situation], replies)
        for card in replies:
            if card == theirs:
                return False
            if card == TAKE_BIT:
                hand, after = theirs | 1 << top - 1, pile >> _SLOT
                next_trick = trick if after else _LEAD
            else:
                hand, after = theirs ^ card, pile << _SLOT | card.bit_length()
                next_trick = _RIVAL
            if card and trick == _ME:
                after = 0 if self._clear_tricks else after
                lost = self.rival_loses(mine, hand, after, _LEAD, moves_left, takes)
            else:
                lost = self.my_win(mine, hand, after, next_trick, moves_left, takes) is not None
            if not lost:
                self._last_defence[situation] = card
                return False
        return True


def _first(move: int, moves: list[int]) -> list[int]:
    return moves if moves[0] == move else [move, *(other for other in moves if other != move)]
