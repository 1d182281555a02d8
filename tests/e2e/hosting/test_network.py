"""Nobody loses a turn while the bot cannot hear or speak, and the health check says why."""

import asyncio
import json
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from stortok_bot.errors import UserError
from stortok_bot.sandbox import Fault
from tests.e2e.harness import deadline_on, turn_message
from tests.tools.postgres import free_port
from tests.tools.process import eventually


async def run_until(bot, condition):
    """Let time pass, a second at a time, without waiting for updates that cannot arrive."""

    async def step():
        bot.clock.set(bot.clock.now + 1)
        await bot.app.settle()
        return await condition()

    return await eventually(step, "a change of health")


async def trouble_of(bot):
    return "; ".join(await run_until(bot, bot.app.find_trouble))


async def recovery_of(bot):
    async def is_well():
        return bot.app.hears() and not await bot.app.find_trouble()

    bot.sandbox.updates.wake_poller()
    await run_until(bot, is_well)
    await bot.settle()


async def an_hour_passes(bot):
    bot.clock.set(bot.clock.now + 3600)
    await bot.app.settle()


async def use_webhook(bot):
    port = free_port()
    await bot.restart(webhook_url=f"http://127.0.0.1:{port}/", webhook_secret="secret", port=port)
    return bot.sandbox.webhook.url


@pytest.mark.parametrize("by_webhook", [False, True])
async def test_a_revoked_token_stops_the_clocks(bot, by_webhook):
    if by_webhook:
        await use_webhook(bot)
    game = await bot.game(2, "10m")
    bot.sandbox.revoke_token()
    assert "TELEGRAM_BOT_TOKEN" in await trouble_of(bot)
    await an_hour_passes(bot)
    await bot.restart()
    assert not game.moves and game.table.deadline > bot.clock.now + 500


@pytest.mark.parametrize(
    "fault", [Fault.flood(1800), Fault.reply(200, '{"ok": true, "result": null}')]
)
async def test_polls_that_keep_failing_stop_the_clocks(bot, fault):
    game = await bot.game(2, "10m")
    bot.sandbox.faults.add(fault, "getUpdates", times=None)
    bot.sandbox.updates.wake_poller()
    assert "no updates arrive" in await trouble_of(bot)
    bot.sandbox.faults.clear()
    await an_hour_passes(bot)
    await recovery_of(bot)
    assert not game.moves and game.table.deadline > bot.clock.now + 500


async def test_an_api_server_that_is_cut_off_from_telegram_stops_the_clocks(bot):
    game = await bot.game(2, "10m")
    with bot.sandbox.cut_off():
        assert await trouble_of(bot) == "Telegram cannot be reached"
        await an_hour_passes(bot)
        game.mover.say("/take")
    await recovery_of(bot)
    assert game.moves == ["take"] and not game.seat(game.waiter).timeouts


@pytest.mark.parametrize("meddling", ["removed", "replaced", "given another secret"])
async def test_a_webhook_that_was_meddled_with_is_set_again(bot, meddling):
    url, webhook = await use_webhook(bot), bot.sandbox.webhook
    game = await bot.game(2, "10m")
    bot.sandbox.faults.add(Fault.server_error(), "setWebhook", times=None)
    if meddling == "removed":
        webhook.delete()
    else:
        webhook.set(f"{url}other" if meddling == "replaced" else url, "other", 40)
    game.mover.say("/take")
    assert "webhook was removed or replaced" in await trouble_of(bot)
    await an_hour_passes(bot)
    bot.sandbox.faults.clear()
    await recovery_of(bot)
    assert webhook.url == url and game.moves == ["take"] and not game.seat(game.waiter).timeouts


@asynccontextmanager
async def behind_a_proxy(bot, refuses):
    """The host's proxy answers 403 to each update whose JSON it `refuses`."""
    url = await use_webhook(bot)

    async def forward(request):
        if refuses(body := await request.text()):
            return web.Response(status=403)
        async with aiohttp.request("POST", url, data=body, headers=request.headers) as reply:
            return web.Response(status=reply.status)

    async with RawTestServer(forward, host="127.0.0.1") as proxy:
        bot.sandbox.webhook.route(str(proxy.make_url("/")))
        yield


async def until_hearing_is(bot, wanted):
    async def is_so():
        return bot.app.hears() == wanted

    await run_until(bot, is_so)


async def test_one_update_that_the_proxy_refuses_stops_no_game(bot, caplog):
    outage = []
    async with behind_a_proxy(bot, lambda body: outage or "suspect" in body):
        game = await bot.game(2, "10m")
        bot.sandbox.user("Stranger").say("suspect")
        await until_hearing_is(bot, False)
        assert "cannot deliver to the webhook: Wrong response" in caplog.text

        game.waiter.say("/help")
        await until_hearing_is(bot, True)

        async def has_timed_out():
            await bot.app.expect_jump(bot.clock.now + 21)
            bot.clock.set(bot.clock.now + 20)
            return game.moves

        await run_until(bot, has_timed_out)
        assert "replaced" not in caplog.text and not await bot.app.find_trouble()

        outage.append("of everything")
        game.mover.say("/take")
        await until_hearing_is(bot, False)


