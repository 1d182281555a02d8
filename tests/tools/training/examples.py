"""The sentences that the classifier learns from. docs/languages.md describes their files."""

import hashlib
import random
import re
from dataclasses import dataclass
from pathlib import Path

from stortok_bot import language, locales

SAMPLES_OF_A_TEMPLATE = 8
GAP = re.compile(r"<\w+>|\([^()\[\]]*\|[^()\[\]]*\)|\[[^()\[\]]*\]")


@dataclass(frozen=True)
class Example:
    text: str
    language: str
    purpose: str
    line: str  # as written: a template gives several examples


def example_files():
    return sorted(Path(locales.__file__).parent.glob("*/examples/*.txt"))


def fingerprint():
    """Tells whether the weights were trained on today's examples and features."""
    features = Path(language.__file__).with_name("features.py")
    paths = (*example_files(), features, Path(__file__).with_name("train.py"))
    return hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode()).hexdigest()


def load_examples():
    sections = {}
    for path in example_files():
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            if line.startswith("## "):
                lines = sections.setdefault(path.parents[1].name, {}).setdefault(line[3:], [])
            else:
                lines.append(line)
    return [
        Example(text, code, heading, line)
        for code, headed in sections.items()
        for heading, lines in headed.items()
        if not GAP.fullmatch(heading)
        for line in lines
        for text in _samples(line, headed)
    ]


def _samples(line, sections):
    """A plain line once. A template often enough to use each of its own choices twice."""
    chance = random.Random(line)  # so that adding a line changes no other
    unused = {}

    def fill(gap):
        if not unused.get(gap[0]):
            inside = gap[0][1:-1].split("|")
            choices = sections[gap[0]] if gap[0][0] == "<" else inside + [""] * (gap[0][0] == "[")
            unused[gap[0]] = chance.sample(choices, len(choices))
        return unused[gap[0]].pop()

    most_choices = max((gap.count("|") + 1 for gap in GAP.findall(line)), default=0)
    texts = [line] * max(SAMPLES_OF_A_TEMPLATE, 2 * most_choices)
    while any(map(GAP.search, texts)):
        texts = [GAP.sub(fill, text) for text in texts]
    return dict.fromkeys(" ".join(text.split()) for text in texts)
