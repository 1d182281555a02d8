from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from stortok_bot.model.clock import (
    DAY,
    HOUR,
    Clock,
    QuietHours,
    after_awake,
    awake_between,
    waking_time,
    when_all_awake,
    zone_info,
)

ZONES = [
    "Europe/Stockholm",
    "America/New_York",
    "Australia/Lord_Howe",
    "America/Santiago",
    "+05:30",
]


def at(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


@st.composite
def sleeps(draw):
    start = draw(st.integers(0, 23))
    return QuietHours(draw(st.sampled_from(ZONES)), start, (start + draw(st.integers(1, 12))) % 24)


CLOCK_CHANGES = [at(2027, 3, 14), at(2027, 3, 28), at(2027, 4, 4), at(2027, 9, 5), at(2027, 10, 31)]
moments = st.builds(
    lambda change, offset: change + offset,
    st.sampled_from(CLOCK_CHANGES),
    st.integers(-3 * DAY, 2 * DAY),
)
spans = st.integers(0, 7 * DAY)
maybe_sleeps = st.none() | sleeps()


@given(moments, spans, maybe_sleeps)
def test_a_deadline_leaves_exactly_the_waking_time_and_is_never_at_night(start, seconds, sleep):
    deadline = after_awake(start, seconds, sleep)
    assert awake_between(start, deadline, sleep) == seconds
    assert waking_time(deadline, sleep) is None


@given(moments, sleeps())
def test_sleep_follows_the_wall_clock(moment, sleep):
    def quiet(unix):
        hour = datetime.fromtimestamp(unix, zone_info(sleep.zone)).hour
        return (hour - sleep.from_hour) % 24 < (sleep.to_hour - sleep.from_hour) % 24

    def offset(unix):
        return datetime.fromtimestamp(unix, zone_info(sleep.zone)).utcoffset()

    # An hour that is skipped or repeated has no one answer.
    if offset(moment - HOUR) == offset(moment + HOUR):
        assert (waking_time(moment, sleep) is not None) == quiet(moment)


@given(moments, spans, spans, spans, maybe_sleeps)
def test_a_pause_neither_spends_nor_refills(start, left, used, pause, sleep):
    stopped = Clock(left, start, sleep).stopped(start + used)
    assert stopped.deadline is None
    assert stopped.left == max(0, left - awake_between(start, start + used, sleep))
    resumed_at = start + used + pause
    assert awake_between(resumed_at, stopped.started(resumed_at).deadline, sleep) == stopped.left


@given(moments, spans, spans, spans, maybe_sleeps)
def test_an_outage_is_given_back_once(start, left, before, outage, sleep):
    clock, down, up = Clock(left, start, sleep), start + before, start + before + outage
    excused = clock.excused(down, up)
    assert excused.deadline >= clock.deadline
    assert excused.stopped(up).left == clock.stopped(down).left
    assert excused.excused(down, up) == excused


def test_the_nights_of_a_clock_change_are_shorter_and_longer():
    sleep = QuietHours("Europe/Stockholm", 23, 8)
    assert awake_between(at(2027, 3, 27, 12), at(2027, 3, 28, 12), sleep) == 16 * HOUR
    assert awake_between(at(2027, 10, 30, 12), at(2027, 10, 31, 12), sleep) == 14 * HOUR


def test_sleepers_who_are_never_awake_together_go_by_the_first():
    noon = datetime(2027, 1, 13, 12, tzinfo=UTC).timestamp()
    late, early = QuietHours("UTC", 2, 14), QuietHours("UTC", 14, 2)
    assert when_all_awake(noon, [late, QuietHours("UTC", 13, 15), None]) == noon + 3 * HOUR
    assert when_all_awake(noon, [late, early]) == noon + 2 * HOUR
    assert when_all_awake(noon, [early, late]) == noon
