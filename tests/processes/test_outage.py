from tests.processes.games import faults_at_the_end
from tests.tools.chaos.party import Party
from tests.tools.process import eventually


async def test_a_database_outage_is_waited_out(postgres_host, postgres, sandbox):
    host = postgres_host
    bot = await host.start(METRICS_TOKEN="secret")
    party = await Party(sandbox).deal()
    await host.settle()

    async def is_healthy():
        return await bot.request("GET", "/healthz") == (200, "ok\n")

    await eventually(is_healthy, "health")
    with postgres.database_down(host.settings["DATABASE_URL"]):
        party.move()
        move = sandbox.updates.last
        await eventually(lambda: move.was_served, "the bot to fetch the move")
        status, trouble = await bot.request("GET", "/healthz")
        assert status == 503
        assert "database" in trouble
        assert sandbox.updates.is_pending(move)

    assert await faults_at_the_end(host, party) == []
    await eventually(is_healthy, "health to return")
    _, metrics = await bot.request("GET", "/metrics", headers={"Authorization": "Bearer secret"})
    assert "\nstortok_outbox_depth 0.0\n" in metrics
