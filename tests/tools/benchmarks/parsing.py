"""Accuracy and CPU time of reading typed text: `python -m tests.tools.benchmarks.parsing`."""

import argparse
import random
import resource
import statistics
import time
from pathlib import Path

from stortok_bot.language import read
from stortok_bot.language.classifier import trained_classifier
from stortok_bot.language.grammar import grammars
from stortok_bot.language.tokens import MAX_LENGTH, MAX_TOKENS
from stortok_bot.locales import LANGUAGES
from tests.language.phrases import DATA, MOVES, acts, answer, load, verdicts

LONGEST = 4096
RANDOM_TEXTS = 40  # of each kind, in each language
REPEATED = [
    *("a", "я", "7", "7-", "7.", " ", ",", ", ", " - ", "?", ":", "@", "@a", "<3", "♥", "🂡", "😀"),
    *("e\u0301", "\u0316\u0300", "\ufdfa", "ﬃ", "½", "qh ", "take ", "не ", "no wait "),
    *("qh or ", "not qh, ", "10m ", "who how ", "friday ", "pause ", "take then "),
]


def milliseconds(phrase):
    """The median of three runs, in CPU time, so that other programs do not count."""
    times = []
    for _ in range(3):
        start = time.process_time()
        read(phrase["text"], phrase["lang"], now=0)
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def hostile_texts(chance):
    """Long texts, and texts that stay just within the limits that would cut the work short."""
    words = sorted(word for grammar in grammars("en") for word in grammar.vocabulary)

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
        "long noise": lambda: letters("aaaoeаааое", 32),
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
    for name, load_once in (
        ("templates", lambda: grammars("en")),
        ("classifier", trained_classifier),
    ):
        start, memory = time.process_time(), resident_megabytes()
        load_once()
        took, grown = 1000 * (time.process_time() - start), resident_megabytes() - memory
        print(f"Loading the {name}, once: {took:.0f} ms, {grown:.0f} MB")


def resident_megabytes():
    """At its peak so far, as Linux counts it."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def phrase_files():
    return [f"{path.parent.name}/{path.stem}" for path in sorted(DATA.glob("*/*.jsonl"))]


def print_accuracy():
    for name in phrase_files():
        phrases = load(name)
        counts = verdicts(phrases)
        told = (f"{each} {counts[each]}" for each in ("offered", "missed", "wrong"))
        print(f"{name}: {share(counts['right'], phrases)} right, {', '.join(told)}")


def print_false_alarms(prose):
    answers = list(map(answer, prose))
    answered = sum(a["result"] != "none" or bool(a["command"]) or "asks" in a for a in answers)
    acted, moves = sum(map(acts, answers)), sum(each["result"] in MOVES for each in answers)
    print(f"Prose: {share(answered, prose)} answered, {acted} acted on, {moves} moves")


def print_times(name, phrases):
    times = list(map(milliseconds, phrases))
    print(
        f"{name}: median {statistics.median(times):.2f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prose", type=Path, help="lines of a language, a tab and chatter")
    prose = parser.parse_args().prose
    print_loading()
    print_accuracy()
    print_times("A labelled phrase", [phrase for name in phrase_files() for phrase in load(name)])
    if prose:
        rows = (line.split("\t", 1) for line in prose.read_text(encoding="utf-8").splitlines())
        lines = [{"lang": language, "text": text} for language, text in rows]
        print_false_alarms(lines)
        print_times("A sentence of prose", lines)
    worst = {}
    for kind, text in hostile_texts(random.Random(0)):
        for language in LANGUAGES:
            took = milliseconds({"text": text, "lang": language})
            worst[kind] = max(worst.get(kind, 0), took)
    for kind, took in worst.items():
        print(f"Slowest text of up to {LONGEST} characters, {kind}: {took:.1f} ms")


if __name__ == "__main__":
    main()
