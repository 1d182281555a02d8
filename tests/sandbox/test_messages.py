import json

import aiohttp
import pytest

from tests.sandbox.client import connect, jpeg, keyboard


def form(**fields):
    data = aiohttp.FormData()
    for name, value in fields.items():
        if isinstance(value, bytes):
            data.add_field(name, value, filename=f"{name}.bin")
        else:
            data.add_field(name, value if isinstance(value, str) else json.dumps(value))
    return data


def address(message):
    return {"chat_id": message.chat.id, "message_id": message.id}


@pytest.fixture
async def photo(api, ann):
    await api.post("sendPhoto", data=form(chat_id=ann.id, photo=jpeg(), caption="10"))
    return ann.chat.messages[-1]


async def test_a_sent_message_can_be_inspected(api, ann, clock):
    options = {"parse_mode": "HTML", "disable_notification": True}
    message = await api.send(ann.chat, "<b>Go</b>", reply_markup=keyboard("Q♠", "Take"), **options)
    assert (message.text, message.html, message.labels) == ("Go", "<b>Go</b>", ["Q♠", "Take"])
    assert (message.silent, message.sent_at, message.from_bot) == (True, clock(), True)
    assert message.as_json()["date"] == 1_800_000_000
    assert await ann.chat.wait_for("Go", button="Take") is message
    assert ann.chat.find("Go", after=message.id) is None


async def test_a_form_reads_like_json(api, sandbox, ann):
    params = {"chat_id": ann.id, "text": "10", "reply_markup": keyboard("A")}
    await api.post("sendMessage", data=form(**params))
    assert (sandbox.calls[-1].status, sandbox.calls[-1].params) == (200, params)


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("application/json", b"{"),
        ("application/json", b"[]"),
        ("application/x-www-form-urlencoded", b"\xff"),
        ("multipart/form-data; boundary=b", b"--b\r\n\r\ncut short"),
    ],
)
async def test_an_unreadable_body_is_refused(api, kind, body):
    reply = await api.post("getMe", data=body, headers={"Content-Type": kind})
    assert "can't parse the request body" in reply["description"]


async def test_length_counts_utf16_units_after_parsing(api, ann):
    await api.send(ann.chat, f"<b>{'&lt;' * 4094}🃏</b>", parse_mode="HTML")
    refusal = await api.refusal("sendMessage", chat_id=ann.id, text="x" * 4095 + "🃏")
    assert refusal == "400 Bad Request: message is too long"


async def test_a_caption_holds_1024(api, photo):
    await api.call("editMessageCaption", **address(photo), caption="x" * 1024)
    refusal = await api.refusal("editMessageCaption", **address(photo), caption="x" * 1025)
    assert refusal == "400 Bad Request: message caption is too long"


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"text": " \n"}, "message text is empty"),
        ({"text": "\ud800"}, "must be encoded in UTF-8"),
        ({"text": "a<b", "parse_mode": "HTML"}, "can't parse entities"),
        ({"reply_markup": keyboard("♠" * 22)}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keyboard(*"123456789")}, "reply markup is too long"),
        ({"reply_markup": {"inline_keyboard": keyboard("a")["inline_keyboard"] * 101}}, "too long"),
        ({"reply_markup": {"inline_keyboard": [[{"text": "a"}]]}}, "text buttons are unallowed"),
        ({"reply_markup": {"inline_keyboard": [[{"text": "a", "url": "b"}]]}}, "URL_INVALID"),
        ({"reply_parameters": {"message_id": 99}}, "message to be replied not found"),
    ],
)
async def test_a_bad_message_is_refused_and_leaves_no_trace(api, ann, params, reason):
    assert reason in await api.refusal("sendMessage", **{"chat_id": ann.id, "text": "x"} | params)
    assert ann.chat.bot_messages == []


async def test_a_keyboard_at_its_limits_is_accepted(api, ann):
    row = keyboard(*["x" * 64] * 8)["inline_keyboard"][0]
    message = await api.send(ann.chat, reply_markup={"inline_keyboard": [row] * 12 + [row[:4]]})
    assert len(message.buttons) == 100


async def test_an_edit_must_change_something_and_drops_an_omitted_keyboard(api, ann):
    message = await api.send(ann.chat, "<b>A</b>", parse_mode="HTML", reply_markup=keyboard("a"))
    same = address(message) | {"text": "<strong>A</strong> ", "parse_mode": "HTML"}
    refusal = await api.refusal("editMessageText", **same, reply_markup=keyboard("a"))
    assert refusal.startswith("400 Bad Request: message is not modified: ")
    await api.call("editMessageText", **same)
    assert (message.buttons, message.edits) == ([], 1)
    await api.call("editMessageReplyMarkup", **address(message), reply_markup=keyboard("b"))
    assert (message.text, message.labels) == ("A", ["b"])


