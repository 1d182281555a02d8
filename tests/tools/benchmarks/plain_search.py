"""A yardstick: the obvious search, with none of the hard level's refinements."""

from engine.ai.bits import ALL_CARDS, bit_of
from engine.ai.chance import seeded_by
from engine.ai.playout import Knowledge

DEALS = 16


def plain_search(view):
    """Try each move on 16 guessed deals, in which everyone then plays the weakest legal card."""
    knowledge, chance = Knowledge(view), seeded_by(view)
    deals = [knowledge.guess(chance) for _ in range(DEALS)]
    nobody_collects = [ALL_CARDS] * len(view.public.counts)

    def games_survived(move):
        bit = bit_of(move, view.public.trump)
        return sum(knowledge.play_out(deal, bit, nobody_collects)[0] for deal in deals)

    return max(view.legal, key=games_survived)
