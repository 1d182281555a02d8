"""Accuracy and CPU time of reading typed text: `python -m tests.tools.benchmarks.parsing`."""

import random
import statistics
import time

from stortok_bot.cli.parse import answer_to
from stortok_bot.language.lexicon.tokens import MAX_LENGTH, MAX_TOKENS, MAX_WORD_LENGTH
from stortok_bot.language.lexicon.vocabulary import vocabularies
from tests.language.phrases import FILES, OPEN_TABLE, load, misses, wrong_moves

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
        answer_to(phrase)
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


def main():
    start = time.process_time()
    vocabularies()
    print(f"Loading the vocabularies, once: {1000 * (time.process_time() - start):.0f} ms")
    times = []
    for name in FILES:
        phrases = load(name)
        missed = misses(phrases)
        right, wrong = len(phrases) - len(missed), len(wrong_moves(missed))
        print(
            f"{name}: {right} of {len(phrases)} ({right / len(phrases):.1%}), {wrong} wrong moves"
        )
        times += map(milliseconds, phrases)
    print(
        f"A phrase: median {statistics.median(times):.2f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f} ms"
    )
    worst = {}
    for kind, text in hostile_texts(random.Random(0)):
        for language in vocabularies():
            took = milliseconds({"text": text, "lang": language, **OPEN_TABLE})
            worst[kind] = max(worst.get(kind, 0), took)
    for kind, took in worst.items():
        print(f"Slowest text of up to {LONGEST} characters, {kind}: {took:.1f} ms")


if __name__ == "__main__":
    main()
