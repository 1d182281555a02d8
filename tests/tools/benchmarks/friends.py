"""Friends who play a slow game by its buttons, on a clock that skips the waiting."""

from datetime import datetime, time, timedelta
from enum import Enum
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from stortok_bot.model.board import Mover
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Bot, Clock, Game, move_buttons, turn_message
from tests.tools.benchmarks.crowd import BenchError

PLAYERS = 4
_HOME, _ABROAD = ZoneInfo("Europe/Berlin"), ZoneInfo("Europe/Moscow")
_FIRST_DAY = datetime(2027, 3, 27, 11, tzinfo=_HOME)  # the clocks at home go forward that night
_MORNING, _NOON, _BEDTIME = time(8), time(12), time(23)
_GIVE_UP_AFTER = 120 * DAY


class Plans(Enum):
    NEVER = "no plans"
    AUTO = "Auto"


class Outcome(NamedTuple):
    hours: float
    moves: int
    timeouts: int
    sounds: int
    sounds_at_night: int
    zones: int
    clocks_changed: bool


class Occasional:
    """Looks three to five times a day, whether called or not."""

    def __init__(self, seed, zone, start):
        self._seed, self._zone, self._first_day = seed, zone, _local(start, zone).date()

    def next_look(self, now):
        today = (_local(now, self._zone).date() - self._first_day).days
        return min(look for day in (today, today + 1) for look in self._looks(day) if look > now)

    def _looks(self, day):
        dice, date = Random(f"{self._seed} {day}"), self._first_day + timedelta(day)
        awake = [datetime.combine(date, t, self._zone).timestamp() for t in (_MORNING, _BEDTIME)]
        return [dice.uniform(*awake) for _ in range(dice.randint(3, 5))]


class Prompt:
    """Looks within half an hour of being called, or of waking."""

    def __init__(self, seed, zone, start):
        self._dice, self._zone = Random(seed), zone

    def next_look(self, now):
        delay = self._dice.uniform(0, 30 * MINUTE)
        sleeps = _is_night(now + delay, self._zone)
        return (_next(_MORNING, now, self._zone) if sleeps else now) + delay


async def play_games(database_url, games, habit, plans):
    """The same seeds give the same deals, and the same days, with and without plans."""
    clock = Clock(_FIRST_DAY.timestamp())
    async with Sandbox(clock, flood=None, log_calls=False) as sandbox:
        bot = Bot(sandbox, clock, database_url)
        await bot.start()
        try:
            return [await _play(bot, seed, habit, plans) for seed in range(games)]
        finally:
            await bot.close()


def _local(moment, zone):
    return datetime.fromtimestamp(moment, zone)


def _next(time_of_day, now, zone):
    days = (_local(now, zone).date() + timedelta(ahead) for ahead in (0, 1))
    moments = (datetime.combine(day, time_of_day, zone).timestamp() for day in days)
    return next(moment for moment in moments if moment >= now)


def _is_night(moment, zone):
    return not _MORNING <= _local(moment, zone).time() < _BEDTIME


async def _gather_at_noon(bot, seed):
    """In every second game, two of them are abroad."""
    await bot.wait(_next(_NOON, bot.clock.now, _HOME) - bot.clock.now)
    bot.rng.seed(seed)
    group, users = await bot.friends(PLAYERS)
    await bot.say(users[0], "/new", group)
    lobby = group.find(button="Join")
    for user in users[1:]:
        await bot.tap(user, lobby, "Join")
    zones = {user: _ABROAD if n % 2 and not seed % 2 else _HOME for n, user in enumerate(users)}
    return Game(bot, group, users), lobby, zones


async def _tell_the_time(bot, user, zone):
    question, wall_clock = user.chat.find("where you are"), f"{_local(bot.clock.now, zone):%H:%M}"
    city = zone.key.rpartition("/")[2]
    if city in question.text:
        await bot.tap(user, question, "Yes")
        return
    await bot.tap(user, question, "No")
    await bot.tap(user, question, wall_clock)
    if any(button.text == city for button in question.buttons):
        await bot.tap(user, question, city)


async def _play(bot, seed, habit, plans):
    (game, lobby, zones), clock, at_night = await _gather_at_noon(bot, seed), bot.clock, []
    start, looks = clock.now, {}
    habits = {user: habit(f"{seed} {n}", zones[user], start) for n, user in enumerate(game.users)}

    def listen(chat, hearers):
        def heard(event, message):
            if event == "send" and not message.silent:
                at_night.append(any(_is_night(message.sent_at, zones[user]) for user in hearers))

        chat.listeners.append(heard)

    listen(game.group, game.users)
    for user in game.users:
        listen(user.chat, [user])
    await bot.tap(game.users[0], lobby, "Deal")
    for user in game.users:
        await _tell_the_time(bot, user, zones[user])
    while (table := game.table).is_open:
        if clock.now > start + _GIVE_UP_AFTER:
            raise BenchError(f"game {seed} did not end")
        # A look that would find nothing to tap is skipped.
        looks = {
            user: looks.get(user) or habits[user].next_look(clock.now)
            for user in game.users
            if turn_message(user) or user.chat.find(button="I'm back") or _offer(user, plans)
        }
        moment = min([table.due_at, *looks.values()])
        await bot.app.expect_jump(moment)
        clock.set(moment)
        await bot.settle()
        for user in [user for user, look in looks.items() if look <= clock.now]:
            del looks[user]
            await _look(bot, user, plans)
    steps = table.steps()
    return Outcome(
        hours=(table.ended_at - start) / HOUR,
        moves=len(steps),
        timeouts=sum(step.mover is Mover.TIMEOUT for step in steps),
        sounds=len(at_night),
        sounds_at_night=sum(at_night),
        zones=len(set(zones.values())),
        clocks_changed=_local(start, _HOME).dst() != _local(table.ended_at, _HOME).dst(),
    )


def _offer(user, plans):
    """The message and the button that would turn Auto on."""
    messages = user.chat.bot_messages if plans is Plans.AUTO else ()
    offers = ((m, button) for m in messages for button in m.buttons if button.text == "Plan: Auto")
    return next(offers, None)


async def _look(bot, user, plans):
    """They tap the first button, which is their weakest card or else Take, and wait for nothing."""
    if away := user.chat.find(button="I'm back"):
        await bot.tap(user, away, "I'm back")
    while True:
        if offer := _offer(user, plans):
            await bot.tap(user, *offer)
        if not (message := turn_message(user)):
            return
        await bot.tap(user, message, next(iter(move_buttons(message).values())))
