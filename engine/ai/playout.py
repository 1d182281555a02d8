"""Playing a guessed deal to its end, fast.

This restates `engine.play` on bits in one loop, since search spends nearly all its time here.
A test holds the two together.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from engine.ai.advice import COLLECTING_ENDS
from engine.ai.bits import ALL_CARDS, TAKE_BIT, beaters, bit_of, bits_in, mask_of
from engine.rules import HAND_SIZE, MOVE_LIMIT
from engine.view import SeatView


class Deal(NamedTuple):
    hands: list[int]
    stock: list[int]  # top last


class Knowledge:
    """What the seat on turn knows, as bits."""

    def __init__(self, view: SeatView) -> None:
        public, trump = view.public, view.public.trump
        self._public = public
        self._seat = view.seat
        self._pile = [bit_of(card, trump) for card in public.pile]
        self._known = [mask_of(cards, trump) for cards in public.known]
        self._known[view.seat] = mask_of(view.hand, trump)
        seen = sum(self._known) + mask_of(public.pile + public.cleared, trump)
        self._unseen = bits_in(ALL_CARDS ^ seen)
        self._holders = sum(1 << seat for seat, count in enumerate(public.counts) if count)
        self._waiting = self._holders & ~sum(1 << seat for seat in public.played)
        self._beaters = beaters(public.rules)
        self._clockwise = _clockwise(len(public.counts))

    def guess(self, chance: Random) -> Deal:
        """One of the deals that fit all that the seat has seen, each as likely as the next."""
        unseen = sorted(self._unseen, key=lambda _: chance.random())
        hands = []
        for known, count in zip(self._known, self._public.counts, strict=True):
            missing = count - known.bit_count()
            hands.append(known + sum(unseen[:missing]))
            del unseen[:missing]
        return Deal(hands, unseen)

    def play_out(
        self, deal: Deal, move: int, collects: Sequence[int], slips: int = 0
    ) -> tuple[bool, int]:
        """Whether the seat goes out after `move`, and how many moves it took to tell.

        From then on everyone plays their weakest legal card, except that while the stock
        lasts each seat takes any card from its bit in `collects` up. For each bit
        of `slips`, the move that many moves on is the second weakest card, if there is one.
        """
        hands, stock, pile = deal.hands[:], deal.stock[:], self._pile[:]
        rules, start = self._public.rules, self._public.moves_made
        always_draw, clear_tricks = not rules.refill_to_five, rules.clear_tricks
        beats, holders, waiting = self._beaters, self._holders, self._waiting
        next_seat = self._clockwise[holders]
        me = turn = self._seat
        for number in range(start + 1, MOVE_LIMIT + 1):
            if move:
                hand = hands[turn] ^ move
                if stock and (always_draw or hand.bit_count() < HAND_SIZE):
                    hand |= stock.pop()
                hands[turn] = hand
                pile.append(move)
                if not hand:
                    holders ^= 1 << turn
                    if turn == me or holders == 1 << me:
                        return turn == me, number - start
                    next_seat = self._clockwise[holders]
                waiting &= ~(1 << turn)
                if waiting or not hand:
                    turn = next_seat[turn]
                if not waiting and clear_tricks:
                    pile.clear()
            else:
                hands[turn] |= pile.pop()
                turn = next_seat[turn]

            if not (waiting and pile):
                waiting = holders
                move = hands[turn]
            elif stock and pile[-1] >= collects[turn] and number < COLLECTING_ENDS:
                move = TAKE_BIT
            else:
                move = hands[turn] & beats[pile[-1].bit_length()]
            if slips and slips >> number - start & 1:
                move = move & move - 1 or move
            move &= -move
        return False, MOVE_LIMIT - start


@cache
def _clockwise(players: int) -> list[list[int]]:
    """Who follows each seat, for each set of seats that hold cards."""

    def after(seat: int, holders: int) -> int:
        others = [other % players for other in range(seat + 1, seat + players)]
        return next((other for other in others if holders >> other & 1), seat)

    return [[after(seat, holders) for seat in range(players)] for holders in range(1 << players)]
