"""`python -m tests.store.stored` saves a database of the newest schema, for later versions to open.

Run it once for each release that has a new migration. A saved file is never changed.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing

from stortok_bot.sandbox import Fault, Sandbox
from tests.e2e.harness import Bot, Clock
from tests.store.restoring import STORED


class Cast:
    """The sandbox numbers people and groups in order, so the same cast gets the same ids."""

    def __init__(self, sandbox):
        self.users = [sandbox.user(name) for name in ("Åsa", "Борис", "Cy")]
        self.groups = [sandbox.group(f"Group {n}", *self.users) for n in range(4)]
        for user in self.users:
            user.start()


async def live_a_little(bot):
    cast = Cast(bot.sandbox)
    users, groups = cast.users, cast.groups
    await bot.say(users[0], "/settings Stockholm")
    await (await bot.deal(groups[0], users, "3 games traditional")).finish()
    await bot.deal(groups[1], users)
    await bot.say(users[0], "/cancel", groups[1])
    await bot.tap(users[0], groups[1].find(button="Yes"), "Yes")
    await bot.say(users[0], "/new 2d hints", groups[1])
    await bot.say(users[0], "/addbot hard", groups[1])
    paused = await bot.deal(groups[2], users, "30s")
    await bot.wait(45)
    await bot.say(paused.waiter, "/pause", groups[2])
    await bot.say(paused.waiter, "/play qh", groups[2])
    running = await bot.deal(groups[3], users)
    await running.play_until(lambda: len(running.moves) == 7)
    await bot.say(users[2], "/start")
    await bot.tap(users[2], users[2].chat.find(button="Practice"), "Practice")
    bot.sandbox.faults.add(Fault.flood(60), "edit", times=None)  # so that the outbox holds rows
    await running.move()


async def save():
    with tempfile.TemporaryDirectory() as folder:
        async with Sandbox(Clock(), flood=None) as sandbox:
            bot = Bot(sandbox, sandbox.world.now, f"sqlite:///{folder}/stored.db")
            await bot.start()
            await live_a_little(bot)
            await bot.close()
        with closing(sqlite3.connect(f"{folder}/stored.db")) as database:
            [(revision,)] = database.execute("SELECT version_num FROM alembic_version")
            with (STORED / f"{revision}.sql").open("x", encoding="utf-8") as file:
                file.writelines(f"{line}\n" for line in database.iterdump())


if __name__ == "__main__":
    asyncio.run(save())
