import pytest

from engine.record import replay
from engine.view import seat_view, weakest_move
from tests.e2e.harness import Game, last, turn_message


async def leave(bot, user, group):
    await bot.say(user, "/leave", group)
    await bot.tap(user, last(group), "Yes, leave")


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_stand_in_plays_for_whoever_leaves_and_the_result_counts(bot, by_command):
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
    await bot.say(leaver, "/stats")
    assert "of 1 game" in last(leaver.chat).text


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


@pytest.mark.parametrize("anonymously", [False, True])
async def test_an_admin_cancels_at_any_time(bot, anonymously):
    group, (owner, *players) = await bot.friends(3)
    game = await bot.deal(group, players)
    await bot.say(owner, "/cancel", group, anonymously=anonymously)
    question = last(group)
    await bot.tap(players[0], question, "Yes")
    assert game.table.is_open
    await bot.tap(owner, question, "Yes")
    assert last(group).text.startswith("An admin cancelled" if anonymously else "Ann cancelled")
    assert "no result" in last(group).text and "no result" in game.board.text
    assert not any(map(turn_message, players))


async def test_players_cancel_when_all_who_are_present_agree(bot):
    group, (_, bo, cy, di, onlooker) = await bot.friends(5)
    game = await bot.deal(group, [bo, cy, di])
    await leave(bot, di, group)
    await bot.say(bo, "/cancel", group)
    question = last(group)
    await bot.tap(onlooker, question, "Agree")
    await bot.tap(bo, question, "Agree")
    assert game.table.is_open and "wants to cancel" in game.board.text
    await bot.tap(cy, question, "Agree")
    assert game.table.phase == "cancelled"


async def test_only_its_opener_closes_a_lobby(bot):
    group, (_, bo, cy) = await bot.friends(3)
    await bot.say(bo, "/new", group)
    await bot.say(cy, "/join", group)
    lobby = Game(bot, group, [bo, cy])
    await bot.say(cy, "/cancel", group)
    assert lobby.table.is_open
    await bot.say(bo, "/cancel", group)
    assert "closed" in lobby.board.text


@pytest.mark.both_databases
async def test_forget_erases_the_player_and_keeps_the_others_history(bot):
    group, users = await bot.friends(3, names=("Ann", "Zelda", "Cy"))
    ann, zelda, _ = users
    finished = await bot.deal(group, users)
    await finished.finish()
    record = finished.table.record()
    running = await bot.deal(group, users)
    await bot.say(zelda, "/new")
    await bot.say(zelda, "/forget")
    assert "Zelda" in running.board.text
    question = last(zelda.chat)
    await bot.tap(zelda, question, "Yes")
    assert "erased" in question.text and "Zelda" not in running.board.text

    for name in ("tables", "seats", "players", "chat_groups", "outbox", "notes"):
        dump = str(bot.sql(f"SELECT * FROM {name}"))
        assert "Zelda" not in dump and str(zelda.id) not in dump
    assert replay(finished.table.record()) == replay(record)
    await running.finish()
    await bot.say(ann, "/stats")
    assert "of 2 games" in last(ann.chat).text


@pytest.mark.parametrize(("minutes", "is_erased"), [(4, True), (6, False)])
@pytest.mark.parametrize("meanwhile", [[], ["/help"]])
async def test_the_button_that_erases_lasts_five_minutes(bot, minutes, is_erased, meanwhile):
    _, [ann] = await bot.friends(1)
    await bot.say(ann, "/forget")
    question = last(ann.chat)
    for words in meanwhile:
        await bot.say(ann, words)
    await bot.wait(60 * minutes)
    await bot.tap(ann, question, "Yes")
    assert bool(bot.sql("SELECT id FROM players")) != is_erased
    assert ("erased" if is_erased else "Nothing was done") in question.text
    assert not question.buttons