async def test_a_photo_has_a_caption_and_no_text(api, ann, photo):
    assert (photo.photo, photo.text) == (jpeg(), "10")
    assert "no text in the" in await api.refusal("editMessageText", **address(photo), text="x")
    text = await api.send(ann.chat)
    assert "no caption" in await api.refusal("editMessageCaption", **address(text), caption="x")


async def test_media_is_replaced_by_an_attachment_or_a_known_id(api, photo):
    first_id, wide = photo.file.id, jpeg((80, 30))
    media = {"type": "photo", "media": "attach://new", "caption": "Next"}
    await api.post("editMessageMedia", data=form(**address(photo), media=media, new=wide))
    assert (photo.photo, photo.text) == (wide, "Next")
    await api.call("editMessageMedia", **address(photo), media=media | {"media": first_id})
    assert photo.photo == jpeg()


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (b"not a picture", "IMAGE_PROCESS_FAILED"),
        (jpeg((420, 20)), "PHOTO_INVALID_DIMENSIONS"),
        ("photo-99", "wrong file identifier"),
    ],
    ids=["garbage", "too narrow", "unknown id"],
)
async def test_a_bad_photo_is_refused(api, ann, source, reason):
    reply = await api.post("sendPhoto", data=form(chat_id=ann.id, photo=source))
    assert reason in reply["description"]


async def test_a_document_keeps_its_name_and_bytes(api, ann):
    content = b"\r\n\r\n--{}\r\n" * 2**17
    await api.post("sendDocument", data=form(chat_id=ann.id, document=content))
    document = ann.chat.messages[-1].document
    assert (document.name, document.data) == ("document.bin", content)


async def test_some_messages_cannot_be_edited(api, ann):
    forced = await api.send(ann.chat, reply_markup={"force_reply": True})
    for message in (forced, ann.say("mine")):
        refusal = await api.refusal("editMessageText", **address(message), text="x")
        assert refusal == "400 Bad Request: message can't be edited"
    ann.chat.delete(forced)
    refusal = await api.refusal("editMessageText", **address(forced), text="x")
    assert refusal == "400 Bad Request: message to edit not found"


async def test_a_message_can_be_deleted_for_48_hours_and_edited_for_ever(api, group, clock):
    first, second = await api.send(group), await api.send(group)
    clock.seconds += 48 * 3600
    await api.call("deleteMessage", **address(first))
    clock.seconds += 1
    assert "message can't be deleted" in await api.refusal("deleteMessage", **address(second))
    await api.call("editMessageText", **address(second), text="x")
    assert group.bot_messages == [second]


async def test_pinning_and_deleting_for_others_need_an_admin(api, ann, group):
    message = ann.say("mine", group)
    assert "not enough rights" in await api.refusal("pinChatMessage", **address(message))
    assert "can't be deleted" in await api.refusal("deleteMessage", **address(message))
    group.promote_bot()
    await api.call("pinChatMessage", **address(message))
    assert message.pinned
    await api.call("unpinChatMessage", chat_id=group.id)
    await api.call("deleteMessage", **address(message))
    assert (message.pinned, message.deleted) == (False, True)


async def test_listeners_hear_what_the_bot_does(api, sandbox, ann, group):
    everywhere, private = [], []
    sandbox.listeners.append(lambda event, message: everywhere.append((event, message.text)))
    ann.chat.listeners.append(lambda event, message: private.append(message.text))
    message = await api.send(group, "A")
    await api.call("editMessageText", **address(message), text="B")
    await api.call("deleteMessage", **address(message))
    await api.send(ann.chat, "C")
    assert everywhere == [("send", "A"), ("edit", "B"), ("delete", "B"), ("send", "C")]
    assert private == ["C"]


async def test_a_lean_sandbox_keeps_buttons_longest_and_no_log_or_bytes():
    async with connect(log_calls=False, keep_messages=2, keep_files=False) as api:
        ann = api.sandbox.user("Ann")
        ann.start()
        await api.send(ann.chat, "board", reply_markup=keyboard("a"))
        for caption in "123":
            await api.post("sendPhoto", data=form(chat_id=ann.id, photo=jpeg(), caption=caption))
        kept = [(message.text, message.photo) for message in ann.chat.messages]
        assert kept == [("board", None), ("3", b"")]
        assert (api.sandbox.calls, api.sandbox.counts["sendPhoto", 200]) == ([], 3)
