"""How a player did at the deal of the day."""

from stortok_bot.model import days
from stortok_bot.model.people import Player
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.daily import DailyResult


def daily_result(work: Work, table: Table, player: Player) -> DailyResult | None:
    store, day = work.tx.daily, table.day
    assert day is not None
    mine, deal = store.try_of(player.id, day), store.deal_for(day)
    if mine is None or mine.score is None or deal is None:
        return None
    others = store.scores_on(day)
    others[mine.score] -= 1
    zone = work.tx.daily_lists.zone_of(player)
    next_at = days.start_in(zone, day + days.ONE_DAY)
    return DailyResult(
        day,
        table.id,
        mine.score,
        deal.hard,
        others,
        run=days.run_of_days(store.days_played(player.id, day), day),
        has_moved=bool(table.dealt.moves),
        next_at=next_at if next_at > work.now else None,
    )
