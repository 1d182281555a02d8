"""CPU time of /stats in a group with many games.

Run as `python -m tests.tools.benchmarks.standings [GAMES]`. The times include the sandbox's.
"""

import asyncio
import sys
import tempfile
import time
from statistics import median

from stortok_bot.model.clock import HOUR
from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Bot, Clock, last

_TABLE = "chat_id, thread_id, phase, revision, size, document"
_SEAT = "user_id, is_open, lost, message_has_picture"
_COPIES = (
    f"INSERT INTO tables (id, finished_at, {_TABLE}) SELECT n, finished_at - n * {HOUR}, {_TABLE} "
    "FROM tables, copies WHERE id = :id",
    f"INSERT INTO seats (table_id, {_SEAT}) SELECT n, {_SEAT} "
    "FROM seats, copies WHERE table_id = :id",
)
_COUNT = "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < :n) "


async def main(games, folder):
    async with Sandbox(Clock(), flood=None) as sandbox:
        bot = Bot(sandbox, sandbox.world.now, f"sqlite:///{folder}/standings.db")
        await bot.start()
        game = await bot.game(4)
        await game.finish()
        await bot.stop()
        for statement in _COPIES:
            bot.sql(_COUNT + statement, n=games - 1, id=game.id)
        start = time.process_time()
        await bot.start()
        print(f"Starting with {games} games to tally: {time.process_time() - start:.1f} s")
        for place, where in (("the group", game.group), ("private", None)):
            for command in ("/stats", "/stats all"):
                seconds = []
                for _ in range(9):
                    start = time.process_time()
                    await bot.say(game.users[0], command, where)
                    seconds.append(time.process_time() - start)
                print(f"{command} in {place}: median {median(seconds):.3f} s")
        assert f"of {games} games" in last(game.users[0].chat).text
        await bot.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10_000, folder))
