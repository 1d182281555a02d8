"""Steps that the tests of games for a set time share. The clock starts on a Wednesday at noon."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.e2e.harness import deadline_on

BERLIN = ZoneInfo("Europe/Berlin")


def at(day, hour=20, minute=0, month=1, zone=BERLIN):
    return datetime(2027, month, day, hour, minute, tzinfo=zone).timestamp()


FRIDAY = at(15)


async def in_berlin(bot, count=2, **friends):
    """Only the first has told the bot so."""
    group, users = await bot.friends(count, **friends)
    await bot.say(users[0], "/settings Berlin")
    return group, users


async def night(bot, count=2, words="friday 20:00", seated=None, **friends):
    group, users = await in_berlin(bot, count, **friends)
    await bot.say(users[0], f"/new {words}", group)
    lobby = group.find(button="I'm in")
    for user in users[1:seated]:
        await bot.tap(user, lobby, "I'm in")
    return group, users, lobby


async def wait_until(bot, moment):
    await bot.wait(moment - bot.clock.now)


def lobby_for(chat, moment):
    lobbies = (each for each in chat.bot_messages if "I can't" in each.labels)
    return next(
        (each for each in lobbies if "Starts" in each.text and deadline_on(each) == moment), None
    )


def saying(chat, words):
    return [message for message in chat.bot_messages if words in message.text]


def playing(bot):
    return [bot.stored(key) for (key,) in bot.sql("SELECT id FROM tables WHERE phase = 'playing'")]
