"""A group's list for the deal of the day."""

import pytest

from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.sandbox import Sandbox
from tests.e2e.daily_scenes import (
    BADLY,
    PLAY,
    WELL,
    keep_ready,
    latest_try,
    lists_in,
    play_out,
    play_today,
)
from tests.e2e.harness import Bot, Clock, cards_in, last, turn_message
from tests.e2e.scenes import resign

MORNINGS = "Post it every morning"


@pytest.mark.both_databases
async def test_one_list_shows_those_who_asked_as_they_finish(bot):
    keep_ready(bot, 1)
    group, (ann, bo, cy, di) = await bot.friends(4)
    await bot.say(ann, "/daily", group)
    await bot.say(bo, "/daily", group)
    [posted] = lists_in(group)
    assert "Ann" not in posted.text and not turn_message(ann)

    await play_today(bot, ann, WELL)
    assert "1. Ann" in posted.text and "Stortok of the day" not in posted.text
    for user in (cy, di):
        await bot.say(user, "/daily")
        await resign(bot, user)
    await bot.tap(bo, posted, PLAY)
    await bot.tap(bo, posted, PLAY)
    await play_out(latest_try(bot, bo), BADLY)
    assert "2. Bo" in posted.text and "Stortok of the day: Bo" in posted.text
    assert "on the list" in (await bot.tap(cy, posted, PLAY)).text
    assert "Stortok of the day: Cy" in posted.text and "Di" not in posted.text
    assert lists_in(group) == [posted] and not cards_in(posted.text)

    await bot.say(ann, "/daily", group)
    [again] = lists_in(group)
    assert again is last(group) and again.text == posted.text
    await bot.say(cy, "/forget")
    await bot.tap(cy, last(cy.chat), "Yes")
    assert "Cy" not in again.text
    for table in ("daily_tries", "daily_entries"):
        assert not bot.sql(f"SELECT day FROM {table} WHERE user_id = :user", user=cy.id)
    await bot.wait(DAY)
    assert "day is over" in (await bot.tap(di, again, PLAY)).text


async def test_the_button_leads_a_stranger_to_their_cards_and_one_who_never_came_is_not_last(bot):
    keep_ready(bot, 1)
    group, (ann, bo) = await bot.friends(started=False)
    await bot.say(ann, "/daily", group)
    [posted] = lists_in(group)
    await bot.tap(bo, posted, PLAY)
    ann.open((await bot.tap(ann, posted, PLAY)).url)
    await bot.settle()
    await play_out(latest_try(bot, ann), WELL)
    await bot.wait(2 * DAY)
    assert "1. Ann" in posted.text and "Bo" not in posted.text


@pytest.mark.both_databases
async def test_the_morning_list_is_silent_and_stops_after_three_days_with_no_player(bot):
    keep_ready(bot, 1)
    group, (ann, _) = await bot.friends()
    bot.sql("UPDATE chat_groups SET zone = 'Asia/Tokyo'")
    await bot.say(ann, "/daily", group)
    await bot.tap(ann, last(group), MORNINGS)
    assert f"✓ {MORNINGS}" in last(group).labels
    await bot.wait(11 * HOUR - 1)
    assert len(lists_in(group)) == 1
    await bot.wait(1)
    assert "January 14" in last(group).text and last(group).silent
    await bot.tap(ann, last(group), PLAY)
    await resign(bot, ann)
    await bot.wait(9 * DAY)
    assert len(lists_in(group)) == 5 and "January 17" in last(group).text
    assert MORNINGS in last(group).labels

    await bot.tap(ann, last(group), MORNINGS)
    await bot.tap(ann, last(group), MORNINGS)
    await bot.wait(2 * DAY)
    assert len(lists_in(group)) == 5


async def test_a_private_bot_deals_only_to_its_guests(bot):
    keep_ready(bot, 1)
    group, (ann, bo) = await bot.friends()
    other = bot.sandbox.group("Strangers", bo)
    await bot.restart(stortok_allowed=str(group.id))
    await bot.say(bo, "/daily")
    await bot.say(bo, "/daily", other)
    await bot.forge(bo, last(other), "dailyplay:::2027-01-13")
    assert not lists_in(other) and not turn_message(bo)
    await bot.say(ann, "/daily", group)
    await bot.say(ann, "/daily")
    assert turn_message(ann)


async def test_nothing_that_can_be_seen_before_playing_depends_on_the_cards(tmp_path):
    async def all_that_is_seen(seed):
        async with Sandbox(Clock(), flood=None) as sandbox:
            bot = Bot(sandbox, sandbox.world.now, f"sqlite:///{tmp_path}/{seed}.db")
            await bot.start()
            keep_ready(bot, seed)
            group, (ann, bo) = await bot.friends()
            await bot.say(bo, "/daily", group)
            answers = [await bot.tap(bo, last(group), label) for label in (MORNINGS, PLAY)]
            game = latest_try(bot, bo)
            await game.move()
            await bot.say(ann, "/daily", group)
            for verb in ("stats", "table", "hand", "history", "export", "review", "memory"):
                for where in (group, None):
                    await bot.say(ann, f"/{verb}", where)
                    message = last(where or ann.chat)
                    answers.append(await bot.forge(ann, message, f"{verb}:{game.id:x}::"))
            await bot.wait(21 * HOUR)
            deck = game.table.game.deck
            await bot.close()
        messages = [*group.bot_messages, *ann.chat.bot_messages]
        seen = [(m.text, m.photo, m.document, [b.data for b in m.buttons]) for m in messages]
        return deck, seen + [answer.text for answer in answers]

    (one_deck, one), (other_deck, other) = await all_that_is_seen(1), await all_that_is_seen(2)
    assert one_deck != other_deck and one == other
