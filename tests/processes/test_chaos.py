"""The chaos run in small. `make chaos` is the long one."""

from tests.tools.chaos import storm

PLAN = storm.Plan(games=4, kills=2, seed=1, tables=4, timeouts=False, seconds=600)


def check(report):
    assert report.faults == []
    assert report.figures["games"] >= PLAN.games
    assert report.figures["kills in play"] == PLAN.kills
    assert report.figures["games in a shared group"] >= 3 and report.figures["games by link"]
    assert report.figures["games for a set time"]
    for mischief in ("plans", "429", "5xx", "dropped, delivered", "repeated updates"):
        assert report.figures[mischief] > 0


async def test_sqlite_by_polling(tmp_path):
    check(await storm.run(PLAN, tmp_path))


async def test_postgres_with_two_webhook_processes(tmp_path, postgres):
    check(await storm.run(PLAN, tmp_path, postgres.new_database()))
