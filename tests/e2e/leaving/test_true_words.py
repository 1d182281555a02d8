"""What the bot says of leaving holds for the player who leaves."""

from tests.e2e.harness import last
from tests.e2e.scenes import solo


async def test_leaving_that_carries_a_vote_says_that_the_game_ends(bot):
    _, users = await bot.friends()
    game = await bot.by_link(users)
    ann, bo = users
    await bot.say(ann, "/cancel")
    await bot.say(bo, "/leave")
    assert "ends with no result" in last(bo.chat).text
    await bot.tap(bo, last(bo.chat), "Yes, leave")
    assert game.table.phase == "cancelled" and not ann.chat.find("stand-in")


async def test_no_stand_in_is_promised_to_someone_who_is_out(bot):
    game = await bot.game(4)
    await game.play_until(lambda: game.state.out)
    safe = next(user for user in game.users if not game.view(user).hand)
    await bot.say(safe, "/leave")
    assert "out and safe" in last(safe.chat).text
    await bot.tap(safe, last(safe.chat), "Yes, leave")
    assert game.group.find("has left the game")
    assert not safe.chat.find("stand-in") and not game.group.find("stand-in")


async def test_a_cancelled_solo_game_is_not_said_to_be_undealt(bot):
    user, game = await solo(bot)
    await game.move()
    for words in ("/cancel", "yes", "/history"):
        await bot.say(user, words)
    assert "no moves to show" in last(user.chat).text and "dealt" not in last(user.chat).text
