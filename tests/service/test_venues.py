"""Who is shown a table and who hears its news, at each kind of venue."""

import pytest

from stortok_bot.service.presenter.venues import audience_of
from stortok_bot.views.refusals import SET_ASIDE as NEWS
from tests.service.harness import GROUP

WHOEVER_WAITS = object()


async def in_a_group(service):
    return await service.deal()


async def by_link(service):
    await service.say(1, "/invite")
    [table] = await service.run(lambda work: work.tables_of(1))
    await service.say(2, f"/start {table.id:x}-{table.code}")
    await service.say(1, "/deal")
    return table.id


async def solo(service):
    await service.say(1, "/new easy")
    [table] = await service.run(lambda work: work.tables_of(1))
    return table.id


@pytest.mark.parametrize(
    ("deal", "board", "news", "all_but_the_first_player"),
    [
        (in_a_group, [GROUP], [GROUP], [GROUP]),
        (by_link, WHOEVER_WAITS, [1, 2], [2]),
        (solo, [], [1], []),
    ],
)
async def test_who_gets_what(service, deal, board, news, all_but_the_first_player):
    table_id = await deal(service)
    table = await service.table(table_id)
    assert table.game is not None
    if board is WHOEVER_WAITS:
        board = [user_id for user_id in table.user_ids if not table.waits_for(user_id)]

    async def chats_reached(post):
        service.take_outbox()
        await service.run(lambda work: post(audience_of(work, work.load(table_id))))
        return sorted(chat_id for chat_id, _ in service.take_outbox())

    assert await chats_reached(lambda to: to.show_table()) == board
    assert await chats_reached(lambda to: to.announce(NEWS)) == news
    first = table.seat_of(1)
    assert (
        await chats_reached(lambda to: to.tell_the_others(NEWS, first)) == all_but_the_first_player
    )


@pytest.mark.parametrize(("deal", "timed"), [(in_a_group, True), (by_link, True), (solo, False)])
async def test_only_a_solo_game_has_no_clock(service, deal, timed):
    table = await service.table(await deal(service))
    assert (table.deadline is not None) == timed
