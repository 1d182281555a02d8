"""Each player is asked for their time zone, once and in private."""

from datetime import UTC, datetime

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import last
from tests.e2e.scenes import resign

QUESTION = "where you are"


def zone_of(bot, user):
    return bot.sql("SELECT zone FROM players WHERE id = :id", id=user.id)[0][0]


async def test_it_is_asked_once_in_the_first_slow_game(bot):
    group, users = await bot.friends()
    for pace, times in (("10m", 0), ("8h", 1), ("8h", 1)):
        await bot.deal(group, users, pace)
        await resign(bot, users[0])
        for user in users:
            assert sum(QUESTION in message.text for message in user.chat.bot_messages) == times
    assert users[0].chat.find(QUESTION).silent and not group.find(QUESTION)


async def test_one_tap_stores_a_city_whose_summer_time_is_followed(bot):
    bot.clock.set(datetime(2027, 3, 27, 18, 5, tzinfo=UTC).timestamp())
    group, (ann, bo) = await bot.friends()
    await bot.say(bo, "/settings Oslo")
    game = await bot.deal(group, [ann, bo], "5h")
    question = ann.chat.find("Is it 19:05 where you are")
    await bot.tap(ann, question, "Yes")
    assert "23:00–08:00" in question.text and not bo.chat.find(QUESTION)
    await game.reach(ann)
    assert game.table.deadline == bot.clock.now + (5 + 8) * HOUR


async def test_a_tapped_time_becomes_a_city_that_can_be_corrected(bot):
    ann = (await bot.game()).users[0]
    question = ann.chat.find(QUESTION)
    for label in ("No", "14:00"):
        await bot.tap(ann, question, label)
    assert zone_of(bot, ann) == "Europe/Kyiv" and "I guessed the city" in question.text
    await bot.tap(ann, question, "Johannesburg")
    assert zone_of(bot, ann) == "Africa/Johannesburg" and question.labels == ["Settings"]


async def test_a_city_can_be_typed(bot):
    ann, bo = (await bot.game()).users
    await bot.tap(ann, ann.chat.find(QUESTION), "No")
    await bot.say(ann, "Atlantis")
    assert "“Atlantis”" in last(ann.chat).text
    await bot.say(ann, "göteborg")
    assert zone_of(bot, ann) == "Europe/Stockholm"
    question = bo.chat.find(QUESTION)
    await bot.say(bo, "Tokyo", reply_to=question)
    assert zone_of(bot, bo) == "Asia/Tokyo" and question.deleted


async def test_someone_who_has_only_an_offset_is_asked_at_their_next_turn(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/settings Tokyo")
    game = await bot.deal(group, [ann, bo])
    await game.reach(bo)
    bot.sql("UPDATE players SET zone = '+03:00', sleep_offered = false WHERE id = :id", id=ann.id)
    await bot.restart()
    await game.reach(ann)
    await bot.tap(ann, ann.chat.find("Is it 15:00 where you are"), "Yes")
    assert zone_of(bot, ann) == "Europe/Moscow"


async def test_a_group_has_no_grid_and_an_old_one_sets_only_the_tappers_zone(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/settings", group)
    assert "Time zone" not in last(group).labels
    await bot.forge(ann, last(group), "settings:::zone=+3")
    assert (zone_of(bot, ann), zone_of(bot, bo)) == ("Europe/Moscow", None)
    assert bot.sql("SELECT zone FROM chat_groups") == [(None,)]


async def test_a_typed_yes_or_no_answers_it(bot):
    ann, bo = (await bot.game()).users
    await bot.say(ann, "yes", reply_to=ann.chat.find(QUESTION))
    assert zone_of(bot, ann) == "America/New_York"
    await bot.say(bo, "no", reply_to=(question := bo.chat.find(QUESTION)))
    assert zone_of(bot, bo) is None and "12:00" in question.labels