async def test_a_passing_refusal_of_the_webhook_does_not_end_the_bot(bot):
    refusal = Fault.error(400, "Bad Request: bad webhook: Failed to resolve host")
    bot.sandbox.faults.add(refusal, "setWebhook", times=3)
    start = asyncio.create_task(use_webhook(bot))
    await bot.clock.has_sleeper()
    assert "failed to resolve host" in " ".join(await bot.app.find_trouble())
    await recovery_of(bot)
    assert await start and (await bot.game()).mover


async def test_a_webhook_address_that_can_never_work_ends_the_bot(bot):
    refusal = Fault.error(400, "Bad Request: bad webhook: An HTTPS URL must be provided")
    bot.sandbox.faults.add(refusal, "setWebhook")
    with pytest.raises(UserError, match="WEBHOOK_URL"):
        await use_webhook(bot)


async def test_a_poller_removes_a_webhook_that_someone_has_set(bot):
    game = await bot.game(2, "10m")
    bot.sandbox.webhook.set(bot.sandbox.url, "", 40)
    assert "webhook" in await trouble_of(bot)
    await recovery_of(bot)
    await game.move()
    assert len(game.moves) == 1


@pytest.mark.logs_errors
async def test_updates_that_cannot_be_read_give_no_traceback(bot, caplog):
    game = await bot.game()
    chat = {"id": 1, "type": "private"}
    message = {"message_id": 1, "date": 10**30, "chat": chat, "text": "/help"}
    batch = [None, {}, {"update_id": 1, "message": message}, {"update_id": 2, "callback_query": 3}]
    reply = Fault.reply(200, json.dumps({"ok": True, "result": batch}))
    bot.sandbox.faults.add(reply, "getUpdates")
    await game.move()
    await game.move()
    assert "cannot be read" in caplog.text and "Traceback" not in caplog.text


async def test_a_server_that_holds_no_poll_is_asked_twice_a_second(bot):
    sandbox, began = bot.sandbox, time.monotonic()
    sandbox.updates.holds_polls, before = False, sandbox.counts["getUpdates", 200]
    sandbox.updates.wake_poller()
    await sandbox.until(lambda: sandbox.counts["getUpdates", 200] >= before + 3)
    assert time.monotonic() - began >= 0.45


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (400, "<html>Bad Request</html>"),
        (403, "<html>Forbidden</html>"),
        (200, '{"ok": false, "error_code": 400, "description": "Bad Request"}'),
        (200, '{"ok": true, "result": null}'),
    ],
)
async def test_only_telegrams_own_refusal_ends_a_delivery(bot, status, body):
    game = await bot.game(2, "30s")
    follower = game.waiter
    bot.sandbox.faults.add(Fault.reply(status, body), "send", chat_id=follower.id, times=None)
    await game.move("take")
    await bot.wait(40)
    assert await trouble_of(bot) == "messages cannot be sent"
    bot.sandbox.faults.clear()
    await recovery_of(bot)
    assert game.moves == ["take"] and deadline_on(turn_message(follower)) >= bot.clock.now + 28


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "complaint", ["CHAT_RESTRICTED", "have no rights to send a message", "SOMETHING_NEW"]
)
async def test_a_group_that_refuses_its_board_stops_the_clock(bot, complaint):
    game = await bot.game(2, "1m", started=False)
    refusal = Fault.error(400, f"Bad Request: {complaint}")
    bot.sandbox.faults.add(refusal, chat_id=game.group.id, times=None)
    await bot.say(game.mover, "/take", game.group)
    await bot.wait(200)
    assert game.moves == ["take"] and not any(seat.away for seat in game.table.seats)
    bot.sandbox.faults.clear()
    await bot.wait(game.table.probe_at - bot.clock.now)
    assert game.table.deadline == bot.clock.now + 60


async def test_a_pin_that_keeps_failing_holds_up_nothing_and_is_given_up(bot):
    bot.sandbox.faults.add(Fault.server_error(), "pinChatMessage", times=None)
    game = await bot.game()
    edits = game.board.edits
    await game.move()
    assert game.board.edits == edits + 1
    for _ in range(6):
        await bot.wait(15)
        assert not await bot.app.find_trouble()
    assert not bot.sql("SELECT id FROM outbox")


async def test_a_board_whose_edits_keep_failing_is_posted_anew_but_not_for_an_outage(bot):
    game = await bot.game()
    board = game.board
    bot.sandbox.faults.add(Fault.server_error(), "edit", chat_id=game.group.id, times=None)
    await game.move()
    with bot.sandbox.cut_off():
        for _ in range(10):
            await an_hour_passes(bot)
    await bot.wait(15)
    assert game.board is board
    for _ in range(15):
        await bot.wait(15)
    assert game.board is not board and not bot.sql("SELECT id FROM outbox")


async def test_no_turn_times_out_unless_telegram_answers(bot):
    game = await bot.game(2, "10s")
    user = game.mover
    bot.sandbox.faults.add(Fault.dropped(), times=None)  # the poll hangs on, unanswered
    await bot.wait(10)
    assert not game.moves and not bot.app.hears()
    bot.sandbox.faults.clear()
    await bot.tap(user, turn_message(user), "Take")
    assert "timeout" not in game.board.text and game.moves == ["take"]
