import pytest


async def refused_send(api, chat, **params):
    return await api.refusal("sendMessage", chat_id=chat.id, text="x", **params)


async def heard(api):
    return [update["message"].get("text") for update in await api.drain() if "message" in update]


async def test_no_private_message_comes_before_start(api, sandbox, ann, bo):
    assert await refused_send(api, bo.chat) == "400 Bad Request: chat not found"
    sandbox.group("Friday", ann, bo)
    refusal = await refused_send(api, bo.chat)
    assert refusal == "403 Forbidden: bot can't initiate conversation with a user"
    bo.open(f"https://t.me/{sandbox.username}?start=join-1")
    assert (await heard(api))[-1] == "/start join-1"
    assert await api.send(bo.chat)


@pytest.mark.parametrize("payload", ["a b", "x" * 65, "ö"])
async def test_a_bad_start_payload_opens_nothing(sandbox, bo, payload):
    with pytest.raises(ValueError, match="not a valid link"):
        bo.open(f"https://t.me/{sandbox.username}?start={payload}")


async def test_blocking_is_reported_and_stops_messages(api, ann):
    ann.block()
    assert await refused_send(api, ann.chat) == "403 Forbidden: bot was blocked by the user"
    ann.unblock()
    changes = [update["my_chat_member"]["new_chat_member"] for update in await api.drain()]
    assert [change["status"] for change in changes] == ["kicked", "member"]


@pytest.mark.parametrize("kind", ["group", "supergroup"])
async def test_a_bot_out_of_the_group_cannot_write(api, sandbox, ann, kind):
    group = sandbox.group("Friday", ann, kind=kind)
    group.kick_bot()
    assert await refused_send(api, group) == f"403 Forbidden: bot was kicked from the {kind} chat"
    group.add_bot()
    assert await api.send(group)


async def test_a_muted_bot_can_neither_send_nor_edit(api, group):
    message = await api.send(group)
    group.mute_bot()
    refusal = await refused_send(api, group)
    assert refusal == "400 Bad Request: not enough rights to send text messages to the chat"
    edit = {"chat_id": group.id, "message_id": message.id, "text": "x"}
    assert "have no write access to the chat" in await api.refusal("editMessageText", **edit)
    group.unmute_bot()
    assert await api.call("editMessageText", **edit)


async def test_only_sends_learn_where_an_upgraded_group_went(api, sandbox, ann):
    old = sandbox.group("Friday", ann, kind="group")
    message = await api.send(old)
    await api.drain()
    new = old.upgrade()
    left, arrived = (update["message"] for update in await api.drain())
    assert (left["migrate_to_chat_id"], arrived["migrate_from_chat_id"]) == (new.id, old.id)
    params = {"chat_id": old.id, "message_id": message.id, "text": "x"}
    sent = await api.post("sendMessage", json=params)
    assert sent["description"] == "Bad Request: group chat was upgraded to a supergroup chat"
    assert sent["parameters"] == {"migrate_to_chat_id": new.id}
    edited = await api.post("editMessageText", json=params)
    assert not edited["ok"] and "parameters" not in edited
    assert await api.send(new)


async def test_a_topic_threads_its_messages_until_it_closes_or_goes(api, sandbox, ann):
    forum = sandbox.group("Club", ann, kind="forum")
    topic = forum.topic("Cards")
    ann.say("/new", topic)
    message = (await api.drain())[-1]["message"]
    assert (message["message_thread_id"], message["is_topic_message"]) == (topic.id, True)
    assert message["reply_to_message"]["forum_topic_created"]["name"] == "Cards"
    topic.close()
    assert "TOPIC_CLOSED" in await refused_send(api, forum, message_thread_id=topic.id)
    topic.reopen()
    assert await api.send(forum, message_thread_id=topic.id) is topic.messages[-1]
    topic.delete()
    assert "message thread not found" in await refused_send(api, forum, message_thread_id=topic.id)
    assert forum.bot_messages == []


async def test_a_reply_chain_has_a_thread_id_that_is_no_topic(api, ann, group):
    board = await api.send(group)
    ann.say("qh", reply_to=board)
    message = (await api.drain())[0]["message"]
    assert message["message_thread_id"] == board.id and "is_topic_message" not in message
    assert "thread not found" in await refused_send(api, group, message_thread_id=board.id)


async def test_privacy_mode_hides_what_is_not_for_the_bot(api, sandbox, ann, group):
    board = await api.send(group)
    addressed = f"/new@{sandbox.username.upper()}"
    for text in ("chatter", "try /new", "/new@other_bot", "/join"):
        ann.say(text, group)
    ann.say(addressed, group)
    ann.say("qh", reply_to=board)
    assert await heard(api) == ["/join", addressed, "qh"]
    group.promote_bot()
    ann.say("chatter", group)
    assert await heard(api) == ["chatter"]


async def test_only_an_admin_writes_anonymously(api, ann, bo, group):
    ann.say("/new", group, anonymously=True)
    message = (await api.drain())[0]["message"]
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, group.id)
    with pytest.raises(ValueError, match="Bo cannot write anonymously"):
        bo.say("/new", group, anonymously=True)


async def test_an_edit_arrives_as_an_edited_message(api, ann):
    ann.edit(ann.say("/take"), "/play qh")
    said, edited = await api.drain()
    assert (said["message"]["text"], edited["edited_message"]["text"]) == ("/take", "/play qh")
    assert said["message"]["entities"] == [{"type": "bot_command", "offset": 0, "length": 5}]
    assert said["message"]["from"]["language_code"] == "sv"


async def test_a_change_of_membership_reaches_only_an_admin_bot_that_asks(api, bo, group):
    await api.call("getUpdates", allowed_updates=["message", "chat_member"])
    bo.leave(group)
    assert ["chat_member" in update for update in await api.drain()] == [False]
    member = await api.call("getChatMember", chat_id=group.id, user_id=bo.id)
    assert member["status"] == "left"
    bo.join(group)
    group.promote_bot()
    await api.drain()
    bo.leave(group)
    change, notice = await api.drain()
    assert change["chat_member"]["new_chat_member"]["status"] == "left"
    assert notice["message"]["left_chat_member"]["id"] == bo.id
