import asyncio
import shutil

from tests.chaos.party import Party
from tests.processes.games import faults_at_the_end
from tests.processes.host import PATIENCE


async def test_a_backup_of_a_busy_bot_is_restored_and_played_on(host, sandbox):
    bot = await host.start()
    party = await Party(sandbox).deal()
    await party.play(moves=8)
    await host.settle()

    backup = asyncio.create_task(host.command("backup", "saved.db"))
    chatterer = sandbox.user("Cy")
    while not backup.done():
        chatterer.say("/help")
        await sandbox.confirmed(PATIENCE)
        await asyncio.wait([backup], timeout=0.05)
    await backup
    bot.kill()

    for name in ("stortok.db", "stortok.db-wal", "stortok.db-shm"):
        (host.folder / name).unlink(missing_ok=True)
    shutil.copy(host.folder / "saved.db", host.folder / "stortok.db")
    await host.start()
    assert await faults_at_the_end(host, party) == []
