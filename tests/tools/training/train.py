"""`make model`: trains linear SVMs on the examples and writes the weights into the package."""

import json
import random
import struct
from collections import Counter
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from stortok_bot.language.classifier import (
    ANY_MOVE,
    CHATTER,
    PLAY,
    TAKE,
    WEIGHTS_FILE,
    ZERO,
    hashes_of,
)
from stortok_bot.language.features import features_of, stems_in
from stortok_bot.language.grammar import grammar_of
from stortok_bot.language.suggesting import mentions
from stortok_bot.language.tokens import tokenize
from tests.tools.training.examples import Example, fingerprint, load_examples

SEED = 0
JUMBLES_OF_A_LANGUAGE = 3500
COST = 0.7
MIN_EXAMPLES_OF_A_FEATURE = 2
LEAST_WEIGHT = 0.1  # features that never weigh more are left out, to save memory


def train(examples, file):
    """Writes the archive that `Model` reads."""
    examples = [*examples, *_jumbles(examples)]
    words = [[token.text for token in tokenize(example.text)] for example in examples]
    familiar, familiar_without = _familiar_stems(examples, words)
    features, names_a_move = zip(*map(_seen, examples, familiar_without), strict=True)
    keys, matrix = _matrix(features)
    # Rare features count for more. The factor goes into the weights, so `Model` needs none.
    rarity = np.log(len(examples) / matrix.getnnz(axis=0)) / 5 + 0.2
    matrix = matrix.multiply(rarity).tocsr()
    purposes = np.array([example.purpose for example in examples])
    moves = np.array(names_a_move)
    heads = [
        _fitted(matrix, purposes),
        _fitted(matrix[moves], np.isin(purposes, (PLAY, TAKE))[moves]),
    ]
    weights = np.vstack([head.coef_ for head in heads]).T * rarity[:, np.newaxis]
    unit = np.abs(weights).max() / 127
    header = {
        "fingerprint": fingerprint(),
        "purposes": [*heads[0].classes_.tolist(), ANY_MOVE],
        "biases": [round(bias, 4) for head in heads for bias in head.intercept_.tolist()],
        "unit": round(unit, 6),
        "familiar": sorted(familiar),
        "ordinary": sorted(_ordinary_words(examples, words)),
    }
    rows = (np.round(weights / unit) + ZERO).astype(np.uint8)
    used = np.abs(weights).max(axis=1) >= LEAST_WEIGHT
    members = {
        "header.json": json.dumps(header, ensure_ascii=False),
        "keys": struct.pack(f"<{used.sum()}I", *keys[used]),
        "rows": rows[used].tobytes(),
    }
    with ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # dated 1980, so it repeats


def _seen(example, familiar):
    """Its features, and whether it names a move."""
    grammar = grammar_of(example.language)
    text = grammar.text(tokenize(example.text))
    return features_of(text, grammar, familiar), bool(mentions(text, grammar))


def _ordinary_words(examples, words):
    """Those of chatter, which are never mended into others."""
    chatter = (own for each, own in zip(examples, words, strict=True) if each.purpose == CHATTER)
    return {word for own in chatter for word in own if word.isalpha()}


def _jumbles(examples):
    """Words of chatter in no order, which teach that no small word makes a request."""
    chance, words = random.Random(SEED), {}
    for example in examples:
        if example.purpose == CHATTER and example.text == example.line:
            words.setdefault(example.language, []).extend(example.text.split())
    for language, own in words.items():
        for _ in range(JUMBLES_OF_A_LANGUAGE):
            text = " ".join(chance.choices(own, k=chance.randint(2, 11)))
            yield Example(text, language, CHATTER, text)


def _familiar_stems(examples, words):
    """The stems in requests, and for each example those of its own that other lines have too.

    Were an example familiar with its own words, no request would ever show a strange one.
    """
    stems = [set(stems_in(each)) for each in words]
    requests = {
        (stem, example.line)
        for example, own in zip(examples, stems, strict=True)
        if example.purpose != CHATTER
        for stem in own
    }
    lines = Counter(stem for stem, _ in requests)
    return set(lines), [
        {stem for stem in own if lines[stem] > ((stem, example.line) in requests)}
        for example, own in zip(examples, stems, strict=True)
    ]


def _matrix(features):
    """The sorted keys, and a row for each example with the values that `Model` gives them."""
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        {key: len(part) ** -0.5 for part in parts for key in hashes_of(part)} for parts in features
    )
    common = np.flatnonzero(matrix.getnnz(axis=0) >= MIN_EXAMPLES_OF_A_FEATURE)
    return np.array(vectorizer.feature_names_)[common], matrix[:, common]


def _fitted(matrix, labels):
    return LinearSVC(C=COST, dual=True, tol=0.01, random_state=SEED).fit(matrix, labels)


if __name__ == "__main__":
    all_examples = load_examples()
    train(all_examples, WEIGHTS_FILE)
    print(f"Trained on {len(all_examples):,} examples: {WEIGHTS_FILE.stat().st_size:,} bytes")
