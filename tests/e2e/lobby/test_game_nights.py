"""A game for a set time, from its lobby to its deal, and from week to week."""

from zoneinfo import ZoneInfo

import pytest

from stortok_bot.model.clock import DAY, HOUR, MINUTE
from tests.e2e.harness import Game, deadline_on, last, link_in, turn_message
from tests.e2e.lobby.nights import (
    FRIDAY,
    at,
    in_berlin,
    lobby_for,
    night,
    playing,
    saying,
    wait_until,
)
from tests.e2e.scenes import CROWD, follow, resign

WEEK = 7 * DAY
REMINDER = "starts soon"


@pytest.mark.both_databases
async def test_seven_people_in_two_zones_meet_on_two_fridays(bot):
    first, second = at(26, month=3), at(2, month=4)
    assert second - first == WEEK - HOUR  # Europe's clocks change between them
    await wait_until(bot, first - 2 * DAY)
    group, users = await in_berlin(bot, 7, names=CROWD)
    for number, user in enumerate(users):
        await bot.say(user, "/settings Berlin" if number < 4 else "/settings New York")
    await bot.say(users[0], "/new every friday 20:00", group)

    for week, start in enumerate((first, second), 1):
        lobby = lobby_for(group, start)
        for user in users[1:]:
            await bot.tap(user, lobby, "I'm in")
        assert "Every Friday at 20:00 (Berlin)" in lobby.text and "Tables: 2" in lobby.text
        await wait_until(bot, start - 1)
        assert [len(saying(user.chat, REMINDER)) for user in users] == [week] * 7
        async with bot.stopped():
            bot.clock.set(start + 5)
        await bot.restart()
        tables = playing(bot)
        assert sorted(len(table.seats) for table in tables) == [3, 4]
        assert sorted(id for t in tables for id in t.user_ids) == [user.id for user in users]
        for table in tables:
            game = Game(bot, group, [user for user in users if user.id in table.user_ids])
            for _ in game.users:
                await game.move()
            await resign(bot, game.mover)
        assert len(bot.sql("SELECT id FROM tables WHERE phase = 'finished'")) == 2 * week

    assert lobby_for(group, at(9, 14, month=4, zone=ZoneInfo("America/New_York"))).silent


async def test_only_those_who_sat_down_early_are_reminded_and_can_step_out(bot):
    group, (ann, bo, cy), lobby = await night(bot, 3, seated=2)
    di, ed = strangers = [bot.sandbox.user(name) for name in ("Di", "Ed")]
    for stranger in strangers:
        stranger.join(group)
        await bot.tap(stranger, lobby, "I'm in")
    await wait_until(bot, FRIDAY - HOUR)
    await bot.tap(cy, lobby, "I'm in")
    await wait_until(bot, FRIDAY - 10 * MINUTE - 1)
    assert not saying(bo.chat, REMINDER) and not saying(ann.chat, "Shall I deal?")
    await bot.wait(1)
    [reminder], [mention] = saying(bo.chat, REMINDER), saying(group, REMINDER)
    assert deadline_on(reminder) == FRIDAY and not reminder.silent
    assert mention.mentions == [di.id, ed.id] and not saying(cy.chat, REMINDER)
    await bot.tap(bo, reminder, "I can't")
    await bot.tap(di, mention, "I can't")
    await wait_until(bot, FRIDAY)
    [table] = playing(bot)
    assert set(table.user_ids) == {ann.id, cy.id, ed.id} and not mention.buttons
    assert "To beat" in group.find(button="Nudge", after=mention.id).text


async def test_with_fewer_than_two_it_says_so_and_closes(bot):
    group, (ann, _), lobby = await night(bot, seated=1)
    await wait_until(bot, FRIDAY)
    assert group.find("Fewer than two").mentions == [ann.id] and "closed" in lobby.text
    assert not playing(bot)


async def test_it_holds_up_nothing_and_deals_in_those_who_play_already(bot):
    group, (ann, bo), lobby = await night(bot)
    slow = await bot.deal(group, [ann, bo], "7d")
    await bot.say(slow.mover, "/take", group)
    assert slow.moves == ["take"] and "I'm in" in lobby.labels
    await wait_until(bot, FRIDAY)
    [live] = [table for table in playing(bot) if table.id != slow.id]
    mover = ann if live.waits_for(ann.id) else bo
    assert "Table 2" in turn_message(mover, live.id).text
    await bot.say(slow.mover, "/resign", group)
    assert last(group).labels == ["Table 1", "Table 2"]
    await bot.say(mover, "/take", group, reply_to=group.find("Table 2", button="Nudge"))
    assert bot.stored(live.id).game.moves == slow.moves == ["take"]


