"""How often a computer player loses: `python -m tests.tools.benchmarks.strength [ROW ...]`.

A row such as `hard:weakest:3` seats one hard player and two who play the weakest legal card.
"""

import argparse
import time
from dataclasses import dataclass, field, fields
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

from engine.ai import Level, choose
from engine.cards import DECK
from engine.play import play
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD, TRADITIONAL, Rules
from engine.state import deal
from engine.view import seat_view, weakest_move
from tests.tools.benchmarks.plain_search import plain_search

PLAYERS = {level.value: partial(choose, level=level) for level in Level}
PLAYERS |= {"weakest": weakest_move, "search16": plain_search}
RULES = {"standard": STANDARD, "traditional": TRADITIONAL}
RULES |= {switch.name: Rules(**{switch.name: True}) for switch in fields(Rules)}
SIZES = [str(size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
DEFAULT_ROWS = [f"{name}:weakest:{size}" for name in (*Level, "search16") for size in SIZES]
# Divisible by every table size, so that each seat is played equally often.
DEFAULT_GAMES = 1020


@dataclass
class Tally:
    losses: int = 0
    draws: int = 0
    move_seconds: list[float] = field(default_factory=list)


def measure(player, rival, size, games, seed, rules=STANDARD):
    """Play `games` fresh deals, with `player` one seat further on in each."""
    tally, chance = Tally(), Random(f"{seed}:{size}")
    for game in range(games):
        seat = game % size
        state = deal(chance.sample(DECK, len(DECK)), size, rules)
        while state.turn is not None and state.hands[seat]:
            view = seat_view(state, state.turn)
            started = time.process_time()
            move = (player if view.seat == seat else rival)(view)
            if view.seat == seat:
                tally.move_seconds.append(time.process_time() - started)
            state, _ = play(state, view.seat, move)
        tally.losses += state.loser == seat
        tally.draws += state.turn is None and state.loser is None
    return tally


def wilson_interval(hits, trials, z=1.96):
    centre = hits + z * z / 2
    spread = z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return (centre - spread) / (trials + z * z), (centre + spread) / (trials + z * z)


def parse_row(text):
    match text.split(":"):
        case [player, rival, size] if player in PLAYERS and rival in PLAYERS and size in SIZES:
            return player, rival, int(size)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not PLAYER:RIVAL:SIZE, with two of {', '.join(PLAYERS)} "
        f"and a size from {MIN_PLAYERS} to {MAX_PLAYERS}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=parse_row, metavar="ROW")
    parser.add_argument("--games", type=int, default=DEFAULT_GAMES, help="a row (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=RULES, default="standard")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")

    print("| Player | Against | Players | Lost | 95% interval | Draws | Mean CPU ms | Longest ms |")
    print("|---" * 8 + "|")
    for player, rival, size in options.rows or map(parse_row, DEFAULT_ROWS):
        games, rules = options.games, RULES[options.rules]
        tally = measure(PLAYERS[player], PLAYERS[rival], size, games, options.seed, rules)
        low, high = wilson_interval(tally.losses, games)
        print(
            f"| {player} | {rival} | {size} | {tally.losses / games:.1%} | {low:.1%}–{high:.1%} "
            f"| {tally.draws} | {fmean(tally.move_seconds) * 1000:.3g} "
            f"| {max(tally.move_seconds) * 1000:.3g} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
