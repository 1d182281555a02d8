"""After a restore or a long outage, whoever is on turn is told, and nobody else."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.store.backup import copy_database
from stortok_bot.store.connecting import sqlite_path
from stortok_bot.store.sqlite_file import files_of
from tests.e2e.harness import Game, deadline_on, last, turn_message


async def outage(bot, seconds):
    async with bot.stopped():
        bot.clock.set(bot.clock.now + seconds)


def told(user, words):
    return [message for message in user.chat.bot_messages if words in message.text]


@pytest.mark.parametrize(("seconds", "is_told"), [(2 * MINUTE, False), (3 * MINUTE, True)])
async def test_the_player_on_turn_hears_of_an_outage_that_drops_taps(bot, seconds, is_told):
    game = await bot.game(3, "10m")
    await outage(bot, seconds)
    await bot.restart()
    for user in game.users:
        assert len(told(user, "tap again")) == (is_told and user is game.mover)
    await game.move()
    assert len(game.moves) == 1


@pytest.mark.parametrize(("idle", "is_told"), [(MINUTE, True), (DAY, False)])
async def test_a_solo_player_hears_of_it_only_if_they_were_playing(bot, idle, is_told):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new easy 2 players")
    await Game(bot, ann.chat, [ann]).move()
    await bot.wait(idle)
    await outage(bot, 2 * HOUR)
    assert bool(told(ann, "tap again")) == is_told


@pytest.mark.parametrize("how", ["by the manual", "on a new machine", "by SQLite, while it runs"])
async def test_a_restored_turn_is_called_and_gets_its_whole_time(bot, tmp_path, how):
    game, path = await bot.game(3, "10m"), sqlite_path(bot.database_url)
    mover, saved = game.mover, tmp_path / "saved.db"
    await bot.wait(9 * MINUTE)
    copy_database(path, saved, may_overwrite=bool)
    await game.move()
    await game.move()

    if how == "by SQLite, while it runs":
        with closing(sqlite3.connect(saved)) as source, closing(sqlite3.connect(path)) as live:
            source.backup(live)
            live.execute("PRAGMA wal_checkpoint")
        await bot.settle()
    else:
        await bot.close()
        del bot._connection
        for file in files_of(path)[: 3 if how == "by the manual" else None]:
            file.unlink(missing_ok=True)
        shutil.copyfile(saved, path)
        await bot.start()

    assert told(mover, "restored") == [last(mover.chat)] == [turn_message(mover)]
    assert deadline_on(last(mover.chat)) == bot.clock.now + 10 * MINUTE
    await bot.restart()
    assert sum(len(told(user, "restored")) for user in game.users) == 1
    await game.finish()


@pytest.mark.parametrize("database_kind", ["postgres"])
async def test_a_server_that_goes_back_in_time_still_gets_its_messages_sent(bot):
    """As after a failover to a replica that lagged, where even the outbox's ids are used again."""
    game = await bot.game(2, "10m")
    bot.sql(
        "WITH rewound AS (UPDATE pulse SET edition = edition - 1) SELECT setval('outbox_id_seq', 1)"
    )
    await bot.settle()
    assert told(game.mover, "restored") and not bot.sql("SELECT id FROM outbox")
