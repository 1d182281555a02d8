"""`stortok doctor --send-to`."""

import pytest

from stortok_bot.sandbox import Fault
from tests.e2e.harness import Bot, move_buttons


@pytest.fixture
def send_to(stortok, sandbox):
    """Gives the exit status, and the lines on sending."""

    async def run(chat_id):
        environment = {"TELEGRAM_BOT_TOKEN": sandbox.token, "STORTOK_RATE_SCALE": "0"}
        status, report, _ = await stortok("doctor", "--send-to", str(chat_id), **environment)
        return status, [line for line in report.splitlines() if "sending:" in line]

    return run


@pytest.fixture
def ann(sandbox):
    user = sandbox.user("Ann")
    user.start()
    return user


async def test_each_kind_of_call_is_made_beside_a_running_bot(send_to, sandbox, database_url):
    bot = Bot(sandbox, sandbox.world.now, database_url)
    await bot.start()
    game = await bot.game()
    chat, seen = game.mover.chat, []
    before = chat.messages, bot.sql("SELECT * FROM tables")
    chat.listeners.append(
        lambda event, m: seen.append((event, bool(m.file), bool(move_buttons(m))))
    )

    status, lines = await send_to(chat.id)
    after = chat.messages, bot.sql("SELECT * FROM tables")
    await bot.close()
    assert status == 0 and len(lines) == len(seen) and all(line[:2] == "ok" for line in lines)
    turns = {(event, file, True) for event in ("send", "edit") for file in (False, True)}
    assert turns | {("send", True, False)} <= set(seen) and after == before


@pytest.mark.parametrize(
    "method",
    [
        "sendPhoto",
        "editMessageMedia",
        "editMessageText",
        "sendDocument",
        "copyMessage",
        "deleteMessage",
    ],
)
async def test_a_refusal_is_shown_even_if_the_bot_would_work_around_it(
    send_to, sandbox, ann, method
):
    sandbox.faults.add(Fault.error(400, "Bad Request: some new rule"), method)
    status, lines = await send_to(ann.id)
    [failure] = [line for line in lines if line.startswith("FAIL")]
    assert status == 2 and "some new rule" in failure.lower()
    assert len(ann.chat.bot_messages) == (method == "deleteMessage")


async def test_a_chat_that_is_closed_to_the_bot_gets_advice(send_to):
    status, (failure, advice) = await send_to(12345)
    assert status == 2 and "chat not found" in failure.lower() and "press Start" in advice


async def test_a_group_in_which_the_bot_cannot_pin_is_no_failure(send_to, sandbox, ann):
    group = sandbox.group("Friday", ann)
    status, lines = await send_to(group.id)
    assert status == 0 and any(line.startswith("note") and "pin" in line for line in lines)
    assert not group.bot_messages
