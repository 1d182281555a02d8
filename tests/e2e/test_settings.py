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


async def test_every_button_in_private_leads_somewhere(bot):
    game = await bot.game()
    user = game.waiter
    for command in ("/start", "/help", "/settings +1", "/games", "/hand"):
        await bot.say(user, command)
    tapped = set()
    for _ in range(4):
        for message in user.chat.bot_messages:
            for button in message.buttons:
                ends_the_walk = ("forget!", "resign!", "leave", "cancel", "m:", "settings:::lang")
                if (
                    button.data
                    and button.data not in tapped
                    and not button.data.startswith(ends_the_walk)
                ):
                    tapped.add(button.data)
                    assert "no longer works" not in (await bot.tap(user, message, button)).text
    assert len(tapped) > 40
