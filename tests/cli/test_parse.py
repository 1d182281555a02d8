import io
import json
import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

from stortok_bot.cli import main
from stortok_bot.cli.parse import Phrase, answer_to

ROOT = Path(__file__).parents[2]
PHRASE = {"text": "qh", "lang": "en", "hand": ["QH", "QC", "6D"], "top": "9D", "trump": "S"}


def line(**changes):
    return (json.dumps(PHRASE | changes, ensure_ascii=False) + "\n").encode()


@pytest.fixture
def parsed(monkeypatch, capsys):
    def run(data):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(["parse"])
        out, err = capsys.readouterr()
        return status, [json.loads(text)["result"] for text in out.splitlines()], err

    return run


@pytest.mark.parametrize(
    ("changes", "result"),
    [
        ({}, "QH"),
        ({"text": "беру", "lang": "ru"}, "take"),
        ({"text": "queen"}, "ask"),
        ({"text": "6d"}, "refuse"),
        ({"text": "6d", "top": None}, "6D"),
        ({"text": "take", "top": None}, "refuse"),
        ({"text": "my hand"}, "hand"),
        ({"text": "vems tur", "lang": "sv"}, "status"),
        ({"text": "rules"}, "rules"),
        ({"text": "hint"}, "hint"),
        ({"text": "count me in"}, "none"),
        ({"text": ""}, "none"),
        ({"text": "qh " * 2000}, "none"),
        ({"note": "an unknown key"}, "QH"),
    ],
)
def test_each_kind_of_result(parsed, changes, result):
    assert parsed(line(**changes)) == (0, [result], "")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("qh", ("QH", None, {})),
        ("good night all", ("none", None, {})),
        ("show the table", ("status", "table", {})),
        ("I give up", ("none", "resign", {})),
        ("start a game, 10 minutes a move", ("none", "new", {"pace": 600})),
        ("next turn play my lowest", ("none", "plan", {"move": "lowest"})),
    ],
)
def test_a_request_has_a_command_and_arguments_and_is_no_move(text, answer):
    keys = ("result", "command", "args")
    assert answer_to(Phrase(**PHRASE | {"text": text})) == dict(zip(keys, answer, strict=True))


def test_a_wish_after_a_move_and_a_question_have_keys_of_their_own():
    moved = answer_to(Phrase(**PHRASE | {"text": "qh, then the queen next turn"}))
    assert (moved["result"], moved["then"]) == ("QH", {"command": "plan", "args": {"move": "QC"}})
    asked = answer_to(Phrase(**PHRASE | {"text": "who has the ace of spades?"}))
    assert (asked["command"], asked["asks"], asked["card"]) == ("memory", "where_is_card", "AS")
    later = answer_to(Phrase(**PHRASE | {"text": "schedule a game for tomorrow 19:00"}))
    assert (later["command"], later["when"]) == ("new", {"minute": 19 * 60, "days_ahead": 1})


def test_a_line_of_exactly_one_megabyte_is_read(parsed):
    assert parsed(line().strip().ljust(2**20) + b"\r\n" + line()) == (0, ["QH", "QH"], "")


def test_a_byte_order_mark_blank_lines_and_any_line_ending_are_accepted(parsed):
    data = b"\xef\xbb\xbf" + line().strip() + b"\r\n\n" + line(text="take").strip()
    assert parsed(data) == (0, ["QH", "take"], "")


BAD_LINES = {
    "not JSON": b"qh\n",
    "not JSON ('utf": b"\xff\xff\n",
    "not JSON (maximum recursion": b"[" * 100_000 + b"\n",
    "Input should be a valid dictionary": b"[1]\n",
    "longer than 1 MB": line(text="x" * 2**20),
    "`text`: Field required": b"{}\n",
    "`text`: Input should be a valid string": line(text=7),
    "`lang`: Input should be a valid string": line(lang=None),
    "`hand`: List should have at least 1 item": line(hand=[]),
    "`hand`: Value error, a card stands twice": line(hand=["QH", "QH"]),
    '`hand`: Value error, "5H" is not a card': line(hand=["5H"]),
    "`top`: Input should be a valid string": line(top=9),
    "`trump`: Input should be 'S', 'H', 'D' or 'C'": line(trump="SH"),
}


@pytest.mark.parametrize("complaint", BAD_LINES)
def test_a_bad_line_ends_the_run_with_one_line_that_names_it(parsed, complaint):
    status, results, err = parsed(line() + BAD_LINES[complaint] + line())
    assert (status, results) == (2, ["QH"])
    assert err.startswith(f"stortok: line 2: {complaint}")
    assert err.count("\n") == 1


def test_each_line_is_answered_before_the_next_arrives():
    command = [sys.executable, "-m", "stortok_bot", "parse"]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, env=env, bufsize=0, **pipes) as process:
        for text, result in [("дама червей", "QH"), ("tar upp", "take")]:
            process.stdin.write(line(text=text))
            assert select.select([process.stdout], [], [], 60)[0], "no answer"
            assert json.loads(process.stdout.readline())["result"] == result
        process.stdin.close()
        assert process.wait() == 0
