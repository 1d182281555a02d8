"""Exact play once the stock is gone and two players are left: each can tell the other's hand."""

from contextlib import suppress
from typing import Final

from engine.ai.bits import ALL_CARDS, TAKE_BIT, beaters, bit_of, mask_of, move_of, options
from engine.cards import Move
from engine.rules import Rules
from engine.view import SeatView

# Longer wins are not looked for, which also bounds the recursion.
MOST_TAKES: Final = 12
# Who has played in this trick, as bits. Neither has on a lead.
_ME: Final = 1
_RIVAL: Final = 2
# The pile is one integer: each card's bit length in a slot of its own, the top card lowest.
_SLOT: Final = 6
_TOP: Final = (1 << _SLOT) - 1


class _OutOfBudgetError(Exception):
    pass


def is_open_ending(view: SeatView) -> bool:
    return not view.public.stock and sum(map(bool, view.public.counts)) == 2


def winning_move(view: SeatView, budget: int, *, naive_rival: bool = False) -> Move | None:
    """A move that goes out first whatever the rival does, in an open ending.

    None if there is none, or if `budget` positions do not show one. A `naive_rival` is
    trusted to play their weakest legal card and take only by need.

    Takes can go round in circles, so the search allows itself none, then one, and so on.
    The win with the fewest takes comes first, and following it always makes progress.
    """
    public, trump = view.public, view.public.trump
    mine = mask_of(view.hand, trump)
    theirs = ALL_CARDS ^ mine ^ mask_of(public.pile + public.cleared, trump)
    pile = 0
    for card in public.pile:
        pile = pile << _SLOT | bit_of(card, trump).bit_length()
    played = sum(_ME if s == view.seat else _RIVAL for s in public.played if public.counts[s])

    search = _Search(public.rules, budget, naive_rival)
    with suppress(_OutOfBudgetError):
        for takes in range(MOST_TAKES + 1):
            search.restart()
            move = search.my_win(mine, theirs, pile, played, public.to_beat is None, takes)
            if move is not None:
                return move_of(move, trump)
            if not search.ran_out_of_takes:
                break
    return None


class _Search:
    def __init__(self, rules: Rules, budget: int, naive_rival: bool) -> None:
        self._rules = rules
        self._beaters = beaters(rules)
        self._budget = budget
        self._naive_rival = naive_rival
        self._solved: dict[tuple[int, ...], bool] = {}
        self.ran_out_of_takes = False

    def restart(self) -> None:
        self._solved.clear()
        self.ran_out_of_takes = False

    def my_win(
        self, mine: int, theirs: int, pile: int, played: int, leading: bool, takes: int
    ) -> int | None:
        """On my turn: a move that forces a win with at most `takes` takes, or None."""
        self._budget -= 1
        if self._budget < 0:
            raise _OutOfBudgetError
        top = 0 if leading else pile & _TOP
        for card in options(mine & self._beaters[top], self._rules):
            if card == mine:
                return card
            laid = pile << _SLOT | card.bit_length()
            if played & _RIVAL:
                laid = 0 if self._rules.clear_tricks else laid
                if self.my_win(mine ^ card, theirs, laid, 0, True, takes) is not None:
                    return card
            elif self._rival_loses(mine ^ card, theirs, laid, _ME, False, takes):
                return card
        if leading:
            return None
        if not takes:
            self.ran_out_of_takes = True
            return None
        mine, pile = mine | 1 << top - 1, pile >> _SLOT
        won = self._rival_loses(mine, theirs, pile, played if pile else 0, not pile, takes - 1)
        return TAKE_BIT if won else None

    def _rival_loses(
        self, mine: int, theirs: int, pile: int, played: int, leading: bool, takes: int
    ) -> bool:
        key = (mine, theirs, pile, played, leading, takes)
        if key not in self._solved:
            self._solved[key] = self._every_reply_loses(mine, theirs, pile, played, leading, takes)
        return self._solved[key]

    def _every_reply_loses(
        self, mine: int, theirs: int, pile: int, played: int, leading: bool, takes: int
    ) -> bool:
        top = 0 if leading else pile & _TOP
        cards = theirs & self._beaters[top]
        for card in options(cards & -cards if self._naive_rival else cards, self._rules):
            if card == theirs:
                return False
            laid = pile << _SLOT | card.bit_length()
            if played & _ME:
                laid = 0 if self._rules.clear_tricks else laid
                if not self._rival_loses(mine, theirs ^ card, laid, 0, True, takes):
                    return False
            elif self.my_win(mine, theirs ^ card, laid, _RIVAL, False, takes) is None:
                return False
        if leading or (cards and self._naive_rival):
            return True
        theirs, pile = theirs | 1 << top - 1, pile >> _SLOT
        return self.my_win(mine, theirs, pile, played if pile else 0, not pile, takes) is not None
