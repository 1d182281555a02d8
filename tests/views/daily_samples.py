"""The deal of the day and the seasons, at their largest."""

from datetime import date

from engine.ai import Level
from engine.ai.duplicate import Score
from stortok_bot.model.days import UNFINISHED
from stortok_bot.views.daily import DailyList, DailyResult
from stortok_bot.views.seasons import LastSeason, Ranked, Ranking
from stortok_bot.views.stats import OwnMonth, OwnRecord, Place, Standing

DAY = date(2027, 9, 30)
SCORES = [*(Score(place, 150) for place in range(1, 5)), UNFINISHED]


def daily_snapshots(name, table_id):
    for score in (Score(1, 149), *SCORES):
        for others in ({}, dict.fromkeys(SCORES, 99_999)):
            yield DailyResult(DAY, table_id, score, SCORES[0], others, 9999, next_at=2e9)
    yield DailyList(DAY, (), 0, mornings=False)
    yield DailyList(DAY, tuple((name, s) for s in SCORES for _ in range(20)), 999, mornings=True)
    titles = LastSeason(DAY, (name,) * 100, (name,) * 100)
    yield Ranking(DAY, 99_999, (Ranked(100, name, 1999, 999, 9999, 9999, 31, 31),) * 100, titles)
    yield Ranking(DAY, 0, (Ranked(1, name, 1000, 0, 0, 0, 0, 0),))
    row = Standing(name, 99_999, 33_333, 33_333.3, 999, 999, fool=True)
    rivals = ((name, 99_999, 33_333, 33_333),) * 5
    month = OwnMonth(DAY, (Place(name, 999, 999, 1999),) * 3, 31, 9999)
    yield OwnRecord(row, (row,) * 100, row, dict.fromkeys(Level, row), rivals, month)
