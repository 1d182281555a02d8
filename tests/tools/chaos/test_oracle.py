"""The oracle passes a true game, and fails the same game with any one thing wrong."""

import asyncio
import json
from copy import deepcopy

import pytest

from engine.record import parse_record, replay
from stortok_bot.sandbox import Sandbox
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.tables import finished_records
from tests.e2e.harness import Bot, Clock, shown
from tests.tools.chaos.oracle import judge, judge_log
from tests.tools.chaos.party import Habits, Party
from tests.tools.chaos.places import ByLink
from tests.tools.chaos.reading import is_board, is_result, turn_of
from tests.tools.chaos.story import GROUP, Sighting

WHIMSICAL = Habits(whim=0.5)


def play_a_game(folder, place=None, habits=WHIMSICAL):
    url = f"sqlite:///{folder / 'stortok.db'}"

    async def play():
        async with Sandbox(clock := Clock(), flood=None) as sandbox:
            bot = Bot(sandbox, clock, url)
            await bot.start()
            party = await Party(sandbox, size=3, habits=habits, place=place).deal()
            while not party.is_over:
                if party.is_on_turn:
                    party.move()
                await bot.settle()
                if not party.is_on_turn:
                    await bot.wait(10)  # a plan takes a moment
            await bot.stop()
        return party.story

    story = asyncio.run(play())
    with one_transaction(url, writing=False) as connection:
        [record] = finished_records(connection)
    return story, json.loads(json.dumps(record.to_json()))


@pytest.fixture(scope="module")
def true_game(tmp_path_factory):
    return play_a_game(tmp_path_factory.mktemp("oracle"))


@pytest.fixture
def story(true_game):
    return deepcopy(true_game[0])


@pytest.fixture
def record(true_game):
    return deepcopy(true_game[1])


def verdict(story, record):
    return "\n".join(judge([story], [record]))


def boards(story):
    return [seen for seen in story.sightings if seen.chat == GROUP and is_board(seen)]


def first_turn(story):
    return next(filter(turn_of, story.sightings))


def show(story, sighting, **changes):
    story.sightings.append(sighting._replace(**changes))


def test_a_true_game_passes(story, record):
    assert judge([story], [record]) == []


def test_a_move_that_the_record_lost(story, record):
    story.moves.insert(7, story.moves[7]._replace(move="lost"))
    assert "move 8 was" in verdict(story, record)


def test_a_take_that_counted_twice(story, record):
    moves = [move for _, move in story.moves]
    second = next(n for n in range(1, len(moves)) if moves[n - 1] == moves[n] == "take")
    del story.moves[second]
    assert "but the record has" in verdict(story, record)


def test_a_move_that_nobody_made(story, record):
    story.moves.pop()
    assert "was None, but the record has" in verdict(story, record)


def test_a_move_that_counted_for_another_player(story, record):
    story.moves[0] = story.moves[0]._replace(player=record["players"][1])
    assert "move 1 was" in verdict(story, record)


def test_a_record_against_the_rules(story, record):
    record["moves"][0] = record["deck"][-1]
    assert "breaks the rules" in verdict(story, record)


def test_a_record_that_ends_early(story, record):
    del story.moves[-1], record["moves"][-1]
    assert "not played to its end" in verdict(story, record)


def test_a_record_too_few_or_too_many(story, record):
    assert judge([story], []) == ["Party 1: 0 records were exported"]
    assert judge([story], [record, record]) == ["Party 1: 2 records were exported"]
    assert "nobody played" in judge([], [record])[0]


def test_a_stuck_game(story, record):
    story.stuck = "a turn after move 3"
    assert "stuck" in verdict(story, record)


@pytest.mark.parametrize("place", ["text", "label", "data"])
def test_a_card_shown_to_the_group_one_move_before_it_was_played(story, record, place):
    known = ("take", record["deck"][15])  # the card that was turned up
    number, card = next((n, move) for n, move in enumerate(record["moves"], 1) if move not in known)
    notice = story.first_versions(GROUP)[0]
    content = {
        "text": {"text": shown(card)},
        "label": {"buttons": ((shown(card), "x"),)},
        "data": {"buttons": (("Why?", f"why:{card}"),)},
    }[place]

    show(story, notice, moves_made=number, **content)
    assert "hidden" not in verdict(story, record)
    show(story, notice, moves_made=number - 1, **content)
    assert f"showed the hidden card {card}" in verdict(story, record)


def test_a_card_shown_to_a_rival(story, record):
    card = record["deck"][1]  # dealt to the second seat
    show(story, story.first_versions(record["players"][0])[0], text=shown(card))
    assert f"showed the hidden card {card}" in verdict(story, record)


def test_a_picture_or_the_salt_in_the_group(story, record):
    show(story, story.first_versions(GROUP)[0], has_file=True, text=record["salt"])
    assert "held a file" in verdict(story, record)
    assert "showed the salt" in verdict(story, record)


def test_a_final_board_that_missed_its_last_edit(story, record):
    show(story, [seen for seen in boards(story) if seen.buttons][-1])
    for fault in ("lacks", "does not show the last moves", "still has buttons"):
        assert f"the final board {fault}" in verdict(story, record)


def test_a_final_board_with_a_wrong_count(story, record):
    end, _ = replay(parse_record(record))
    board, count = boards(story)[-1], len(end.hands[end.loser])
    show(story, board, text=board.text.replace(f"· {count} card", f"· {count + 1} card"))
    assert "the final board lacks" in verdict(story, record)


def test_a_result_that_names_the_wrong_loser(story, record):
    result = next(filter(is_result, story.sightings))
    show(story, result, text="Nobody is the Stortok!")
    assert "the result does not say" in verdict(story, record)


def test_a_table_by_link_owes_each_player_the_result(tmp_path):
    story, record = play_a_game(tmp_path, ByLink())
    assert verdict(story, record) == ""
    name = story.players[1]
    story.deleted |= {(name, seen.message_id) for seen in story.final_versions(name)}
    assert f"Stortok!' to {name}" in verdict(story, record)


def test_a_plan_must_make_exactly_the_turns_that_it_was_given(tmp_path):
    story, record = play_a_game(tmp_path, habits=Habits(planning=1))
    assert verdict(story, record) == ""
    assert len(record["moves"]) >= len(story.moves) + sum(story.plans.values())
    turns = story.plans[0]
    for wrong in (turns - 1, turns + 1):
        story.plans[0] = wrong
        assert "but the record has" in verdict(story, record)


def test_two_games_of_one_number_may_get_the_same_notice(story, record):
    def offer(message_id, table):
        buttons = (("Agree", f"agreepace:{table}::60"),)
        story.sightings.append(Sighting(GROUP, message_id, "Table 1\nSpeed up?", buttons, False, 0))

    offer(1000, "a1")
    offer(1001, "b2")
    assert verdict(story, record) == ""
    offer(1002, "b2")
    assert "repeated" in verdict(story, record)


def test_a_repeated_turn_needs_an_unanswered_send(story, record):
    turn = first_turn(story)
    show(story, turn, message_id=1000)
    assert "repeated" in verdict(story, record)
    assert "still offer moves" in verdict(story, record)

    story.unanswered[turn.chat] = 1
    assert verdict(story, record) == ""


@pytest.mark.parametrize(
    "line", ["POST /bot12:secret/getMe", "hand: 10♥", "('QS', '6D')", r'"text": "Q\u2660"']
)
def test_a_log_with_the_token_or_a_card(line):
    innocent = "2027-01-13 12:00:00,000 INFO @bot is running, by polling\n"
    assert judge_log(innocent, "12:secret") == []
    assert judge_log(innocent + line, "12:secret")
