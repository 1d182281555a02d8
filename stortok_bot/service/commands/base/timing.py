"""From a time as someone said it to a game's start. The bot asks for whatever is missing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Final, NoReturn

from stortok_bot.model import zones
from stortok_bot.model.clock import DAY, HOUR, MINUTE, MINUTES_A_DAY, zone_info
from stortok_bot.model.days import date_in
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.start import FURTHEST_START, REMINDER_AHEAD, Start, Weekly
from stortok_bot.model.when import When
from stortok_bot.service.commands.base.asker import Declined
from stortok_bot.service.commands.base.registry import Invocation
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.game import clocks
from stortok_bot.service.presenter.zones import withdraw_question
from stortok_bot.views import timing as views
from stortok_bot.views.timing import Missing

_DAYS: Final = (
    *(When(seconds_ahead=seconds) for seconds in (15 * MINUTE, HOUR)),
    *(When(days_ahead=days) for days in (0, 1)),
    *(When(weekday=weekday) for weekday in range(7)),
)
_USUAL_HOURS: Final = (12, 15, 17, 18, 19, 20, 21, 22)
_USUAL_CITIES: Final = ("Europe/London", "Europe/Stockholm", "Europe/Moscow", "America/New_York")
_JUST_PASSED: Final = 4 * HOUR  # and so may well be a slip, and not meant for the next day or week
_NEARER_LAST_YEAR: Final = 183 * DAY


def start_for(asked: Invocation, reply: Replier, when: When) -> Start:
    now = asked.work.now
    _keep_zone(asked, when)
    if replace(when, zone=None, weekly=False) == When():
        _ask_for_the_day(asked, reply, when)
    zone = when.zone or own_zone(asked, for_weeks=when.weekly)
    if zone is None and (when.needs_zone or when.weekly):
        _ask_for_the_zone(asked, reply, when)
    if when.minute is None and when.seconds_ahead is None:
        _ask_for_the_hour(asked, reply, when, zone)
    moments = _checked(when, now, zone)
    if zone is not None and (len(moments) > 1 or _has_just_passed(when, now, zone)):
        missing = Missing.HALF if len(moments) > 1 else Missing.NEXT
        _ask(asked, reply, missing, when, [_exactly(when, each, zone) for each in moments])
    [at] = moments
    weekly = Weekly.at(at, zone, asked.user_id) if when.weekly and zone else None
    return Start(at, weekly, reminded=at - now <= REMINDER_AHEAD)


def own_zone(asked: Invocation, *, for_weeks: bool) -> str | None:
    """A mere offset would not keep its hour when the clocks change."""
    zone = asked.player.zone
    return zones.named(zone, asked.language, asked.work.now) if zone and for_weeks else zone


def _checked(when: When, now: float, zone: str | None) -> list[float]:
    moments = when.moments(now, zone)
    if _is_in_reach(moments, now):
        return [moment for moment in moments if moment - now <= FURTHEST_START]
    is_past = not moments or (when.month and not when.year and moments[0] - now > _NEARER_LAST_YEAR)
    raise Declined(views.TIME_PASSED if is_past else views.TOO_FAR_AHEAD)


def _is_in_reach(moments: Sequence[float], now: float) -> bool:
    return any(moment - now <= FURTHEST_START for moment in moments)


def _has_just_passed(when: When, now: float, zone: str) -> bool:
    earlier = now - _JUST_PASSED
    if when.days_ahead is not None:  # it counts from today, whatever day it was a while ago
        today = date_in(zone, now) + timedelta(days=when.days_ahead)
        when = replace(when, days_ahead=(today - date_in(zone, earlier)).days)
    is_single = not when.weekly and when.seconds_ahead is None
    return is_single and any(moment <= now for moment in when.moments(earlier, zone))


def _exactly(when: When, moment: float, zone: str) -> When:
    there = datetime.fromtimestamp(moment, zone_info(zone))
    day = When(weekday=there.weekday(), day=there.day, month=there.month, year=there.year)
    return replace(day, minute=there.hour * 60 + there.minute, zone=when.zone, weekly=when.weekly)


def _keep_zone(asked: Invocation, when: When) -> None:
    """So that it is asked for only once."""
    if asked.answers and asked.answers.subject is Subject.START_ZONE and when.zone:
        work, player = asked.work, asked.player
        player.zone = zones.named(when.zone, asked.language, work.now)
        withdraw_question(work, player, but=None)
        for table in work.tables_of(player.id):
            if table.waits_for(player.id):
                clocks.apply_quiet_hours(work, table)


def _ask_for_the_day(asked: Invocation, reply: Replier, when: When) -> NoReturn:
    days = [day for day in _DAYS if day.weekday is not None or not when.weekly]
    choices = [replace(day, zone=when.zone, weekly=when.weekly) for day in days]
    _ask(asked, reply, Missing.DAY, when, choices)


def _ask_for_the_hour(asked: Invocation, reply: Replier, when: When, zone: str | None) -> NoReturn:
    now, last_minute = asked.work.now, replace(when, minute=MINUTES_A_DAY - 1)
    hours = (replace(when, minute=hour * 60) for hour in _USUAL_HOURS)
    if not (choices := [each for each in hours if _is_in_reach(each.moments(now, zone), now)]):
        _checked(last_minute, now, zone)
    _ask(asked, reply, Missing.HOUR, when, choices or [last_minute])


def _ask_for_the_zone(asked: Invocation, reply: Replier, when: When) -> NoReturn:
    now, around = asked.work.now, asked.group.zone if asked.group else None
    guess = zones.best_guess(None, filter(None, [around]), asked.language, now)
    cities = {zones.offset_of(city, now): city for city in (guess, *_USUAL_CITIES)}
    _ask(asked, reply, Missing.ZONE, when, [replace(when, zone=city) for city in cities.values()])


def _ask(
    asked: Invocation, reply: Replier, missing: Missing, when: When, choices: Sequence[When]
) -> NoReturn:
    """The first answer has no button. It holds what was said so far, for typed words to add to."""
    command, table_id = asked.command, asked.table.id if asked.tables else None
    so_far, *answers = (
        Answer(
            Intent(command.verb, table_id, argument=f"{reply.ticket}.{number}"),
            arguments=command.dump({**asked.arguments, "start": each}),
        )
        for number, each in enumerate((when, *choices))
    )
    subject = Subject.START_ZONE if missing is Missing.ZONE else Subject.START
    before = asked.answers if asked.answers and asked.answers.subject is subject else None
    question = views.AskStart(
        missing,
        tuple((each, answer.intent) for each, answer in zip(choices, answers, strict=True)),
        now=asked.work.now,
        again=before is not None and before.answers[0].arguments == so_far.arguments,
    )
    reply.ask(question, subject, [so_far, *answers])
    raise Declined(None)
