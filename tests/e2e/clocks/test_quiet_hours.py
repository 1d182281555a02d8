"""Quiet hours, and a week of real life."""

from collections import Counter
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from stortok_bot.model.board import Mover
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from tests.e2e.harness import NOON, deadline_on, last, turn_message
from tests.e2e.scenes import resign


@pytest.mark.both_databases
async def test_a_turn_at_night_comes_silently_and_pings_on_waking(bot):
    game = await bot.game(2, "2h")
    sleeper = game.waiter
    await bot.say(sleeper, "/settings +12")  # where it is now midnight
    await game.move("take")
    night = turn_message(sleeper)
    assert night.silent and deadline_on(night) == deadline_on(game.board) == NOON + 10 * HOUR
    await bot.wait(8 * HOUR)
    morning = turn_message(sleeper)
    assert morning is not night and not morning.silent and "Good morning" in morning.text


async def test_a_quick_game_has_no_quiet_hours(bot):
    game = await bot.game(2, "30m")
    await bot.say(game.mover, "/settings +12")
    assert game.table.deadline == NOON + 30 * MINUTE


async def test_a_zone_and_then_quiet_hours_both_hold_for_the_present_turn(bot):
    game = await bot.game(2, "12h")
    user = game.mover
    await bot.say(user, "/settings London")
    await bot.say(user, "/settings 22-10")
    assert deadline_on(game.board) == deadline_on(turn_message(user)) == NOON + DAY
    await bot.say(user, "/settings 20-11")
    assert "at most 12" in last(user.chat).text and "/settings 23-7" in last(user.chat).text


async def test_quiet_hours_that_are_moved_again_and_again_do_not_stall_a_game(bot):
    game = await bot.game(2, "2h")
    user = game.mover
    await bot.say(user, "/settings London")
    for hours in ("12-24", "23-11", "10-22"):
        deadline = game.table.deadline
        await bot.say(user, f"/settings {hours}")
        await bot.wait(11 * HOUR * (game.table.deadline > deadline))
    assert game.table.deadline == deadline and user.chat.find("its deadline stays")


async def test_a_week_across_three_zones_a_clock_change_an_absence_and_an_outage(bot):
    start = datetime(2027, 3, 25, 14, tzinfo=UTC).timestamp()  # Europe springs forward on the 28th
    bot.clock.set(start)
    group, users = await bot.friends(4)
    zones = ("Europe/Stockholm", "America/New_York", "Europe/Moscow", "Europe/Stockholm")
    zone_of = {user.id: ZoneInfo(zone) for user, zone in zip(users, zones, strict=True)}
    for user in users:
        await bot.say(user, f"/settings {zone_of[user.id].key}")
    vanisher, gone_from, gone_until = users[3], start + DAY, start + 4 * DAY
    outage_at, dice = start + 2 * DAY, Random(5)

    def asleep(user_id):
        return not 8 <= datetime.fromtimestamp(bot.clock.now, zone_of[user_id]).hour < 23

    def absent(user):
        return user is vanisher and gone_from <= bot.clock.now < gone_until

    pings, timed_out = Counter(), []

    def listen(event, message):
        reader = message.chat.id
        if event != "send" or reader not in zone_of:
            return
        if "time ran out" in message.text:
            timed_out.append(reader)
            assert not asleep(reader)
        if not message.silent:
            assert not asleep(reader), message.text
            pings[reader] += 1

    bot.sandbox.listeners.append(listen)
    game = await bot.deal(group, users, "4h")
    played, was_away = Counter(), False
    while game.table.is_open:
        user, made = game.mover, len(game.moves)
        # Most moves come late, so that reminders, nights and the outage all fall within turns.
        patience = dice.choice((1, 5, 7, 7)) * 30 * MINUTE
        while len(game.moves) == made and (patience > 0 or asleep(user.id) or absent(user)):
            patience -= 0 if asleep(user.id) else 30 * MINUTE
            await bot.wait(30 * MINUTE)
            if outage_at and bot.clock.now >= outage_at and not asleep(user.id):
                async with bot.stopped():
                    bot.clock.set(bot.clock.now + 6 * HOUR)
                outage_at = None
                assert len(game.moves) == made
        if len(game.moves) == made:
            assert pings[user.id] <= 3  # the call, a morning and the reminder
            assert deadline_on(turn_message(user)) == game.table.deadline
            await game.move()
            played[user.id, bot.clock.now >= gone_until] += 1
        else:
            assert absent(user) and any(s.mover is Mover.TIMEOUT for s in game.table.game.recent)
        pings[user.id] = 0
        if game.seat(vanisher).away and not absent(vanisher) and not asleep(vanisher.id):
            was_away = True
            await bot.tap(vanisher, game.board, "I'm back")

    assert bot.clock.now - start >= 7 * DAY and outage_at is None
    assert timed_out == [vanisher.id] * 2 and was_away and played[vanisher.id, True]
    assert "is the Stortok" in last(group).text


async def test_a_solo_match_that_deals_itself_at_night_wakes_nobody(bot):
    _, [ann] = await bot.friends(1)
    await bot.say(ann, "/settings +10:30")  # where it is half past ten
    await bot.say(ann, "/new easy 2 3 games")
    await resign(bot, ann)
    result = last(ann.chat)
    await bot.wait(HOUR)
    assert not result.silent and turn_message(ann).id > result.id and turn_message(ann).silent


@pytest.mark.parametrize("by_link", [False, True])
async def test_one_players_zone_says_nothing_of_anothers_night(bot, by_link):
    group, (ann, bo) = await bot.friends(2)
    game = await (bot.by_link([ann, bo], "1h") if by_link else bot.deal(group, [ann, bo], "1h"))
    await game.reach(ann)
    await bot.say(ann, "/settings +12")  # where it is midnight
    await game.reach(bo)
    assert game.table.deadline == NOON + HOUR and not turn_message(bo).silent


async def test_a_groups_zone_stops_the_clock_but_wakes_nobody(bot):
    game = await bot.game(2, "2h")
    await bot.say(game.mover, "/settings +12", game.group)
    await game.move("take")
    night = turn_message(game.mover)
    assert night.silent and deadline_on(night) == NOON + 10 * HOUR
    await bot.wait(9 * HOUR)
    assert turn_message(game.mover) is night
