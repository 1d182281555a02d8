"""What Auto costs a good player: `python -m tests.tools.benchmarks.auto_cost [SIZE ...]`.

One seat plays each deal twice against normal computers: as the hard level does on every turn,
and with Auto, playing as the hard level only when it is called.
"""

import argparse
import time
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.ai import Level, choose
from engine.ai.auto import routine_move
from engine.cards import DECK
from engine.play import play
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.state import deal
from engine.view import seat_view, weakest_move

SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


@dataclass
class Tally:
    lost_by_hand: list[bool] = field(default_factory=list)
    lost_with_auto: list[bool] = field(default_factory=list)
    turn_seconds: list[float] = field(default_factory=list)
    weakest_was_best: list[bool] = field(default_factory=list)  # for each call

    def move_with_auto(self, think, view):
        started = time.process_time()
        move = routine_move(view)
        self.turn_seconds.append(time.process_time() - started)
        if move is None:
            move = think(view)
            self.weakest_was_best.append(move == weakest_move(view))
        return move


def loses(state, seat, player):
    while state.turn is not None and state.hands[seat]:
        view = seat_view(state, state.turn)
        move = player(view) if view.seat == seat else choose(view, Level.NORMAL)
        state, _ = play(state, view.seat, move)
    return state.loser == seat


def measure(size, games, seed):
    tally, chance = Tally(), Random(f"{seed}:{size}")
    for game in range(games):
        state, seat = deal(chance.sample(DECK, len(DECK)), size), game % size
        think = cache(partial(choose, level=Level.HARD))  # the two games begin alike
        tally.lost_by_hand.append(loses(state, seat, think))
        tally.lost_with_auto.append(loses(state, seat, partial(tally.move_with_auto, think)))
    return tally


def row(size, tally):
    pairs = zip(tally.lost_with_auto, tally.lost_by_hand, strict=True)
    costs = [100 * (with_auto - by_hand) for with_auto, by_hand in pairs]
    games = len(costs)
    cells = [
        size,
        f"{fmean(tally.lost_by_hand):.1%}",
        f"{fmean(tally.lost_with_auto):.1%}",
        f"{fmean(costs):.1f} ± {1.96 * stdev(costs) / sqrt(games):.1f}",
        f"{len(tally.weakest_was_best) / games:.1f} of {len(tally.turn_seconds) / games:.1f}",
        f"{fmean(tally.weakest_was_best):.0%}",
        f"{fmean(tally.turn_seconds) * 1000:.1f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES, metavar="SIZE")
    parser.add_argument("--games", type=int, default=1000, help="a size (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 10 or not set(options.sizes) <= set(SIZES):
        parser.error(f"give at least 10 games, and sizes from {MIN_PLAYERS} to {MAX_PLAYERS}")

    print("| Players | Lost by hand | With Auto | Cost | Calls | Weakest was best | CPU ms |")
    print("|--:" * 7 + "|")
    for size in options.sizes:
        print(row(size, measure(size, options.games, options.seed)), flush=True)


if __name__ == "__main__":
    main()
