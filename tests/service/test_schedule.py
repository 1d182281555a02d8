import asyncio
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from stortok_bot.service.jobs.schedule import call_stranded_jobs


async def test_a_job_that_a_step_of_the_clock_left_an_hour_ahead_runs_at_once():
    scheduler, ran, now = AsyncIOScheduler(timezone="UTC"), asyncio.Event(), datetime.now(UTC)

    async def job():
        ran.set()

    later = {"next_run_time": now + timedelta(hours=1), "misfire_grace_time": None}
    scheduler.add_job(job, "interval", minutes=1, **later)
    on_time = scheduler.add_job(job, "interval", hours=2, **later)
    scheduler.start()
    call_stranded_jobs(scheduler, now)
    await asyncio.wait_for(ran.wait(), 60)
    assert on_time.next_run_time == later["next_run_time"]
    scheduler.shutdown(wait=False)
