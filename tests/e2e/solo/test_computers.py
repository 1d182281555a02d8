import pytest

from engine.ai import Level
from engine.view import weakest_move
from stortok_bot.model.board import Mover
from stortok_bot.service.game import moving
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.e2e.harness import Game, last, move_buttons, shown, turn_message


async def practice(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/start")
    await bot.tap(ann, last(ann.chat), "Practice game")
    return Game(bot, ann.chat, [ann])


async def test_a_practice_game_teaches_each_idea_once_and_has_no_clock(bot):
    game = await practice(bot)
    [ann], turns = game.users, []
    await bot.wait(30 * 24 * 3600)
    while game.table.is_open:
        turns.append(turn_message(ann).text)
        await game.move()
    for lesson in ("the two plain suits", "takes that one card", "the trick is over"):
        assert sum(lesson in text for text in turns) == 1
    assert not any("Until" in text for text in turns)
    assert "is the Stortok" in last(ann.chat).text
    await bot.tap(ann, last(ann.chat), "Rematch")
    assert turn_message(ann)


async def test_new_in_private_starts_one_solo_game(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new easy 4 players")
    levels = [seat.level for seat in Game(bot, ann.chat, [ann]).table.seats]
    assert levels.count(Level.EASY) == 3
    await bot.say(ann, "/new")
    assert "already have a solo game" in last(ann.chat).text


async def test_hints_are_on_in_solo_and_by_choice_in_a_group(bot):
    solo = await practice(bot)
    hint = await bot.tap(solo.mover, turn_message(solo.mover), "Hint")
    assert any(("Take" if m == "take" else shown(m)) in hint.text for m in solo.view().legal)

    plain, hinted = await bot.game(), await bot.game(2, "hints")
    assert "Hint" not in turn_message(plain.mover).labels
    await bot.say(plain.mover, "/hint")
    assert "Hints are off" in last(plain.mover.chat).text
    before = len(hinted.group.bot_messages)
    await bot.say(hinted.mover, "/hint", hinted.group)
    assert last(hinted.mover.chat).text.startswith("💡")
    assert len(hinted.group.bot_messages) == before


async def with_computers(bot, *levels):
    group, (ann, _) = await bot.friends()
    await bot.say(ann, "/new", group)
    for level in levels:
        await bot.say(ann, f"/addbot {level}", group)
    return Game(bot, group, [ann])


async def test_a_mixed_game_costs_one_board_edit_for_each_run_of_computer_moves(bot):
    game = await with_computers(bot, "easy", "", "hard")
    [ann] = game.users
    await bot.tap(ann, game.board, "Options…")
    await bot.tap(ann, game.board, "+ 🤖 easy")
    await bot.tap(ann, game.board, "Remove 🤖")
    await bot.tap(ann, game.board, "Deal")
    assert {seat.level for seat in game.table.seats} == {None, *Level}
    while game.table.is_open:
        edits = game.board.edits
        await game.move()
        assert game.board.edits == edits + 1
    assert "is the Stortok" in last(game.group).text


async def test_once_only_computers_are_left_the_game_plays_out(bot):
    game = await with_computers(bot, "hard", "hard")
    [ann] = game.users
    ann.say("/deal", game.group)
    await bot.say(ann, "/leave", game.group)
    await bot.tap(ann, game.group.find(button="Yes"), "Yes")
    assert "is the Stortok" in last(game.group).text


@pytest.mark.both_databases
async def test_a_computers_turn_survives_a_restart(bot):
    game = await with_computers(bot, "hard")
    await bot.say(game.users[0], "/deal", game.group)
    await bot.stop()
    # As if a process had committed these moves, and died before it began the search.
    with one_transaction(bot.database_url, writing=True) as connection:
        work = Work(Transaction(connection, None), bot.clock.now, bot.rng)
        table = work.load(game.id)
        while work.player_at(table.on_turn):
            moving.make_move(work, table, weakest_move(table.view_on_turn()), Mover.SELF)
        work.tx.save_changes()
        work.tx.flush()
    assert game.mover is None
    made = len(game.moves)
    await bot.restart()
    await bot.wait(10)
    assert len(game.moves) > made and move_buttons(turn_message(game.users[0]))
