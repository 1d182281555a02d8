"""The sentences that the model learns from. docs/typing.md describes their files."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "data" / "examples"
SAMPLES_OF_A_TEMPLATE = 8
GAP = re.compile(r"\{\w+\}|\[[^\[\]]*\|[^\[\]]*\]")


@dataclass(frozen=True)
class Example:
    text: str
    language: str
    purpose: str
    question: str
    line: str  # as written: a template gives several examples


def example_files():
    return sorted(FOLDER.glob("*/*.txt"))


def load_examples():
    sections = {}
    for path in example_files():
        for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines())):
            if line.startswith("## "):
                lines = sections.setdefault(path.parent.name, {}).setdefault(line[3:], [])
            else:
                lines.append(line)
    return [
        Example(text, language, *heading.partition(" ")[::2], line)
        for language, headed in sections.items()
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
            choices = gap[0][1:-1].split("|") if gap[0][0] == "[" else sections[gap[0]]
            unused[gap[0]] = chance.sample(choices, len(choices))
        return unused[gap[0]].pop()

    most_choices = max((gap.count("|") + 1 for gap in GAP.findall(line)), default=0)
    texts = [line] * max(SAMPLES_OF_A_TEMPLATE, 2 * most_choices)
    while any(map(GAP.search, texts)):
        texts = [GAP.sub(fill, text) for text in texts]
    return dict.fromkeys(" ".join(text.split()) for text in texts)
