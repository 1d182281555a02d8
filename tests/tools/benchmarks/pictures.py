"""CPU, file size and memory of the pictures: `python -m tests.tools.benchmarks.pictures`."""

import random
import resource
import statistics
import time
from dataclasses import replace

from engine.cards import DECK, SUITS
from engine.play import play
from engine.state import deal
from engine.view import seat_view, weakest_move
from stortok_bot.views import artwork
from stortok_bot.views.translator import translator

GAMES = 120
LANGUAGES = [translator(language) for language in ("en", "ru", "sv")]


def real_games():
    """The arguments of every picture that whole games of 2 to 5 players call for."""
    turns, results = [], []
    for game in range(GAMES):
        _ = LANGUAGES[game % len(LANGUAGES)]
        state = deal(random.Random(game).sample(DECK, len(DECK)), 2 + game % 4)
        while (seat := state.turn) is not None:
            view = seat_view(state, seat)
            state = play(state, seat, weakest_move(view))[0]
            turns.append((_, view))
        results.append((_, "Alexandra", max(state.hands, key=len), state.trump))
    return turns, results


def largest_hands():
    state = replace(deal(DECK, 2), hands=(DECK[1:], ()), pile=DECK[:1])
    return [(_, seat_view(state, 0)) for _ in LANGUAGES] * 30


def charts():
    chances = {move: random.Random(move).random() for move in range(0, 60, 2)}
    return [(_, chances, [10, 30, 32]) for _ in LANGUAGES] * 3


def report(title, draw, cases):
    start = time.process_time()
    sizes = [len(draw(*case)) for case in cases]
    milliseconds = (time.process_time() - start) * 1000 / len(cases)
    print(f"{title:26}{len(cases):9}{milliseconds:9.2f}{statistics.mean(sizes) / 1000:9.0f}")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    turns, results = real_games()
    before = peak_megabytes()
    print(f"{'':26}{'pictures':>9}{'CPU ms':>9}{'kB':>9}")
    report("first picture", artwork.hand, turns[:1])
    report("turn, caches filling", artwork.hand, turns)
    report("turn", artwork.hand, turns)
    report("turn, 35 cards", artwork.hand, largest_hands())
    report("result", artwork.result, results)
    report("rules, uncached", artwork.what_beats_what, [(_, s) for _ in LANGUAGES for s in SUITS])
    report("review", artwork.chance_of_losing, charts())
    print(f"Peak memory grew by {peak_megabytes() - before:.0f} MB, Pillow itself included.")


if __name__ == "__main__":
    main()
