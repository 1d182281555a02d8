"""CPU, file size and memory of the pictures: `python -m tests.tools.benchmarks.pictures`."""

import random
import resource
import statistics
import time
from dataclasses import replace

from engine.cards import DECK
from engine.play import play
from engine.state import deal
from engine.view import seat_view, weakest_move
from stortok_bot.views.pictures import Lettering, hand_picture, result_picture

GAMES = 40
LETTERINGS = [
    Lettering(
        ("6", "7", "8", "9", "10", *courts.split()),
        *(f"{words} {courts[0]}" for words in ("Beat", "Lead", "High", "Low", "Stortok", "Draw")),
    )
    for courts in ("J Q K A", "В Д К Т", "Kn D K E")
]


def real_games():
    """The arguments of every picture that whole games of 2 to 5 players call for."""
    on_turn, off_turn, results = [], [], []
    for game in range(GAMES):
        lettering = LETTERINGS[game % len(LETTERINGS)]
        state = deal(random.Random(game).sample(DECK, len(DECK)), 2 + game % 4)
        while (seat := state.turn) is not None:
            view = seat_view(state, seat)
            state, _ = play(state, seat, weakest_move(view))
            on_turn.append((view, lettering))
            off_turn.append((seat_view(replace(state, turn=None), seat), lettering))
        results.append(("Alexandra", max(map(len, state.hands)), lettering))
    return on_turn, off_turn, results


def largest_hands():
    state = replace(deal(DECK, 2), hands=(DECK[1:], ()), pile=DECK[:1])
    return [(seat_view(state, 0), lettering) for lettering in LETTERINGS] * 30


def report(title, draw, cases):
    start = time.process_time()
    sizes = [len(draw(*case)) for case in cases]
    milliseconds = (time.process_time() - start) * 1000 / len(cases)
    print(f"{title:26}{len(cases):9}{milliseconds:9.2f}{statistics.mean(sizes) / 1000:9.0f}")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    on_turn, off_turn, results = real_games()
    before = peak_megabytes()
    print(f"{'':26}{'pictures':>9}{'CPU ms':>9}{'kB':>9}")
    report("first picture", hand_picture, on_turn[:1])
    report("on turn, caches filling", hand_picture, on_turn)
    report("on turn", hand_picture, on_turn)
    report("off turn", hand_picture, off_turn)
    report("35 cards", hand_picture, largest_hands())
    report("result", result_picture, results)
    report("result, 35 cards", result_picture, [("W" * 128, 35, LETTERINGS[0])] * 5)
    print(f"Peak memory grew by {peak_megabytes() - before:.0f} MB, in three languages.")


if __name__ == "__main__":
    main()
