"""Saving a day with a release: its database, and the chats that its players had.

A `save_*` module runs only on the commit that it names: copy this folder there, and run it with
`python -m`. Telegram refuses every message for the last minutes, so the outbox is full when the bot
stops. The JSON file holds the chats at that moment, and what the release sent when started again.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from stortok_bot.sandbox import Fault, Sandbox
from tests.e2e.harness import Bot, Clock, last
from tests.store.release import chats

STORED = Path(__file__).parents[2] / "data" / "databases"


async def play(game, moves):
    await game.play_until(lambda: len(game.moves) >= moves)


async def resign(game, user):
    await game.bot.say(user, "/resign")
    await game.bot.tap(user, last(user.chat), "Yes")


async def choose(bot, user, *labels):
    await bot.say(user, "/settings")
    for label in labels:
        await bot.tap(user, last(user.chat), label)


def refuse(bot, *methods, chat_id=None):
    for method in methods:
        bot.sandbox.faults.add(Fault.flood(3600), method, chat_id=chat_id, times=None)


async def save(live_a_day, name):
    with tempfile.TemporaryDirectory() as folder:
        dump, saved = await _live(live_a_day, Path(folder) / "stortok.db")
    (STORED / f"{name}.sql").write_text(dump, encoding="utf-8")
    in_lines = json.dumps(saved, ensure_ascii=False).replace("}, {", "},\n{")
    (STORED / f"{name}.json").write_text(in_lines, encoding="utf-8")


async def _live(live_a_day, database_file):
    async with Sandbox(clock := Clock(), flood=None) as sandbox:
        bot = Bot(sandbox, clock, f"sqlite:///{database_file}")
        await bot.start()
        await live_a_day(bot)
        await bot.stop()
        with closing(sqlite3.connect(database_file)) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
        saved = {"now": clock.now, "chats": chats.describe(sandbox), "owed": []}
        sandbox.faults.clear()
        sandbox.listeners.append(
            lambda event, message: saved["owed"].append(
                {"chat": message.chat.id, "event": event, "id": message.id, "text": message.text}
            )
        )
        await bot.start()
        await bot.close()
    return dump, saved
