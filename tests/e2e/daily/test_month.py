"""Five people in three zones play through the end of a month."""

import re
from datetime import UTC, date, datetime

import pytest

from engine.record import replay
from stortok_bot.model.seasons import Part, Season
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.tables import finished_records
from tests.e2e.daily_scenes import BADLY, WELL, keep_ready, lists_in, play_today
from tests.e2e.harness import last

ZONES = {
    "Ann": "Europe/Stockholm",
    "Bo": "Europe/Stockholm",
    "Cy": "Asia/Tokyo",
    "Di": "America/Los_Angeles",
    "Ed": "America/Los_Angeles",
}


def records(bot):
    with one_transaction(bot.database_url, writing=False) as connection:
        return list(finished_records(connection))


def line_for(record):
    state, events = replay(record)
    place = (*state.out, state.loser).index(0) + 1
    return place, sum(event.seat == 0 for event in events), record.players[0]


def listed(message):
    found = re.findall(r"\d\. (\w+) · . place (\d) of 4, (\d+) moves", message.text)
    return [(int(place), int(moves), name) for name, place, moves in found]


@pytest.mark.both_databases
async def test_lists_runs_and_ratings_agree_with_the_records(bot):
    keep_ready(bot, 1, 2)
    group, users = await bot.friends(5)
    ann, bo, cy, di, ed = users
    for user, zone in zip(users, ZONES.values(), strict=True):
        await bot.say(user, f"/settings {zone}")
    bot.sql("UPDATE chat_groups SET zone = 'Europe/Stockholm'")

    async def at(month, day, hour):
        await bot.wait(datetime(2027, month, day, hour, tzinfo=UTC).timestamp() - bot.clock.now)

    async def daily(user, style):
        await bot.say(user, "/daily", group)
        await play_today(bot, user, style)
        return last(user.chat).text

    async def game(players, loser):
        await bot.wait(1)
        await bot.deal(group, players)
        await bot.say(loser, "/resign", group)
        await bot.tap(loser, last(group), "Yes")
        return last(group).text

    await at(1, 31, 12)  # it is the 31st in all three zones
    await daily(ann, WELL)
    await daily(cy, BADLY)
    await game(users, bo)
    await game([ann, bo, cy], bo)
    await game([ann, cy], cy)
    await at(1, 31, 16)  # Tokyo is in February
    assert "2 days in a row" in await daily(cy, WELL)
    await bot.restart()
    await at(2, 1, 0)  # and so is Stockholm, but not Los Angeles
    assert "January 31" in await daily(di, WELL)
    assert "1 day in a row" in await daily(bo, BADLY)
    first, second = await game([bo, di, ed], di), await game([bo, ed], ed)
    assert "January 2027 is over" in first and "Champion" not in second
    assert "Champion of the month: Ann\n🃏 Stortok of the month: Bo" in first
    await at(2, 1, 9)
    assert "February 1" in await daily(ed, BADLY)

    tries = [record for record in records(bot) if "Astrid" in record.players]
    decks = dict(bot.sql("SELECT deck, CAST(day AS TEXT) FROM daily_deals WHERE day IS NOT NULL"))
    for day, posted in zip(("2027-01-31", "2027-02-01"), lists_in(group), strict=True):
        expected = sorted(line_for(each) for each in tries if decks[" ".join(each.deck)] == day)
        assert listed(posted) == expected and len(expected) == 3
    january, february = lists_in(group)
    assert "of the day: Cy" in january.text and "of the day: Bo, Ed" in february.text

    season = Season(date(2027, 1, 1))
    for number, record in enumerate(each for each in records(bot) if each not in tries):
        season.advance_to(date(2027, 1 if number < 3 else 2, 1))
        loser = record.players[replay(record)[0].loser]
        parts = [Part(name, name == loser, False) for name in record.players]
        season.count_game(1, len(parts), parts)
    await bot.say(ann, "/stats", group)
    ranking = last(group).text
    rated = re.findall(r"\d\. (\w+) · (\d+)", ranking)
    assert {name: int(rating) for name, rating in rated} == {
        name: standing.rating for name, standing in season.standings.items()
    }
    assert [name for name, _ in rated][3:] == ["Cy", "Ann"]  # who have had no game this month
    assert "February 2027: 2 games" in ranking and "Rising: Bo" in ranking
    assert re.search(r"Cy · \d+ · 📅 1/1", ranking) and "lost 0 of 2 · 📅 0/1" in ranking
    await bot.say(ann, "/stats all", group)
    assert "after 5 games" in last(group).text and "Bo\nLost 2 of 4" in last(group).text
