"""CPU time to choose a deal of the day. Run as `python -m tests.tools.benchmarks.deals [N]`."""

import sys
import time
from statistics import fmean, median

from engine.ai.duplicate import choose_deal


def main(count):
    for hurry in (False, True):
        seconds, moves = [], []
        for seed in range(count):
            start = time.process_time()
            moves.append(choose_deal(seed, hurry=hurry).hard.moves)
            seconds.append(time.process_time() - start)
        print(
            f"{'while a player waits' if hurry else 'ahead of time'}: {count} deals, "
            f"mean {fmean(seconds):.2f} s, median {median(seconds):.2f} s, "
            f"longest {max(seconds):.2f} s; hard's median is {median(moves):.0f} moves"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
