"""Where features meet: two games at once, several tables, a night, and a player who is erased."""

from stortok_bot.model.clock import MINUTE
from tests.e2e.harness import last
from tests.e2e.scenes import tables


async def on_turn_in_two_games(bot):
    """The second game's turn is the newer message."""
    _, users = await bot.friends(2)
    games = []
    for _ in range(2):
        games.append(await bot.by_link(users, "10m"))
        await games[-1].reach(users[0])
    return users, games


async def test_a_move_typed_as_the_rival_resigns_is_not_made_in_another_game(bot):
    (ann, bo), (other, meant) = await on_turn_in_two_games(bot)
    await bot.forge(bo, last(bo.chat), f"resign!:{meant.id:x}::{bo.id}")
    made = other.moves
    await bot.say(ann, "my lowest card")
    assert other.moves == made and "which game" in last(ann.chat).text.lower()


async def test_a_move_typed_as_the_stand_in_takes_over_is_not_made_in_another_game(bot):
    (ann, bo), (other, meant) = await on_turn_in_two_games(bot)
    await bot.wait(6 * MINUTE)
    await bot.forge(bo, last(bo.chat), f"standin:{meant.id:x}:{len(meant.moves)}:")
    assert meant.seat(ann).away
    made = other.moves
    await bot.say(ann, "my lowest card")
    assert other.moves == made and "which game" in last(ann.chat).text.lower()


async def test_an_onlookers_question_about_several_tables_leads_to_a_board(bot):
    group, games, [onlooker] = await tables(bot, 2)
    group.promote_bot()
    ask, before = f"@{bot.sandbox.username}", games[1].board
    await bot.say(onlooker, f"{ask} whose turn is it?", group)
    choice = last(group)
    await bot.tap(onlooker, choice, choice.buttons[1])
    assert games[1].board is not before
    for words in (f"{ask} does a king beat a queen?", "/why"):
        count = len(group.bot_messages)
        await bot.say(onlooker, words, group)
        [answer] = group.bot_messages[count:]
        assert not any("Table" in label for label in answer.labels)


async def test_back_in_private_returns_to_every_game_missed_and_to_none_that_was_left(bot):
    _, users = await bot.friends(3)
    ann = users[0]
    left = await bot.by_link(users, "1d")
    await bot.say(ann, "/leave")
    await bot.say(ann, "yes")
    missed = [await bot.by_link(users, "1d") for _ in range(2)]
    ann.block()
    await bot.settle()
    ann.start()
    asked = await bot.say(ann, "/back")
    assert all(game.seat(ann).present for game in missed) and left.seat(ann).left
    answers = [each for each in ann.chat.bot_messages if each.id > asked.id]
    assert sum("Welcome back" in each.text for each in answers) == 1


async def test_the_time_left_is_that_of_the_game_with_a_clock(bot):
    game = await bot.game(2, "10m")
    user = game.mover
    await bot.say(user, "/new easy")
    await bot.say(user, "how long have I got?")
    assert "10 min" in last(user.chat).text
