from datetime import UTC, date, datetime
from zoneinfo import available_timezones

import pytest

from engine.ai.duplicate import Score
from stortok_bot.model import days

DAY = date(2027, 3, 28)  # Europe changes its clocks


def test_every_zone_has_a_playable_date_and_has_left_it_once_it_is_over():
    for zone in available_timezones():
        assert days.date_in(zone, days.over_at(DAY)) > DAY
        for hour in range(24):
            now = datetime(2027, 3, 28, hour, tzinfo=UTC).timestamp()
            assert days.is_playable(days.date_in(zone, now), now)
    assert days.is_playable(DAY, days.over_at(DAY) - 1)
    assert not days.is_playable(DAY, days.over_at(DAY))


def test_the_morning_follows_the_clocks():
    morning = days.morning_after(DAY - days.ONE_DAY, "Europe/Stockholm")
    assert datetime.fromtimestamp(morning, UTC) == datetime(2027, 3, 28, 6, tzinfo=UTC)


@pytest.mark.parametrize(
    ("played", "run"),
    [([], 0), ([28], 1), ([27, 26], 2), ([26, 25], 0), ([28, 27, 25], 2), ([29, 28, 27], 3)],
)
def test_a_run_lives_until_a_whole_day_is_missed(played, run):
    assert days.run_of_days([DAY.replace(day=day) for day in played], DAY) == run


def test_the_place_counts_before_the_moves_and_giving_up_is_worst():
    scores = {"Ann": Score(1, 30), "Bo": Score(2, 9), "Cy": Score(4, 40), "Di": Score(1, 30)}
    assert days.best_and_worst(scores) == (["Ann", "Di"], ["Cy"])
    assert days.best_and_worst(scores | {"Ed": days.UNFINISHED})[1] == ["Ed"]
    assert days.best_and_worst({"Ann": Score(4, 9), "Bo": Score(4, 9)}) == ([], [])
