"""The labelled phrases in tests/data, and how the parser scores on them."""

import json
from pathlib import Path

from engine.cards import DECK, TAKE
from stortok_bot.cli.parse import answer_to

DATA = Path(__file__).parents[1] / "data"
FILES = ("phrases.jsonl", "phrases-tuning.jsonl", "phrases-unseen.jsonl", "near-misses.jsonl")
FRESH_FILES = ("fresh/plain.jsonl", "fresh/slangy.jsonl")
REQUEST_FILES = ("requests.jsonl", "fresh/requests.jsonl")
MOVES = {*DECK, TAKE}

# Every card beats the 7♦ and no rank comes twice, so any misreading makes a move.
OPEN_TABLE = {
    "hand": ["6C", "7S", "8H", "9D", "TC", "JD", "QH", "KS", "AH"],
    "top": "7D",
    "trump": "S",
}


def load(name):
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def misses(phrases):
    """The text, label and result of each phrase that is not read as labelled."""
    results = (
        (phrase["text"], phrase["expect"], answer_to(phrase)["result"]) for phrase in phrases
    )
    return [(text, label, result) for text, label, result in results if result != label]


def misread_requests(requests):
    """The text and answer of each that gets another command or other arguments, or is played."""
    answers = ((request, answer_to(OPEN_TABLE | request)) for request in requests)
    return [
        (request["text"], answer)
        for request, answer in answers
        if (answer["command"], answer["args"]) != (request["command"], request["args"])
        or answer["result"] in MOVES
    ]


def wrong_moves(missed):
    return [miss for miss in missed if miss[2] in MOVES]


def result(text, language, **table):
    return answer_to({"text": text, "lang": language, **OPEN_TABLE, **table})["result"]
