import asyncio

import aiohttp
import pytest

from stortok_bot.sandbox import Fault, FloodLimits
from stortok_bot.sandbox.errors import ApiError
from stortok_bot.sandbox.flood import FloodControl
from tests.sandbox.client import connect


def retry_after(control, chat_id):
    try:
        control.admit(chat_id)
    except ApiError as error:
        return error.parameters["retry_after"]
    return 0


def test_a_chat_takes_a_short_burst_and_then_one_a_second(clock):
    control = FloodControl(FloodLimits(clock=clock))
    assert [retry_after(control, 1) for _ in range(6)] == [0, 0, 0, 0, 0, 1]
    clock.seconds += 1
    assert [retry_after(control, 1) for _ in range(2)] == [0, 1]


def test_a_group_takes_twenty_a_minute(clock):
    control, waits = FloodControl(FloodLimits(clock=clock)), []
    for _ in range(21):
        waits.append(retry_after(control, -1))
        clock.seconds += 1
    assert waits == [0] * 20 + [40]


def test_all_chats_together_take_thirty_a_second(clock):
    control = FloodControl(FloodLimits(clock=clock))
    assert [retry_after(control, chat_id) for chat_id in range(31)] == [0] * 30 + [1]


async def test_edits_count_as_messages(clock):
    async with connect(flood=FloodLimits(chat_burst=1, clock=clock)) as api:
        chat = api.sandbox.user("Ann").start().chat
        edit = {"chat_id": chat.id, "message_id": (await api.send(chat)).id, "text": "x"}
        assert await api.post("editMessageText", json=edit) == {
            "ok": False,
            "error_code": 429,
            "description": "Too Many Requests: retry after 1",
            "parameters": {"retry_after": 1},
        }


async def test_a_rule_fails_only_matching_calls_and_only_so_often(api, sandbox, ann, group):
    sandbox.faults.add(Fault.flood(90), "send", chat_id=group.id, times=2)
    for chat in (ann.chat, group, group, group):
        await api.post("sendMessage", json={"chat_id": chat.id, "text": "x"})
    assert [call.status for call in sandbox.calls[-4:]] == [200, 429, 429, 200]
    assert (len(group.bot_messages), sandbox.refused) == (1, [])


async def test_a_hook_decides_call_by_call(api, sandbox, ann):
    sandbox.faults.hook = lambda _, params: Fault.server_error() if params["text"] == "a" else None
    assert await api.refusal("sendMessage", chat_id=ann.id, text="a") == "502 Bad Gateway"
    assert await api.send(ann.chat, "b")


@pytest.mark.parametrize("carried_out", [True, False])
async def test_a_dropped_connection_may_hide_a_delivery(api, sandbox, ann, carried_out):
    sandbox.faults.add(Fault.dropped(carried_out=carried_out))
    with pytest.raises(aiohttp.ClientConnectionError):
        await api.send(ann.chat)
    assert (len(ann.chat.bot_messages), sandbox.calls[-1].status) == (carried_out, 0)


async def test_a_held_call_takes_effect_before_it_is_answered(api, sandbox, ann):
    release = asyncio.Event()
    sandbox.faults.add(Fault.held(release))
    sending = asyncio.create_task(api.send(ann.chat))
    message = await ann.chat.wait_for("Hello")
    await api.call("getMe")
    assert not sending.done()
    release.set()
    assert await sending is message


async def test_an_unreachable_server_does_nothing_and_keeps_updates(api, sandbox, ann):
    with sandbox.unreachable():
        ann.say("kept")
        with pytest.raises(aiohttp.ClientConnectionError):
            await api.send(ann.chat)
    assert (ann.chat.bot_messages, len(await api.drain())) == ([], 1)


async def test_latency_is_spent_half_on_each_way(api, sandbox, monkeypatch):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    sandbox.faults.latency = 60
    await api.call("getMe")
    assert pauses == [30, 30]


async def test_a_wrong_token_and_an_unknown_method_are_refused(api, sandbox):
    assert await api.refusal("sendPigeon") == "404 Not Found"
    async with api.session.get(f"{sandbox.url}/bot1:wrong/getMe") as response:
        assert (response.status, (await response.json())["description"]) == (401, "Unauthorized")
    assert [call.status for call in sandbox.refused] == [404, 401]


async def test_a_failed_check_refuses_the_call_and_is_raised_at_the_end():
    def check(method, params):
        raise LookupError(method)

    with pytest.raises(LookupError, match="getMe"):
        async with connect(check=check) as api:
            refusal = await api.refusal("getMe")
    assert refusal.startswith("400")


async def test_a_failed_listener_spares_the_bot_and_is_raised_at_the_end():
    with pytest.raises(ZeroDivisionError):
        async with connect() as api:
            api.sandbox.listeners.append(lambda event, message: 1 / 0)
            sent = await api.send(api.sandbox.user("Ann").start().chat)
    assert sent.text == "Hello"
