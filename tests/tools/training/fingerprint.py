"""Tells cheaply whether the weights were trained on today's examples and features."""

import hashlib
from importlib.resources import files
from pathlib import Path

from stortok_bot.language.lexicon.utterance import utterance_of
from stortok_bot.language.moves.grammar import move_in
from stortok_bot.language.purpose.features import features_of
from tests.tools.training.examples import example_files

SAMPLE_SIZE = 600


def fingerprint(examples):
    """Covers the files that training reads, and what the code makes of a sample of the examples.

    The features stand in for the code that makes them, so that a new comment needs no training.
    """
    vocabularies = files("stortok_bot.language.lexicon").joinpath("vocabularies").iterdir()
    digest = hashlib.sha256()
    for path in (*example_files(), *sorted(vocabularies), Path(__file__).with_name("train.py")):
        digest.update(path.read_text(encoding="utf-8").encode())
    for example in examples[:: len(examples) // SAMPLE_SIZE]:
        terms = utterance_of(example.text, example.language).terms
        for part in features_of(terms, move_in(terms), familiar=()):
            digest.update("\n".join(sorted(part)).encode())
    return digest.hexdigest()
