"""Friends who play a slow game by its buttons, on a clock that skips the waiting."""

import time
from enum import Enum
from random import Random
from typing import NamedTuple

from stortok_bot.model.board import Mover
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Bot, Clock, Game, last, move_buttons, turn_message
from tests.tools.benchmarks.crowd import BenchError

PLAYERS = 4
_OFFSET = 3 * HOUR  # of their wall clock from UTC
_MORNING, _NOON, _BEDTIME = 8 * HOUR, 12 * HOUR, 23 * HOUR
_GIVE_UP_AFTER = 120 * DAY


class Plans(Enum):
    """Where they tap the first Plan button."""

    NEVER = "no plans"
    ON_RECEIPTS = "plans from receipts"
    FROM_THE_DEAL = "plans from the dealt hand too"


class Outcome(NamedTuple):
    hours: float
    moves: int
    timeouts: int
    sounds: int
    sounds_at_night: int


class Occasional:
    """Looks three to five times a day, whether called or not."""

    def __init__(self, seed, first_midnight):
        self._seed, self._first_midnight = seed, first_midnight

    def next_look(self, now):
        today = int((now - self._first_midnight) // DAY)
        return min(look for day in (today, today + 1) for look in self._looks(day) if look > now)

    def _looks(self, day):
        dice, midnight = Random(f"{self._seed} {day}"), self._first_midnight + day * DAY
        return [midnight + dice.uniform(_MORNING, _BEDTIME) for _ in range(dice.randint(3, 5))]


class Prompt:
    """Looks within half an hour of being called, or of waking."""

    def __init__(self, seed, first_midnight):
        self._dice = Random(seed)

    def next_look(self, now):
        delay = self._dice.uniform(0, 30 * MINUTE)
        return _next(_MORNING, now) + delay if _is_night(now + delay) else now + delay


async def play_games(database_url, games, habit, plans):
    """The same seeds give the same deals, and the same days, with and without plans."""
    clock = Clock()
    async with Sandbox(clock, flood=None, log_calls=False) as sandbox:
        bot = Bot(sandbox, clock, database_url)
        await bot.start()
        try:
            return [await _play(bot, seed, habit, plans) for seed in range(games)]
        finally:
            await bot.close()


def _time_of_day(moment):
    return (moment + _OFFSET) % DAY


def _next(time_of_day, now):
    return now + (time_of_day - _time_of_day(now)) % DAY


def _is_night(moment):
    return not _MORNING <= _time_of_day(moment) < _BEDTIME


async def _deal_at_noon(bot, seed):
    await bot.wait(_next(_NOON, bot.clock.now) - bot.clock.now)
    bot.rng.seed(seed)
    group, users = await bot.friends(PLAYERS)
    await bot.say(users[0], "/new", group)
    lobby, wall_clock = group.find(button="Join"), time.gmtime(bot.clock.now + _OFFSET)
    await bot.tap(users[0], group.find("What time is it"), time.strftime("%H:%M", wall_clock))
    for user in users[1:]:
        await bot.tap(user, lobby, "Join")
    return Game(bot, group, users), lobby


async def _play(bot, seed, habit, plans):
    (game, lobby), clock, sounds = await _deal_at_noon(bot, seed), bot.clock, []
    start, looks = clock.now, {}
    habits = {user: habit(f"{seed} {n}", start - _NOON) for n, user in enumerate(game.users)}

    def listen(event, message):
        if event == "send" and not message.silent:
            sounds.append(message.sent_at)

    for chat in (game.group, *(user.chat for user in game.users)):
        chat.listeners.append(listen)
    await bot.tap(game.users[0], lobby, "Deal")
    while (table := game.table).is_open:
        if clock.now > start + _GIVE_UP_AFTER:
            raise BenchError(f"game {seed} did not end")
        # A look that would find nothing to tap is skipped.
        looks = {
            user: looks.get(user) or habits[user].next_look(clock.now)
            for user in game.users
            if turn_message(user) or user.chat.find(button="I'm back") or _first_offer(user, plans)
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
        sounds=len(sounds),
        sounds_at_night=sum(map(_is_night, sounds)),
    )


def _first_offer(user, plans):
    """The dealt hand, until they have planned or been called."""
    newest = last(user.chat)
    return newest if plans is Plans.FROM_THE_DEAL and "cards are dealt" in newest.text else None


async def _look(bot, user, plans):
    """They tap the first button, which is their weakest card or else Take, and wait for nothing."""
    if away := user.chat.find(button="I'm back"):
        await bot.tap(user, away, "I'm back")
    if dealt := _first_offer(user, plans):
        await _plan(bot, user, dealt)
    while message := turn_message(user):
        await bot.tap(user, message, next(iter(move_buttons(message).values())))
        if plans is not Plans.NEVER and not move_buttons(message):
            await _plan(bot, user, message)


async def _plan(bot, user, message):
    if offer := next((button for button in message.buttons if "Plan" in button.text), None):
        await bot.tap(user, message, offer)
