"""/history, /review and /undo."""

import re
from contextlib import contextmanager

from engine.cards import TAKE
from engine.record import replay
from engine.rules import MOVE_LIMIT, TRADITIONAL
from stortok_bot.model import table as tables
from stortok_bot.model.board import Ending, Step
from stortok_bot.service.game import endings, reviews
from stortok_bot.service.presenter.presenting import present
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.e2e.harness import Game, cards_in, last, move_buttons, shown, turn_message
from tests.engine.ai.test_review import circling
from tests.engine.ai.test_review import game as played_game
from tests.engine.planted import planted_games


@contextmanager
def work_on(bot):
    with one_transaction(bot.database_url, writing=True) as connection:
        work = Work(Transaction(connection, None), bot.clock.now, bot.rng)
        yield work
        present(work)
        work.tx.save_changes()
        work.tx.flush()


async def finished_as(bot, record):
    """A group's game that went as `record` tells."""
    game = await bot.game()
    async with bot.stopped():
        with work_on(bot) as work:
            table, (state, events) = work.load(game.id), replay(record)
            table.game = tables.Game(state, record.deck, "")
            for move, event in zip(record.moves, events, strict=True):
                table.game.note(move, Step(event))
            endings.finish(work, table, Ending.PLAYED_OUT)
    return game


def numbered(messages):
    return [line for m in messages for line in re.findall(r"^\d+\. .*", m.text, re.MULTILINE)]


async def test_history_tells_every_move_by_trick_and_keeps_old_timeouts(bot):
    game = await bot.game(2, "10m")
    await bot.wait(601)
    await game.play_until(lambda: len(game.moves) > tables.STEPS_KEPT + 1)
    await bot.say(game.waiter, "/history", game.group)
    told, events = last(game.group), replay(game.table.record())[1]
    lines = numbered([told])
    assert [cards_in(line) for line in lines] == [[event.card] for event in events]
    assert ["timeout" in line for line in lines] == [True] + [False] * (len(lines) - 1)
    assert told.text.count("Trick") == 1 + sum(event.led for event in events)
    assert set(cards_in(told.text)) == {game.table.game.turned, *(event.card for event in events)}


async def test_the_history_of_the_longest_game_comes_whole_and_in_private(bot):
    game = await finished_as(bot, played_game(4, 2, circling))
    [ann, _] = game.users
    seen = len(ann.chat.bot_messages)
    await bot.say(ann, "/history", game.group)
    lines = numbered(ann.chat.bot_messages[seen:])
    assert [int(line.partition(".")[0]) for line in lines] == list(range(1, MOVE_LIMIT + 1))
    assert "A draw" in last(ann.chat).text and not numbered([last(game.group)])


async def test_a_review_names_the_move_that_lost_the_game(bot):
    [(record, number, _)] = planted_games(1, 0, TRADITIONAL, cards=6, positions=5_000)
    game = await finished_as(bot, record)
    await bot.restart(stortok_pictures=True)
    loser = next(user for user in game.users if user.id == game.table.loser.user_id)
    result, in_group = last(loser.chat), len(game.group.bot_messages)
    taps = [loser.tap(result, "Review my game") for _ in range(2)]
    await taps[-1]
    await bot.settle()
    moves, chart = [message for message in loser.chat.bot_messages if message.id > result.id]
    assert f"Move {number} · certain" in moves.text
    assert shown(replay(record)[1][number - 1].card) in moves.text
    assert chart.photo and f"{number}: 100%" in chart.text
    assert len(game.group.bot_messages) == in_group


async def test_a_review_waits_for_the_end_of_the_game_and_outlives_a_restart(bot):
    game = await bot.game()
    ann = game.mover
    await game.move()
    await bot.say(ann, "/review")
    assert "after a game" in last(ann.chat).text
    async with bot.stopped():
        with work_on(bot) as work:  # as a process would that died before it began the review
            table = work.load(game.id)
            endings.finish(work, table, Ending.RESIGNED)
            reviews.ask(work, table, table.seat_of(ann.id))
    await bot.wait(61)
    assert "Review" in ann.chat.bot_messages[-2].text
    assert game.table.due_at is None


async def test_undo_goes_back_a_turn_at_a_time_and_the_game_stops_counting(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new normal 3 players")
    game, positions = Game(bot, ann.chat, [ann]), []
    for _ in range(3):
        positions.append((game.state, list(move_buttons(turn_message(ann)))))
        await game.move()
    for position in reversed(positions):
        await bot.say(ann, "/undo")
        assert (game.state, list(move_buttons(turn_message(ann)))) == position
    await bot.say(ann, "/undo")
    assert "no move" in last(ann.chat).text
    await game.move()
    await game.finish()
    await bot.say(ann, "/stats")
    assert "Against the computer" not in last(ann.chat).text
    assert [step.event.card for step in game.table.steps()] == [
        event.card for event in replay(game.table.record())[1]
    ]


async def test_a_move_among_people_cannot_be_taken_back(bot):
    game = await bot.game()
    mover = game.mover
    await game.move(TAKE)
    for chat in (mover.chat, game.group):
        await bot.say(mover, "/undo", chat)
        assert "may have drawn a card" in last(chat).text
    assert game.moves == [TAKE]
