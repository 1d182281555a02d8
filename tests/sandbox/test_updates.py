import asyncio

import pytest

from stortok_bot.sandbox import Answer
from tests.sandbox.client import keyboard


def texts(updates):
    return [update["message"]["text"] for update in updates]


async def start_polling(api):
    has_arrived = asyncio.Event()
    api.sandbox.faults.hook = lambda method, params: has_arrived.set()
    poll = asyncio.create_task(api.post("getUpdates", json={"timeout": 30}))
    await has_arrived.wait()
    return poll


@pytest.fixture
async def board(api, group):
    return await api.send(group, reply_markup=keyboard("Join", "Join in", "Deal now"))


async def test_an_update_stays_until_a_higher_offset_confirms_it(api, sandbox, ann):
    for text in "abc":
        ann.say(text)
    batch = await api.call("getUpdates", limit=2)
    assert texts(batch) == texts(await api.call("getUpdates", limit=2)) == ["a", "b"]
    assert texts(await api.call("getUpdates", offset=batch[1]["update_id"] + 1)) == ["c"]
    with pytest.raises(TimeoutError):
        await sandbox.confirmed(timeout=0)
    await asyncio.gather(sandbox.confirmed(), api.drain())


async def test_a_negative_offset_keeps_only_the_newest(api, ann):
    for text in "abc":
        ann.say(text)
    assert texts(await api.call("getUpdates", offset=-1)) == texts(await api.drain()) == ["c"]


async def test_a_long_poll_wakes_for_an_update(api, ann):
    poll = await start_polling(api)
    ann.say("a")
    assert texts((await poll)["result"]) == ["a"]


async def test_a_second_poller_ends_the_first(api):
    poll = await start_polling(api)
    await api.call("getUpdates")
    assert (await poll)["description"].startswith("Conflict: terminated by other getUpdates")


async def test_allowed_updates_are_remembered(api, ann):
    await api.call("getUpdates", allowed_updates=["message"])
    ann.edit(ann.say("a"), "b")
    assert texts(await api.drain()) == ["a"]


async def test_taps_wait_150_seconds_and_messages_a_day(api, ann, board, clock):
    ann.tap(board, "Join")
    ann.say("a")
    waiting = []
    for seconds in (150, 1, 24 * 3600 - 151, 1):
        clock.seconds += seconds
        waiting.append(len(await api.call("getUpdates")))
    assert waiting == [2, 1, 1, 0]


async def test_ids_restart_after_an_idle_week_and_the_old_offset_loses_nothing(api, ann, clock):
    ann.say("a")
    [old] = await api.drain()
    clock.seconds += 8 * 24 * 3600
    ann.say("b")
    [new] = await api.call("getUpdates", offset=old["update_id"] + 1)
    assert new["update_id"] < old["update_id"]


async def test_a_confirmed_update_can_be_repeated(api, sandbox, ann):
    ann.say("a")
    [first] = await api.drain()
    sandbox.updates.repeat()
    assert await api.call("getUpdates", offset=first["update_id"] + 1) == [first]
    assert await api.call("getUpdates", offset=first["update_id"] + 1) == []


async def test_a_tap_gets_one_answer(api, bo, board):
    tap = bo.tap(board, "Deal")
    query = (await api.drain())[0]["callback_query"]
    assert (query["data"], query["from"]["id"]) == ("Deal now", bo.id)
    answer = {"callback_query_id": query["id"], "text": "No", "show_alert": True}
    await api.call("answerCallbackQuery", **answer)
    assert await tap == Answer("No", alert=True)
    assert "query ID is invalid" in await api.refusal("answerCallbackQuery", **answer)


async def test_an_exact_label_wins_and_a_vague_one_is_an_error(board):
    assert board.button("Join").data == "Join"
    with pytest.raises(LookupError, match="2 buttons match"):
        board.button("Jo")


async def test_a_late_long_or_outward_answer_is_refused(api, bo, board, clock):
    tap = bo.tap(board, "Join")

    async def refusal(**params):
        return await api.refusal("answerCallbackQuery", callback_query_id=tap.id, **params)

    assert "MESSAGE_TOO_LONG" in await refusal(text="x" * 201)
    assert "URL_INVALID" in await refusal(url="https://t.me/other_bot?start=x")
    clock.seconds += 16
    assert "query is too old and response timeout expired" in await refusal()


async def test_a_forged_tap_can_come_from_a_deleted_message(api, bo, group, board):
    group.delete(board)
    bo.forge(board, "anything")
    query = (await api.drain())[0]["callback_query"]
    assert (query["data"], query["message"]["date"]) == ("anything", 0)
