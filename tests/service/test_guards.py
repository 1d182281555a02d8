"""What stands between a request and a move, in the order in which it is checked."""

from dataclasses import replace

from engine.cards import DECK
from stortok_bot.model.intents import Intent
from stortok_bot.service.requests.throttle import Throttle
from stortok_bot.views import moves, refusals
from tests.service.harness import GROUP

OUTSIDER = 9


async def moves_made(service, table_id):
    return len((await service.table(table_id)).game.moves)


async def spend_allowance(service, user):
    service.throttle = Throttle()
    for _ in range(100):
        if await service.tap(user, Intent("rules")) is refusals.SLOW_DOWN:
            return
    raise AssertionError("the throttle never refused")


async def test_a_repeated_update_is_dropped_before_it_costs_anything(service):
    service.throttle = Throttle()
    request = service.typed(1, "/rules")
    for _ in range(30):
        await service.serve(request)
    assert len(service.take_outbox()) == 1
    assert await service.tap(1, Intent("rules")) is None


async def test_another_bots_command_gets_no_answer_in_a_group_but_one_in_private(service):
    await service.say(1, "/weather", GROUP)
    assert service.take_outbox() == []
    await service.say(1, "/weather")
    assert service.take_outbox() == [(1, "notice")]


async def test_a_button_cannot_stand_for_typed_words(service):
    table_id = await service.deal()
    user, move = await service.next_move(table_id)
    for verb in ("play", "say", ""):
        forged = Intent(verb, argument=move.argument)
        assert await service.tap(user, forged) is refusals.UNKNOWN_BUTTON
    assert await moves_made(service, table_id) == 0


async def test_the_throttle_comes_before_the_command_but_lets_a_move_through(service):
    table_id = await service.deal()
    user, move = await service.next_move(table_id)
    await spend_allowance(service, user)
    assert await service.tap(user, Intent("pause", table_id)) is refusals.SLOW_DOWN
    assert await service.tap(user, move) is None
    table = await service.table(table_id)
    assert (table.paused_at, table.game.moves) == (None, [move.argument])


async def test_a_move_wrong_in_every_way_is_refused_for_the_first_reason(service):
    table_id = await service.deal()
    mover, legal = await service.next_move(table_id)
    hand = (await service.table(table_id)).view_on_turn().hand
    illegal = replace(legal, argument=next(card for card in DECK if card not in hand))
    stale = replace(illegal, turn=7)
    for user, intent, reason in (
        (OUTSIDER, replace(stale, table_id=1), refusals.GAME_GONE),
        (OUTSIDER, stale, refusals.NOT_SEATED),
        (3 - mover, replace(stale, argument="1Z"), refusals.UNKNOWN_BUTTON),
        (3 - mover, stale, moves.STALE_TURN),
        (3 - mover, illegal, moves.NOT_YOUR_TURN),
    ):
        assert await service.tap(user, intent) is reason
    assert isinstance(await service.tap(mover, illegal), moves.Illegal)
    assert await moves_made(service, table_id) == 0
    assert await service.tap(mover, legal) is None
    assert await moves_made(service, table_id) == 1


async def test_a_button_is_worth_nothing_in_another_group(service):
    table_id = await service.deal()
    user, move = await service.next_move(table_id)
    assert await service.tap(user, move, GROUP - 1) is refusals.NOT_SEATED


async def test_words_typed_before_the_turn_began_are_no_move(service):
    table_id = await service.deal()
    user, _ = await service.next_move(table_id)
    await service.serve(replace(service.typed(user, "/take"), sent_at=service.now - 2))
    assert await moves_made(service, table_id) == 0
    await service.say(user, "/take")
    assert await moves_made(service, table_id) == 1
