import hashlib
import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.ai import Level, choose
from engine.cards import DECK
from engine.play import play
from engine.record import parse_record, replay
from engine.rules import TRADITIONAL
from engine.state import deal
from engine.view import seat_view, timeout_move, weakest_move
from stortok_bot.cli.replay import run
from stortok_bot.errors import UserError
from tests.engine.games import played_record
from tests.engine.planted import planted_games

ROOT = Path(__file__).parents[2]
VECTORS = list(map(json.loads, (ROOT / "tests/data/rule-vectors.jsonl").read_text().splitlines()))
MIB = 1024 * 1024

# Åsa holds 6C 8C TC QC AC and Борис 7C 9C JC KC 6D; 7D is turned up and 8D is drawn first.
RECORD = {"format": 1, "players": ["Åsa", "Борис"], "deck": DECK, "moves": ["take", "7C", "TC"]}
POSITION = {
    "turn": 0,
    "loser": None,
    "out": [],
    "hands": [["6C", "7D", "8C", "9D", "AC", "QC"], ["6D", "8D", "9C", "JC", "KC"]],
    "pile": ["7C", "TC"],
    "stock": 23,
    "legal": ["6C", "7D", "8C", "9D", "AC", "QC"],
}


def line(**changes):
    return json.dumps(RECORD | changes, ensure_ascii=False) + "\n"


INDENTED = json.dumps(RECORD | {"note": 'a "{" and a \\'}, indent=2, ensure_ascii=False) + "\n"


@pytest.fixture
def replayed(tmp_path, capsys):
    def replay_file(content, as_json=True, suggest=None, review=False):
        path = tmp_path / "game.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = run(str(path), as_json, suggest, review)
        lines = capsys.readouterr().out.splitlines()
        return status, list(map(json.loads, lines)) if as_json else lines

    return replay_file


