"""The sandbox against an outside description of the API: python-telegram-bot."""

from collections.abc import Sequence

import pytest
import telegram

from stortok_bot.sandbox import Upload
from tests.sandbox.client import connect, jpeg, keyboard
from tests.sandbox.spec import SpecError, check_call, check_value


async def cause_every_update(api):
    await api.call("getUpdates", allowed_updates=telegram.Update.ALL_TYPES)
    ann, bo = api.sandbox.user("Ann"), api.sandbox.user("Bo")
    ann.edit(ann.start("x"), "/help")
    ann.block()
    api.sandbox.group("Old", ann, kind="group").upgrade()
    forum = api.sandbox.group("Club", ann, bo, kind="forum")
    topic = forum.topic("Cards")
    html = f'<a href="tg://user?id={bo.id}">Bo</a> <tg-time unix="1" format="r">now</tg-time>'
    board = await api.send(
        forum, html, parse_mode="HTML", message_thread_id=topic.id, reply_markup=keyboard("a")
    )
    bo.tap(board, "a")
    ann.say("qh", reply_to=board, anonymously=True)
    forum.delete(board)
    bo.forge(board, "b")
    topic.close()
    forum.mute_bot()
    forum.promote_bot()
    bo.leave(forum)
    forum.kick_bot()
    return await api.drain()


async def test_the_client_library_reads_every_kind_of_update(api):
    updates = [telegram.Update.de_json(each, None) for each in await cause_every_update(api)]
    assert all(update.effective_chat and update.effective_user for update in updates)
    taps = [update.callback_query for update in updates if update.callback_query]
    assert [tap.message.is_accessible for tap in taps] == [True, False]


async def test_every_kind_of_update_has_only_known_fields_of_the_right_types(api):
    updates = await cause_every_update(api)
    check_value(Sequence[telegram.Update], updates, "updates")
    assert len({kind for update in updates for kind in update} - {"update_id"}) == 5


async def test_the_client_library_can_use_the_sandbox():
    async with connect(check=check_call) as api:
        sandbox = api.sandbox
        ann = sandbox.user("Ann")
        group = sandbox.group("Friday", ann)
        async with telegram.Bot(sandbox.token, base_url=f"{sandbox.url}/bot") as bot:
            scope = telegram.BotCommandScopeAllGroupChats()
            await bot.set_my_commands([("new", "Start a game")], scope, "sv")
            await bot.set_my_description("Long")
            sent = await bot.send_photo(group.id, jpeg(), "One", disable_notification=True)
            await sent.edit_media(telegram.InputMediaPhoto(jpeg((50, 30)), "Two"))
            await bot.send_document(group.id, b"{}", filename="game.json")
            assert (await bot.get_chat_member(group.id, ann.id)).status == "creator"
            assert (await bot.get_webhook_info()).pending_update_count == 2
            with pytest.raises(telegram.error.Forbidden):
                await bot.send_message(ann.id, "Hello")
            with pytest.raises(telegram.error.BadRequest, match=r"(?i)bot_command_invalid"):
                await bot.set_my_commands([("New", "Capitals are not allowed")])
    photo, document = group.bot_messages
    assert (photo.text, photo.file.width, photo.silent) == ("Two", 50, True)
    assert document.document.name == "game.json"
    assert sandbox.profile.menu("all_group_chats", "sv") == {"new": "Start a game"}
    assert sandbox.profile.menu("all_group_chats", "ru") == {}


@pytest.mark.parametrize(
    ("method", "params", "complaint"),
    [
        ("sendPigeon", {}, "unknown method"),
        ("send_message", {"chat_id": 1, "text": "x"}, "unknown method"),
        ("getMe", {"read_timeout": 1}, "read_timeout is unknown"),
        ("sendMessage", {"chat_id": 1}, "text is required"),
        ("sendMessage", {"chat_id": 1, "text": "x", "silent": True}, "silent is unknown"),
        ("sendMessage", {"chat_id": True, "text": "x"}, "chat_id must be int"),
        ("sendMessage", {"chat_id": 1, "text": Upload("x", b"x")}, "text must be str"),
        (
            "editMessageReplyMarkup",
            {"reply_markup": {"inline_keyboard": [[{"text": "a", "data": "b"}]]}},
            r"inline_keyboard\[0\]\[0\].data is unknown",
        ),
        (
            "editMessageReplyMarkup",
            {"reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": 1}]]}},
            "callback_data must be str",
        ),
        ("setMyCommands", {"commands": [], "scope": {"type": "groups"}}, "type must be default"),
        ("setMyCommands", {"commands": [], "scope": {"type": "chat"}}, "chat_id is required"),
        ("setMyCommands", {"commands": [["new", "Start a game"]]}, "must be BotCommand"),
        ("editMessageMedia", {"media": {"media": "x"}}, "type must be photo"),
        ("getUpdates", {"timeout": 0.5}, "timeout must be int"),
    ],
)
def test_the_checker_names_what_is_wrong(method, params, complaint):
    with pytest.raises(SpecError, match=complaint):
        check_call(method, params)
