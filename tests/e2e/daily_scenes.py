"""Steps for the tests of the deal of the day."""

from functools import cache

from engine.ai.advice import rule_of_thumb
from engine.ai.duplicate import choose_deal
from engine.view import weakest_move
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.e2e.harness import LinkGame

PLAY = "Play, and join the list"
WELL, BADLY = rule_of_thumb, weakest_move  # first and last, in a deal that was chosen in a hurry


@cache
def chosen(seed):
    return choose_deal(seed, hurry=True)


def keep_ready(bot, *seeds):
    """Spare deals, with one more than is needed so that no search starts."""
    with one_transaction(bot.database_url, writing=True) as connection:
        for key, seed in enumerate((*seeds, seeds[-1]), 1):
            Transaction(connection, None).daily.add_spare(key, chosen(seed))


def latest_try(bot, user):
    query = "SELECT table_id FROM daily_tries WHERE user_id = :user ORDER BY day DESC"
    return LinkGame(bot, [user], bot.sql(query, user=user.id)[0][0])


async def play_out(game, style):
    while game.table.is_open:
        await game.move(style(game.view()))
    return game


async def play_today(bot, user, style):
    await bot.say(user, "/daily")
    return await play_out(latest_try(bot, user), style)


def lists_in(group):
    return [message for message in group.bot_messages if "Deal of the day," in message.text]