@pytest.fixture
def piped():
    command = [sys.executable, "-m", "stortok_bot", "replay", "-", "--json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, bufsize=0, **pipes) as process:
        yield process
        process.kill()


def test_the_vectors_replay_as_expected_even_after_an_illegal_one(replayed):
    records = "".join(json.dumps(vector["record"]) + "\n" for vector in VECTORS)
    assert replayed(records) == (1, [vector["expect"] for vector in VECTORS])


def test_every_vector_can_be_told(replayed):
    for vector in VECTORS:
        status, story = replayed(json.dumps(vector["record"]), as_json=False)
        illegal = vector["expect"].get("illegal_move")
        assert status == bool(illegal)
        told = illegal - 1 if illegal else len(vector["record"]["moves"])
        assert sum(text.startswith(" ") for text in story) == told


SPELLINGS = {
    "plain": line(),
    "no last newline": line().strip(),
    "indented": INDENTED,
    "CRLF": INDENTED.replace("\n", "\r\n"),
    "CR": INDENTED.replace("\n", "\r"),
    "lower case": line().lower(),
    "blank lines": "\n \n" + line() + "\n\n",
    "UTF-8 BOM": line().encode("utf-8-sig"),
    "UTF-16 LE": ("\ufeff" + INDENTED).encode("utf-16-le"),
    "UTF-16 without a mark": line().encode("utf-16-le"),
    "UTF-16 BE": ("\ufeff" + line()).encode("utf-16-be"),
    "line separator in a name": line(players=["A\u2028\x85", "B"]),
}


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_a_record_reads_the_same_however_it_was_saved(replayed, content):
    assert replayed(content) == (0, [POSITION])


@pytest.mark.parametrize("content", [INDENTED, "\ufeff" + line()], ids=["indented", "BOM"])
def test_files_joined_together_are_all_replayed(replayed, content):
    assert replayed(content * 3) == (0, [POSITION] * 3)


BROKEN = [
    ("", "game.json is empty"),
    ("\ufeff \n", "game.json is empty"),
    ("hello", "not valid JSON at line 1, column 1"),
    (INDENTED.replace('"7C",', '"7C"', 1), "not valid JSON at line 10, column 5"),
    (INDENTED[:-3], "record at line 1: the JSON stops"),
    (line() + line()[:-2] + "\n" + line(), "record at line 2: not valid JSON at line 3"),
    (line()[:-2] + "\n" + line() * 9000, "record at line 1: not valid JSON at line 2"),
    (f"[{line()}]", "a JSON object"),
    ("[" * 100_000, "nested too deeply"),
    ('{"format": ' + "9" * 5000 + "}", "5000 digits"),
    ('{"deck": [], ' + line()[1:], "'deck' appears twice"),
    (line().encode() + line(players=["Å", "B"]).encode("latin-1"), "line 2: this is not text"),
    (line().encode("utf-16")[:-1], "not text in UTF-8"),
    (line(format=2), "has format 2"),
    (line(format=10**400), '"format" must be the number 1'),
    (line(format=True), '"format" must be the number 1'),
    (line(players=["Ann"]), "2 to 5 names, not 1"),
    (line(players=["Ann", 7]), 'item 2 of "players" must be a name'),
    (line(deck=DECK[1:]), "lacks 6C"),
    (line(deck=["AS", *DECK[1:]]), "repeats AS"),
    (line(moves=["take", "1\x1b\n"]), 'item 2 of "moves"'),
    (line(moves=None), '"moves" must be a list'),
    (line(rules={"follow_suit": 1}), '"follow_suit" must be true or false'),
    (line(resigned=2), "a seat from 0 to 1"),
    (line(salt=7), '"salt" must be text'),
    (line() + line(**VECTORS[0]["record"], resigned=1), 'line 2: "resigned" names a seat'),
    (line(note="x" * MIB), "at most 1 MiB"),
    (line(note="я" * (MIB // 2)), "at most 1 MiB"),
    (json.dumps(RECORD | {"note": ["x" * 99] * 11_000}, indent=1), "at most 1 MiB"),
]


@pytest.mark.parametrize(("content", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_a_broken_record_gets_one_line_that_names_the_cause(replayed, content, cause):
    with pytest.raises(UserError) as refusal:
        replayed(content)
    assert cause in str(refusal.value)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(("name", "cause"), [("gone.json", "No such file"), ("", "directory")])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, name, cause):
    with pytest.raises(UserError, match=f"cannot read .*{name}: .*{cause}"):
        run(str(tmp_path / name), True, None, False)


def test_the_size_limit_is_for_each_record_and_not_for_the_file(replayed):
    padding = MIB - len(line(note="").strip().encode())
    assert replayed(line(note="x" * padding) * 3) == (0, [POSITION] * 3)


def test_each_line_is_answered_before_the_next_is_sent(piped):
    for moves, answer in [(["AS"], {"illegal_move": 1}), (RECORD["moves"], POSITION)]:
        piped.stdin.write(line(moves=moves).encode())
        assert json.loads(piped.stdout.readline()) == answer
    piped.stdin.close()
    assert piped.wait(30) == 1


def test_an_oversized_record_is_refused_before_its_end_arrives(piped):
    piped.stdin.write(b'{"note": "' + b"x" * (MIB + 16_384))
    assert piped.wait(30) == 2
    assert b"standard input, record at line 1: too large" in piped.stderr.read()


def test_the_fingerprint_covers_the_salt_and_the_upper_case_deck(replayed):
    digest = hashlib.sha256(f"Salt:{' '.join(DECK)}".encode()).hexdigest()
    content = line(salt="Salt", deck=[card.lower() for card in DECK])
    assert replayed(content) == (0, [POSITION | {"fingerprint": digest}])
    _, story = replayed(content, as_json=False)
    assert f"Fingerprint: {digest}" in story
    assert "does not prove that the host did not look" in story[-1]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_suggestion_is_that_levels_move_and_null_after_the_end(replayed, level):
    state, _ = replay(parse_record(json.loads(line())))
    _, (going, over) = replayed(line() + line(resigned=0), suggest=level)
    assert going == POSITION | {"suggestion": choose(seat_view(state, 0), Level(level))}
    assert (over["turn"], over["loser"], over["legal"], over["suggestion"]) == (None, 0, [], None)


def test_auto_suggests_its_move_or_a_call(replayed):
    record = played_record(Random(1).sample(DECK, len(DECK)), 3, weakest_move)
    cuts = range(0, len(record.moves) + 1, 3)
    games = [replace(record, moves=record.moves[:cut]) for cut in cuts if record.moves[cut:]]
    content = "".join(
        line(players=game.players, deck=game.deck, moves=game.moves) for game in [*games, record]
    )
    *going, over = (each["suggestion"] for each in replayed(content, suggest="auto")[1])
    played = [record.moves[len(game.moves)] for game in games]
    assert all(move in (weakest, "call") for move, weakest in zip(going, played, strict=True))
    assert 0 < going.count("call") < len(going) / 2
    assert over is None
    told = replayed(content, as_json=False, suggest="auto")[1]
    assert told.count("The Auto plan leaves this move to the player.") == going.count("call")


def test_the_game_is_told_move_by_move(replayed):
    assert replayed(line(), as_json=False)[1] == [
        "Game 1",
        "Standard rules.",
        "Åsa is dealt 6♣ 8♣ 10♣ Q♣ A♣.",
        "Борис is dealt 7♣ 9♣ J♣ K♣ 6♦.",
        "7♦ is turned up: diamonds are the high trump, hearts the low.",
        "   1. Åsa takes 7♦.",
        "   2. Борис leads 7♣ and draws 8♦.",
        "   3. Åsa plays 10♣, draws 9♦ and completes the trick.",
        "The game is not over: Åsa is to lead, holding 6♣ 8♣ Q♣ A♣ 7♦ 9♦.",
        "The record has no salt, so the deal has no fingerprint to check.",
    ]


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"moves": ["AS"]}, "Move 1, A♠, is illegal: Åsa did not hold that card."),
        ({"moves": ["AC"]}, "Move 1, A♣, is illegal: it does not beat 7♦, which is in a higher"),
        ({"moves": ["take", "take"]}, "Move 2, take, is illegal: Борис had to lead"),
        ({"moves": ["take", "7C", "6C"]}, "Move 3, 6♣, is illegal: it does not outrank 7♣."),
        ({"resigned": 1}, "Борис resigns.\nБорис is the Stortok"),
        ({"rules": {"clear_tricks": True}}, "House rules: clear_tricks."),
        ({"players": ["Bo", "Bo"]}, "2. Bo (seat 1) leads"),
        ({"players": ["\x1b[2J\nA\u202e", "{top}"]}, r"1. \x1b[2J\nA\u202e takes"),
    ],
)
def test_the_story_says_what_happened(replayed, changes, sentence):
    assert sentence in "\n".join(replayed(line(**changes), as_json=False)[1])


def test_a_game_that_circles_is_told_as_a_draw(replayed):
    state, moves = deal(DECK, 3), []
    while state.turn is not None:
        moves.append(timeout_move(seat_view(state, state.turn)))
        state, _ = play(state, state.turn, moves[-1])
    _, story = replayed(line(players=["A", "B", "C"], moves=moves), as_json=False)
    assert "The game is a draw: nobody has lost after 600 moves." in story


def test_a_terminal_without_unicode_gets_suit_letters_and_escaped_names(replayed, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "latin-1")
    monkeypatch.setattr(sys, "stdout", terminal)
    replayed(json.dumps(RECORD | {"players": ["Åsa", "Б\ud83d"]}), as_json=False)
    story = terminal.buffer.getvalue().decode("latin-1")
    assert "1. Åsa takes 7D." in story
    assert r"2. \u0411\ud83d leads 7C" in story


def test_a_review_lists_mistakes_in_the_order_of_play(replayed):
    [(record, number, _)] = planted_games(1, 0, TRADITIONAL, cards=6, positions=5_000)
    status, [printed] = replayed(json.dumps(record.to_json()), review=True)
    moves = [entry["move"] for entry in printed["review"]]
    assert status == 0 and moves == sorted(moves)
    entry = printed["review"][moves.index(number)]
    assert list(entry) == ["move", "seat", "played", "better", "cost", "certain"]
    assert (entry["played"], entry["cost"], entry["certain"]) == (record.moves[number - 1], 1, True)


def test_a_review_says_who_played_well(replayed):
    _, told = replayed(line(moves=[]), as_json=False, review=True)
    assert "Åsa played well: no move clearly cost anything." in told
