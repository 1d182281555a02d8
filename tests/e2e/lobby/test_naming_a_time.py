"""From what someone says to the start of a game."""

import pytest

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import NOON, deadline_on, last
from tests.e2e.lobby.nights import FRIDAY, at, in_berlin, lobby_for, night, playing, wait_until


@pytest.mark.parametrize(
    ("words", "start", "pace"),
    [
        ("/new friday 20:00", FRIDAY, "1 min"),
        ("/new at 20:00 10m", at(13), "10 min"),
        ("/new 12h in 2 hours", NOON + 2 * HOUR, "12 h"),
        ("/new 01:00", at(14, 1), "1 min"),
        ("let's play Friday at 20:00", FRIDAY, "1 min"),
    ],
)
async def test_a_time_is_the_speakers_and_the_pace_is_live_unless_named(bot, words, start, pace):
    group, (ann, _) = await in_berlin(bot)
    await bot.say(ann, words, group, reply_to=last(group))
    lobby = lobby_for(group, start)
    assert f"a turn: {pace}" in lobby.text and len(lobby.buttons) <= 6


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("today 09:00", "has passed"),
        ("today 10:00", "just passed"),
        ("10 january 20:00", "has passed"),
        ("30 january 20:00", "14 days"),
        ("30 january", "14 days"),
        ("friday 20:00 5s", "10 seconds to 7 days"),
    ],
)
async def test_a_time_out_of_reach_opens_nothing(bot, words, answer):
    group, (ann, _) = await in_berlin(bot)
    await bot.say(ann, f"/new {words}", group)
    assert answer in last(group).text and not bot.sql("SELECT id FROM tables")


async def test_a_time_that_has_just_passed_is_not_taken_for_tomorrow_unasked(bot):
    group, (ann, _) = await in_berlin(bot)
    await bot.say(ann, "/new 12:30 pm", group)
    assert "just passed" in last(group).text and last(group).labels == ["Thu 12:30"]
    await bot.say(ann, "yes", group, reply_to=last(group))
    assert lobby_for(group, at(14, 12, 30))


async def test_the_bot_asks_for_the_zone_once_and_for_the_half_of_the_day(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new friday at 8 traditional", group)
    question = last(group)
    assert "for someone else" in (await bot.tap(bo, question, "13:00")).text
    await bot.tap(ann, question, "13:00")
    which = last(group)
    assert question.deleted and which.labels == ["Fri 08:00", "Fri 20:00"]
    evening = which.button("20:00")
    for _ in range(2):
        await bot.tap(ann, which, evening)
    assert "Follow suit" in lobby_for(group, FRIDAY).text
    await bot.say(ann, "/new saturday 19:00", group)
    assert lobby_for(group, at(16, 19)) and len(bot.sql("SELECT id FROM tables")) == 2


@pytest.mark.parametrize(
    "dialogue",
    [
        ["/new friday at 8", "Berlin", "pm"],
        ["/invite friday", "Xyzzy", "Berlin", "20"],
        ["/invite", "/later", "friday 20:00", "13:00"],
    ],
)
async def test_the_answers_can_be_typed(bot, dialogue):
    _, (ann, _) = await bot.friends()
    for words in dialogue:
        await bot.say(ann, words)
    assert "Share" in lobby_for(ann.chat, FRIDAY).labels[0]


async def test_later_sets_an_open_lobby_by_taps_and_makes_room_for_another(bot):
    group, (ann, bo) = await in_berlin(bot)
    await bot.say(ann, "/new", group)
    lobby = last(group)
    for label in ("Join", "Options…"):
        await bot.tap(bo, lobby, label)
    assert "Only whoever opened" in (await bot.tap(bo, lobby, "Later…")).text
    await bot.tap(ann, lobby, "Later…")
    for label in ("Fri", "20:00"):
        await bot.tap(ann, last(group), label)
    assert deadline_on(lobby) == deadline_on(last(bo.chat)) == FRIDAY and "1 min" in lobby.text
    now = await bot.deal(group, [bo, ann], "1d")
    assert now.table.phase == "playing"


async def test_the_opener_moves_it_and_the_others_are_told(bot):
    group, (ann, bo), lobby = await night(bot)
    await bot.say(ann, "/later saturday 19:00", group)
    told = bo.chat.find("new time")
    assert deadline_on(lobby) == deadline_on(told) == at(16, 19) and not told.silent
    assert not ann.chat.find("new time")
    await wait_until(bot, at(16, 19) - 1)
    assert not playing(bot)
    await bot.wait(1)
    assert playing(bot) and not told.buttons


async def test_the_same_time_is_set_once_and_four_times_are_the_most(bot):
    group, (ann, _), _ = await night(bot)
    await bot.say(ann, "/new friday 20:00", group)
    assert "already set" in last(group).text
    for day in ("saturday", "sunday", "monday", "tuesday"):
        await bot.say(ann, f"/new {day} 20:00", group)
    assert "the most" in last(group).text and len(bot.sql("SELECT id FROM tables")) == 4
