"""Steps and situations that the tests of several features share."""

from tests.e2e.harness import Game, last, link_in


async def people(bot, *languages):
    """Only the first has ever opened the bot."""
    users = [
        bot.sandbox.user(*each)
        for each in zip(("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), languages, strict=False)
    ]
    users[0].start()
    await bot.settle()
    return users


async def follow(bot, user, link):
    user.open(link)
    await bot.settle()
    return last(user.chat)


async def invited(bot, count=2, options=""):
    users = await people(bot, *["en"] * count)
    await bot.say(users[0], f"/invite {options}")
    lobby = last(users[0].chat)
    return users, lobby, link_in(lobby)


STAND_IN = "Use a stand-in"


async def ask_for_stand_in(bot, user, where=None):
    await bot.say(user, "/nudge", where)
    return await bot.tap(user, (where or user.chat).find("Shall a stand-in"), STAND_IN)


CROWD = [f"P{number}" for number in range(11)]


async def tables(bot, count, extra=1):
    group, users = await bot.friends(2 * count + extra, names=CROWD)
    games = [await bot.deal(group, users[2 * n : 2 * n + 2], "10m") for n in range(count)]
    return group, games, users[2 * count :]


async def resign(bot, user):
    await bot.say(user, "/resign")
    await bot.tap(user, last(user.chat), "Yes")


async def leave(bot, user, group):
    await bot.say(user, "/leave", group)
    await bot.tap(user, last(group), "Yes, leave")


async def game_without_its_admin(bot, options=""):
    group, (_, *players) = await bot.friends(3)
    return await bot.deal(group, players, options)


async def solo(bot, options=""):
    user = bot.sandbox.user("Ann")
    await bot.say(user, f"/new easy 2 players {options}")
    return user, Game(bot, user.chat, [user])
