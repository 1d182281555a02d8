"""Accuracy and CPU time of reading typed text: `python -m tests.tools.benchmarks.parsing`."""

import argparse
import random
import resource
import statistics
import time
from pathlib import Path

from stortok_bot.language import MoveReading, read
from stortok_bot.language.lexicon.tokens import MAX_LENGTH, MAX_TOKENS, MAX_WORD_LENGTH
from stortok_bot.language.lexicon.vocabulary import vocabularies
from stortok_bot.language.purpose.model import trained_model
from tests.language.phrases import (
    FILES,
    FRESH_FILES,
    MOVES,
    REQUEST_FILES,
    load,
    misread_requests,
    misses,
    wrong_moves,
)

LONGEST = 4096
RANDOM_TEXTS = 40  # of each kind, in each language
REPEATED = [
    *("a", "я", "7", "7-", "7.", " ", ",", ", ", " - ", "?", ":", "@", "@a", "<3", "♥", "🂡", "😀"),
    *("e\u0301", "\u0316\u0300", "\ufdfa", "ﬃ", "½", "qh ", "take ", "не ", "no wait "),
]


def milliseconds(phrase):
    """The median of three runs, in CPU time, so that other programs do not count."""
    times = []
    for _ in range(3):
        start = time.process_time()
        read(phrase["text"], phrase["lang"])
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def hostile_texts(chance):
    """Long texts, and texts that stay just within the limits that would cut the work short."""
    words = sorted(word for vocabulary in vocabularies().values() for word in vocabulary.words)

    def slipped(word):
        at = chance.randrange(len(word))
        return word[:at] + chance.choice("aeoаео") + word[at + 1 :]

    def letters(alphabet, length):
        return "".join(chance.choices(alphabet, k=length))

    kinds = {
        "known words": lambda: chance.choice(words),
        "slips": lambda: slipped(chance.choice(words)),
        "slips beside cards": lambda: chance.choice(["7", "♠", slipped(chance.choice(words))]),
        "clauses": lambda: chance.choice(words) + chance.choice(["", "", ","]),
        "cards": lambda: chance.choice(["7", "qh", "дама", "or", "no", "♠", "of"]),
        "short noise": lambda: letters("asdfghjkl", 4),
        "middling noise": lambda: letters("aaaoeаааое", MAX_LENGTH // MAX_TOKENS - 1),
        "long noise": lambda: letters("aaaoeаааое", MAX_WORD_LENGTH),
        "any characters": lambda: "".join(chr(chance.randrange(0xD800)) for _ in range(100)),
    }
    for unit in REPEATED:
        for length in (MAX_TOKENS * len(unit), MAX_LENGTH, LONGEST):
            yield "one thing repeated", (unit * length)[:length]
    for kind, word in kinds.items():
        for _ in range(RANDOM_TEXTS):
            count = chance.choice([MAX_TOKENS * 3 // 4, MAX_TOKENS, 1000])
            length = chance.choice([MAX_LENGTH, MAX_LENGTH, LONGEST])
            text = " ".join(word() for _ in range(count))[:length]
            yield kind, chance.choice([text, text.ljust(LONGEST)])


def share(count, phrases):
    return f"{count} of {len(phrases)} ({count / len(phrases):.1%})"


def print_loading():
    for name, load_once in (("vocabularies", vocabularies), ("model", trained_model)):
        start, memory = time.process_time(), resident_megabytes()
        load_once()
        took, grown = 1000 * (time.process_time() - start), resident_megabytes() - memory
        print(f"Loading the {name}, once: {took:.0f} ms, {grown:.0f} MB")


def resident_megabytes():
    """At its peak so far, as Linux counts it."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def print_accuracy():
    for name in (*FILES, *FRESH_FILES):
        phrases = load(name)
        missed = misses(phrases)
        offered = sum(result == "ask" for *_, result in missed)
        print(
            f"{name}: {share(len(phrases) - len(missed), phrases)}, "
            f"{offered} more got buttons, {len(wrong_moves(missed))} wrong moves"
        )
    for name in REQUEST_FILES:
        requests = load(name)
        missed = misread_requests(requests)
        moves = sum(answer["result"] in MOVES for _, answer in missed)
        print(f"{name}: {share(len(requests) - len(missed), requests)}, {moves} moves")


def print_false_alarms(prose):
    """A move counts whether or not a hand would allow it."""
    for language in sorted({line["lang"] for line in prose}):
        readings = [read(line["text"], language) for line in prose if line["lang"] == language]
        moves = sum(isinstance(each, MoveReading) and not each.guessed for each in readings)
        taken = share(sum(each is not None for each in readings), readings)
        print(f"Prose in {language}: {taken} not read as chatter, {moves} read as a sure move")


def print_times(name, phrases):
    times = list(map(milliseconds, phrases))
    print(
        f"{name}: median {statistics.median(times):.2f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prose", type=Path, help="JSON Lines of `text` and `lang`, all chatter")
    prose = parser.parse_args().prose
    print_loading()
    print_accuracy()
    print_times("A move or a remark", [p for name in (*FILES, *FRESH_FILES) for p in load(name)])
    print_times("A request", [request for name in REQUEST_FILES for request in load(name)])
    if prose:
        lines = load(prose.resolve())
        print_false_alarms(lines)
        print_times("A sentence of prose", lines)
    worst = {}
    for kind, text in hostile_texts(random.Random(0)):
        for language in vocabularies():
            took = milliseconds({"text": text, "lang": language})
            worst[kind] = max(worst.get(kind, 0), took)
    for kind, took in worst.items():
        print(f"Slowest text of up to {LONGEST} characters, {kind}: {took:.1f} ms")


if __name__ == "__main__":
    main()
