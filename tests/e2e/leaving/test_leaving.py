import pytest

from engine.record import replay
from engine.view import seat_view, weakest_move
from tests.e2e.harness import last, turn_message
from tests.e2e.scenes import leave


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_stand_in_plays_for_whoever_leaves_and_the_game_is_played_out(bot, by_command):
    game = await bot.game(3)
    leaver = game.mover
    expected = weakest_move(seat_view(game.state, 0))
    if by_command:
        await leave(bot, leaver, game.group)
    else:
        leaver.leave(game.group)
        await bot.settle()
    assert game.group.find(f"{leaver.first_name} has left the game").silent
    assert game.moves[0] == expected and "left, a stand-in plays" in game.board.text
    assert turn_message(leaver) is None
    await game.finish()
    assert "is the Stortok" in last(leaver.chat).text


@pytest.mark.parametrize("command", ["/join", "/back"])
async def test_whoever_left_can_return_but_only_in_the_group(bot, command):
    game = await bot.game(3)
    leaver = game.waiter
    await leave(bot, leaver, game.group)
    await bot.say(leaver, command)
    assert game.seat(leaver).left and "in the group" in last(leaver.chat).text
    await bot.say(leaver, command, game.group)
    await game.reach(leaver)
    assert turn_message(leaver)


async def test_resigning_needs_the_players_own_confirmation(bot):
    game = await bot.game(3)
    quitter = game.waiter
    await bot.say(quitter, "/resign", game.group)
    question, on_turn = last(game.group), game.mover
    assert "someone else" in (await bot.tap(on_turn, question, "Yes, resign")).text
    assert game.table.is_open
    await bot.tap(quitter, question, "Yes, resign")
    assert f"{quitter.first_name} is the Stortok" in last(game.group).text and question.deleted
    assert replay(game.table.record())[0].loser == game.table.seat_of(quitter.id)
    assert turn_message(on_turn) is None


async def test_no_keeps_the_game_going(bot):
    game = await bot.game()
    await bot.say(game.mover, "/resign")
    question = last(game.mover.chat)
    await bot.tap(game.mover, question, "No")
    assert question.deleted and game.table.is_open


async def test_a_player_who_is_out_cannot_resign(bot):
    game = await bot.game(4)
    await game.play_until(lambda: game.state.out)
    safe_id = game.table.seats[game.state.out[0]].user_id
    safe = next(user for user in game.users if user.id == safe_id)
    await bot.say(safe, "/resign")
    assert "out, and safe" in last(safe.chat).text and not last(safe.chat).buttons


async def test_leave_in_the_menu_asks_first_and_the_group_hears_who_left(bot):
    game = await bot.game(3)
    user = game.mover
    await bot.tap(user, turn_message(user), "More")
    menu = last(user.chat)
    await bot.tap(user, menu, "Leave")
    await bot.tap(user, last(user.chat), "No")
    await bot.tap(user, menu, "Leave")
    question = last(user.chat)
    assert question.text.startswith("Friday\nLeave the game?") and not game.seat(user).left
    await bot.tap(user, question, "Yes")
    assert game.seat(user).left and question.deleted and user.chat.find("/join in the group")
    assert game.group.find(f"{user.first_name} has left the game")


async def test_resigning_off_turn_in_private_asks_and_names_the_game(bot):
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "/resign")
    assert last(user.chat).text.startswith("Friday\nResign?")
    await bot.say(user, "/new easy 2 players")
    await bot.say(user, "/resign")
    await bot.tap(user, last(user.chat), "Friday")
    assert last(user.chat).text.startswith("Friday\nResign?")
    await bot.tap(user, last(user.chat), "Yes")
    assert game.table.loser.user_id == user.id
