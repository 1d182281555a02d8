from stortok_bot.views.translator import translator
from tests.e2e.harness import last, turn_message


async def test_languages_come_from_telegram_and_the_groups_first_opener(bot):
    ann, boris = bot.sandbox.user("Ann", "sv-SE"), bot.sandbox.user("Boris", "ru")
    ann.start(), boris.start()
    game = await bot.deal(bot.sandbox.group("Friday", boris, ann), [ann, boris])
    assert translator("sv")("My hand") in game.board.labels and "My hand" not in game.board.labels
    assert translator("ru")("Card memory") in last(boris.chat).labels

    await bot.say(boris, "/settings", game.group)
    await bot.tap(boris, last(game.group), "English")
    assert "My hand" in game.board.labels
    await bot.say(boris, "/settings")
    await bot.tap(boris, last(boris.chat), "English")
    await bot.say(boris, "/hand")
    assert "Card memory" in last(boris.chat).labels


async def test_a_player_turns_pictures_off_for_themselves(bot):
    await bot.restart(stortok_pictures=True)
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "/settings")
    page = last(user.chat)
    await bot.tap(user, page, "Pictures")
    assert "Pictures are off" in page.text
    assert (await game.move("take")).photo and turn_message(user).photo is None
