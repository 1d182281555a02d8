"""The labelled phrases in tests/data, and how the reader scores on them."""

import json
from collections import Counter
from pathlib import Path

from engine.cards import DECK, TAKE
from stortok_bot.cli.parse import Phrase, answer_to
from stortok_bot.language.reading import SHOWING_COMMANDS

DATA = Path(__file__).parents[1] / "data"
MOVES = {*DECK, TAKE}

# Every card beats the 7♦ and no rank comes twice, so any misreading makes a move.
OPEN_TABLE = {
    "hand": ["6C", "7S", "8H", "9D", "TC", "JD", "QH", "KS", "AH"],
    "top": "7D",
    "trump": "S",
}


def load(name):
    lines = (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def answer(phrase):
    return answer_to(Phrase(**OPEN_TABLE | phrase))


def parsed(text, language="en", **table):
    return answer({"text": text, "lang": language, **table})


def result(text, language, **table):
    return parsed(text, language, **table)["result"]


def acts(answer):
    """Whether anything is changed without a tap."""
    changes = answer["command"] not in (None, *SHOWING_COMMANDS) and "guesses" not in answer
    return changes or answer["result"] in MOVES


def verdict(phrase):
    """`right`, `offered` for the labelled thing behind a tap, `missed`, or `wrong` if it acts."""
    got = answer(phrase)
    if "then" in phrase:
        is_right = (got["result"], got.get("then")) == (phrase["result"], phrase["then"])
    elif "asks" in phrase:
        is_right = all(
            got.get(key) == phrase[key] for key in ("asks", "card", "about") if key in phrase
        )
    elif "expect" in phrase:
        is_right = got["result"] == phrase["expect"]
    elif "command" in phrase:
        is_right = (got["command"], got["args"]) == (phrase["command"], phrase["args"])
        is_right = is_right and got["result"] not in MOVES
    else:
        is_right = not acts(got)
    if is_right:
        return "offered" if "guesses" in got and phrase.get("command") else "right"
    if acts(got):
        return "wrong"
    is_a_move = phrase.get("expect", phrase.get("result")) in MOVES
    return "offered" if is_a_move and got["result"] == "ask" else "missed"


def verdicts(phrases):
    return Counter(map(verdict, phrases))
