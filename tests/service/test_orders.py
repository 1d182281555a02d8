"""When the bot moves for a player, by a standing order or by a plan."""

from dataclasses import replace
from functools import partial

import pytest

from stortok_bot.model.people import Order
from stortok_bot.service.game import deadlines, turns
from tests.service.harness import GROUP

LONGEST_DELAY = 6


@pytest.fixture
async def table_id(service):
    return await service.deal()


async def order(service, user, chosen):
    await service.run(
        lambda work: turns.set_standing_order(work, work.tx.players.get(user), chosen)
    )


async def face_an_unbeatable_card(service, table_id):
    """Returns the user on turn."""

    def arrange(work):
        game = work.load(table_id).game
        game.state = replace(game.state, pile=(f"A{game.state.trump}",))

    await service.run(arrange)
    return (await service.table(table_id)).on_turn.user_id


async def moves_after(service, table_id, seconds):
    await service.wait(seconds)
    await service.run(partial(deadlines.visit, table_id=table_id, is_told=lambda *_: True))
    return (await service.table(table_id)).game.moves


async def test_an_order_given_on_turn_moves_after_a_delay_and_only_once(service, table_id):
    await order(service, await face_an_unbeatable_card(service, table_id), Order.TAKE)
    assert await moves_after(service, table_id, 1) == []
    assert await moves_after(service, table_id, LONGEST_DELAY) == ["take"]
    assert await moves_after(service, table_id, LONGEST_DELAY) == ["take"]


async def test_an_order_withdrawn_during_its_delay_makes_no_move(service, table_id):
    user = await face_an_unbeatable_card(service, table_id)
    await order(service, user, Order.TAKE)
    await order(service, user, Order.NONE)
    assert await moves_after(service, table_id, LONGEST_DELAY) == []


async def test_an_order_waits_for_a_pause_to_end(service, table_id):
    user = await face_an_unbeatable_card(service, table_id)
    await order(service, user, Order.TAKE)
    await service.say(user, "/pause", GROUP)
    assert await moves_after(service, table_id, LONGEST_DELAY) == []
    await service.say(user, "/resume", GROUP)
    assert await moves_after(service, table_id, LONGEST_DELAY) == ["take"]


async def test_a_plan_leaves_the_present_turn_to_its_owner(service, table_id):
    await service.say(await face_an_unbeatable_card(service, table_id), "/plan lowest 2")
    assert (await service.table(table_id)).on_turn.plan.turns == 2
    assert await moves_after(service, table_id, LONGEST_DELAY) == []
