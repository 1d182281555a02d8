"""The review's time, steadiness and proofs: `python -m tests.tools.benchmarks.reviews`."""

import argparse
import time
from functools import partial
from random import Random
from statistics import median

from engine.ai import Level, choose
from engine.ai.review import review
from engine.cards import DECK
from engine.rules import STANDARD
from tests.engine.games import played_record
from tests.engine.planted import planted_games


def worst_move(reviewed):
    named = max(reviewed.mistakes, key=lambda m: (m.certain, m.cost, m.number), default=None)
    return named and named.number


def steadiness(players, games, seed):
    """Easy and normal players in turn, each game reviewed for every seat under two seeds."""
    chance, seconds, pairs = Random(f"{seed}:{players}"), [], []
    levels = [partial(choose, level=level) for level in (Level.EASY, Level.NORMAL)]
    for game in range(games):
        deck = chance.sample(DECK, len(DECK))
        record = played_record(deck, players, lambda v, g=game: levels[(v.seat + g) % 2](v))
        runs = []
        for review_seed in (0, 1):
            started = time.process_time()
            runs.append(review(record, range(players), seed=review_seed))
            seconds.append(time.process_time() - started)
        pairs += [[run[seat] for run in runs] for seat in range(players)]
    named = [pair for pair in pairs if pair[0].mistakes or pair[1].mistakes]
    guessed = [pair for pair in named if not any(m.certain for m in pair[0].mistakes)]

    def agreeing(some):
        return f"{sum(worst_move(a) == worst_move(b) for a, b in some)} of {len(some)}"

    return (
        f"| {players} | {median(seconds):.1f} | {max(seconds):.1f} | {len(pairs) - len(named)} of "
        f"{len(pairs)} | {agreeing(named)} | {agreeing(guessed)} |"
    )


def planted(games, seed):
    found = wrong = 0
    made = planted_games(games, seed, STANDARD, cards=8, positions=100_000)
    for game in made:
        reviews = review(game.record, range(2)).values()
        certain = {m.number for each in reviews for m in each.mistakes if m.certain}
        found += game.planted in certain
        wrong += len(certain & game.winning)
    return f"Planted mistakes named: {found} of {len(made)}. Winning moves called certain: {wrong}."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="a row (%(default)s)")
    parser.add_argument("--planted", type=int, default=50, help="games (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Players | Median CPU s | Longest | Nothing named | Same worst move | Estimates only |")
    print("|---" * 6 + "|")
    for players in (2, 3, 5) if options.games else ():
        print(steadiness(players, options.games, options.seed), flush=True)
    print(planted(options.planted, options.seed))


if __name__ == "__main__":
    main()