async def test_it_is_dealt_even_if_four_games_are_on(bot):
    group, users, _ = await night(bot, 8, names=CROWD)
    for first in range(0, 8, 2):
        await bot.deal(group, users[first : first + 2], "7d")
    await wait_until(bot, FRIDAY)
    assert sorted(table.badge for table in playing(bot)) == list("123456")


async def test_only_the_opener_deals_early_and_is_asked_first(bot):
    group, (ann, bo), _ = await night(bot)
    await bot.say(bo, "/deal", group)
    assert "I deal it then" in last(group).text
    await bot.say(ann, "/deal", group)
    assert not playing(bot)
    await bot.tap(ann, last(group), "Yes")
    assert playing(bot)


@pytest.mark.both_databases
async def test_after_an_outage_it_asks_before_dealing(bot):
    group, (ann, bo), lobby = await night(bot, words="every friday 20:00")
    async with bot.stopped():
        bot.clock.set(FRIDAY + HOUR)
    await bot.wait(HOUR)
    [question] = saying(group, "Shall I deal now?")
    assert question.mentions == [ann.id, bo.id] and "Deal" in lobby.labels
    assert not playing(bot) and not saying(bo.chat, REMINDER)
    await bot.tap(bo, question, "Deal")
    assert playing(bot) and len(saying(group, "Every Friday")) == 1


async def test_a_weekly_game_stops_after_two_that_nobody_came_to(bot):
    group, _, _ = await night(bot, words="every friday 20:00", seated=1)
    await wait_until(bot, FRIDAY)
    assert "• Ann" in lobby_for(group, FRIDAY + WEEK).text
    await wait_until(bot, FRIDAY + WEEK)
    assert "stopped the weekly game" in last(group).text and not group.find(button="I'm in")


async def test_moving_one_week_leaves_the_others_as_they_are(bot):
    group, (ann, _), _ = await night(bot, words="every friday 20:00")
    await bot.say(ann, "/later thursday 19:00", group)
    await wait_until(bot, at(14, 19))
    assert playing(bot) and lobby_for(group, FRIDAY + WEEK)


@pytest.mark.parametrize("how", ["untick", "close", "leave the group", "forget"])
async def test_a_weekly_game_stops_when_it_is_told_to_or_its_host_is_gone(bot, how):
    group, (_, bo, cy) = await bot.friends(3)
    await bot.say(bo, "/settings Berlin")
    await bot.say(bo, "/new friday 20:00", group)
    lobby = last(group)
    for user, label in ((cy, "I'm in"), (bo, "Options…"), (bo, "Every week"), (bo, "I can't")):
        await bot.tap(user, lobby, label)
    assert "Every Friday" in lobby.text
    assert "Only whoever" in (await bot.tap(cy, lobby, "Every week")).text
    if how == "untick":
        await bot.tap(bo, lobby, "Every week")
    elif how == "close":
        await bot.tap(bo, lobby, "Close lobby")
        await bot.tap(bo, group.find("stops the weekly game"), "Yes")
        assert deadline_on(cy.chat.find("called off")) == FRIDAY
    elif how == "forget":
        await bot.say(bo, "/forget")
        await bot.say(bo, "yes")
        assert all(str(bo.id) not in row.document for row in bot.sql("SELECT document FROM tables"))
    else:
        bo.leave(group)
    await wait_until(bot, FRIDAY)
    assert not group.find(button="I'm in")


async def test_a_latecomer_is_not_put_into_next_weeks_game_unasked(bot):
    group, (*_, cy), _ = await night(bot, 3, "every friday 20:00", seated=2)
    await wait_until(bot, FRIDAY)
    await bot.say(cy, "/join", group)
    assert last(group).labels == ["Now", "Later"]
    await bot.tap(cy, last(group), "Later")
    assert "• Cy" in lobby_for(group, FRIDAY + WEEK).text


@pytest.mark.both_databases
async def test_by_link_each_week_invites_those_who_have_come_lately(bot):
    _, (ann, bo, cy) = await in_berlin(bot, 3)
    await bot.say(ann, "/invite every friday 20:00")
    for guest in (bo, cy):
        await follow(bot, guest, link_in(lobby_for(ann.chat, FRIDAY)))
        assert lobby_for(guest.chat, FRIDAY)
    invited = []
    for week in range(3):
        await wait_until(bot, FRIDAY + week * WEEK)
        assert len(playing(bot)) == 1
        await resign(bot, ann)
        invitation = bo.chat.find(button="I'm in")
        assert invitation.silent and deadline_on(invitation) == FRIDAY + (week + 1) * WEEK
        await bot.tap(bo, invitation, "I'm in")
        invited.append(cy.chat.find(button="I'm in") is not None)
    assert invited == [True, True, False]
