import asyncio
import shutil
import subprocess

from tests.processes.games import faults_at_the_end
from tests.tools.chaos.party import Party
from tests.tools.postgres import find_programs
from tests.tools.process import PATIENCE

RESTORE = 1  # the turn is called again, and what was sent since the backup is sent again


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
    assert await faults_at_the_end(host, party, interruptions=RESTORE) == []


async def test_a_postgres_dump_is_restored_over_later_data_and_played_on(postgres_host, sandbox):
    host, programs = postgres_host, find_programs()
    address, dump = host.settings["DATABASE_URL"], host.folder / "saved.dump"
    bot = await host.start()
    party = await Party(sandbox).deal()
    await party.play(moves=8)
    await host.settle()

    subprocess.run([programs / "pg_dump", "-Fc", "-f", dump, address], check=True)
    later = await Party(sandbox, 2).deal()
    await later.play()
    await host.settle()
    assert len(await host.export()) == 1
    bot.kill()

    restore = [programs / "pg_restore", "--clean", "--if-exists", "-d", address, dump]
    subprocess.run(restore, check=True)
    assert await host.export() == []
    await host.start()
    assert await faults_at_the_end(host, party, interruptions=RESTORE) == []


async def test_a_restore_under_the_running_bot_is_noticed_and_played_on(postgres_host, sandbox):
    host, programs = postgres_host, find_programs()
    address, dump = host.settings["DATABASE_URL"], host.folder / "saved.dump"
    bot = await host.start()
    party = await Party(sandbox).deal()
    await host.settle()
    subprocess.run([programs / "pg_dump", "-Fc", "-f", dump, address], check=True)
    await (await Party(sandbox, 2).deal()).play()
    await host.settle()

    restore = [programs / "pg_restore", "--clean", "--if-exists", "-d", address, dump]
    await asyncio.to_thread(subprocess.run, restore, check=True)
    await bot.said("was restored")
    newcomer = sandbox.user("Cy")
    newcomer.start()
    await newcomer.chat.wait_for("Stortok", timeout=PATIENCE)
    assert (await bot.request("GET", "/healthz"))[0] == 200
    await party.play()
