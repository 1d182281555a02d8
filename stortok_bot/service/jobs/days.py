"""What the deal of the day and the seasons need from time to time."""

from typing import Final

from stortok_bot.model import days
from stortok_bot.service.game import daily
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.outbox.daily_messages import ShowDailyList, refresh_list
from stortok_bot.service.outbox.parcels import Reply
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store import tallying

_GROUPS_A_ROUND: Final = 200
_MOST_IDLE_DAYS: Final = 3


async def tally_games(runner: Runner) -> None:
    while await runner.run(lambda work: tallying.tally_some(work.tx)):
        pass


async def keep_up(runner: Runner) -> None:
    if await runner.run(_one_round):
        await tally_games(runner)


def _one_round(work: Work) -> bool:
    """Whether games are left to tally."""
    _post_morning_lists(work)
    daily.deal_to_those_waiting(work)  # a stop may have cut their search short
    return tallying.tally_some(work.tx)


def _post_morning_lists(work: Work) -> None:
    lists = work.tx.daily_lists
    for morning in lists.mornings_due(work.now, _GROUPS_A_ROUND):
        chat_id, group = morning.chat_id, work.tx.groups.get(morning.chat_id)
        zone = (group and group.zone) or morning.zone
        today = days.date_in(zone, work.now)
        last_played = max(lists.last_played(chat_id) or morning.asked_on, morning.asked_on)
        if (today - last_played).days > _MOST_IDLE_DAYS:
            lists.stop_mornings(chat_id)
            refresh_list(work, chat_id, today - days.ONE_DAY)  # its button is still ticked
            continue
        lists.set_morning(morning._replace(due_at=days.morning_after(today, zone)))
        show = ShowDailyList(today.isoformat(), fresh=True)
        post(work, chat_id, show, reply=Reply(thread=morning.thread_id))
