"""A game is cancelled only when everyone who still plays wants it at the same time."""

import pytest

from stortok_bot.model.board import Ending
from stortok_bot.model.intents import Intent
from stortok_bot.views import leaving
from tests.service.harness import GROUP

PACE = 600


@pytest.fixture
async def vote(service):
    """Three players, of whom the one on turn has asked to cancel: the table, and the other two."""
    table_id = await service.deal(3, f"{PACE}s")
    asker, _ = await service.next_move(table_id)
    await service.say(asker, "/cancel", GROUP)
    return table_id, [user for user in (1, 2, 3) if user != asker]


async def ending_after(service, table_id, voters):
    for user in voters:
        await service.tap(user, Intent("agree", table_id), GROUP)
    return (await service.table(table_id)).ending


async def test_it_takes_every_vote_and_each_counts_once(service, vote):
    table_id, (second, third) = vote
    assert await ending_after(service, table_id, [second, second]) is None
    assert await ending_after(service, table_id, [third]) is Ending.CANCELLED


async def test_an_onlooker_has_no_vote(service, vote):
    table_id, (second, _) = vote
    assert await service.tap(9, Intent("agree", table_id), GROUP) is leaving.PLAYERS_VOTE
    assert await ending_after(service, table_id, [second]) is None


@pytest.mark.parametrize(("seconds", "ending"), [(PACE - 1, Ending.CANCELLED), (PACE, None)])
async def test_a_vote_stands_for_one_turns_time(service, vote, seconds, ending):
    await service.wait(seconds)
    assert await ending_after(service, *vote) is ending


async def test_a_vote_lapses_when_its_voter_moves(service, vote):
    await service.move(vote[0])
    assert await ending_after(service, *vote) is None


async def test_one_no_ends_the_vote(service, vote):
    table_id, (second, third) = vote
    await service.tap(third, Intent("playon", table_id), GROUP)
    assert await service.tap(second, Intent("agree", table_id), GROUP) is leaving.VOTE_OVER
