"""The demo page, with the test in the part of the bot."""

from pathlib import Path
from urllib.parse import urlencode

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer
from playwright.async_api import expect

from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.sandbox.page.scene import Scene
from stortok_bot.sandbox.page.server import Page
from tests.sandbox.browser import needs_browser, open_page
from tests.sandbox.client import jpeg, keyboard

MARKUP = '<img src="x" onerror="alert(1)"> &amp; <b>bold</b>'


@pytest.fixture
async def scene(api):
    scene = Scene(api.sandbox)
    await api.drain()
    return scene


@pytest.fixture
async def visitor(scene, clock):
    async def skip_clock():
        clock.seconds += 7200
        return 7200

    async with TestClient(TestServer(Page(scene, skip_clock).application())) as client:
        yield client


async def next_update(api):
    await api.sandbox.until(api.sandbox.updates.pending)
    [update] = await api.drain()
    return update


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.invalid"},
        {"Host": "127.0.0.1.invalid"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
    ],
)
async def test_another_site_can_neither_look_nor_act(visitor, scene, headers):
    assert (await visitor.get("/scene", headers=headers)).status == 403
    assert (await visitor.post("/do/add-player", json={}, headers=headers)).status == 403
    assert len(scene.players) == 3


async def test_the_page_may_load_only_from_its_own_address(visitor):
    response = await visitor.get("/")
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("action", "fields", "complaint"),
    [
        ("say", {"player": 1}, "no such player"),
        ("say", {"chat": 1}, "Ann is not in that chat"),
        ("say", {"text": " "}, "1 to 4096 characters"),
        ("say", {"text": "x" * 4097}, "1 to 4096 characters"),
        ("say", {"text": 7}, "text: Input should be a valid string"),
        ("say", {"text": "\ud800"}, "body: Invalid JSON"),
        ("tap", {"message": 99}, "That message is gone"),
        ("open", {"text": "https://t.me/other_bot"}, "not a valid link to the bot"),
        ("set-language", {"language": "xx"}, "language: Input should be 'en', 'ru' or 'sv'"),
    ],
)
async def test_a_bad_action_is_told_its_fault(visitor, scene, sandbox, action, fields, complaint):
    valid = {"player": scene.players[0].id, "chat": scene.group.id, "text": "x"}
    response = await visitor.post(f"/do/{action}", json=valid | fields)
    assert response.status == 400 and complaint in await response.text()
    assert sandbox.updates.pending() == []


async def test_there_is_room_for_five(visitor, scene):
    statuses = [(await visitor.post("/do/add-player", json={})).status for _ in range(3)]
    assert statuses == [200, 200, 400]
    assert all(scene.group.has(player) for player in scene.players)


@needs_browser
async def test_a_visitor_can_do_all_that_a_player_does(api, scene, visitor, clock):
    async with open_page(str(visitor.make_url("/")), timezone_id="Asia/Tokyo") as page:
        await types_and_replies_as_anyone(api, scene, page)
        await taps_for_popups_and_links(api, scene, page)
        await loses_a_popup_by_doing_something_else(api, scene, page)
        await passes_a_link_on(api, scene, page)
        await keeps_the_focus_and_an_open_quote(api, scene, page)
        await gets_pictures_and_documents(api, scene, page)
        await reads_times_in_the_local_zone(api, scene, page, clock)
        await sees_which_messages_ring(api, scene, page)


@needs_browser
async def test_on_a_phone_a_tab_leads_to_the_player_on_turn(api, scene, visitor):
    def offer(*verbs):
        row = [{"text": verb, "callback_data": Intent(verb).to_button_data()} for verb in verbs]
        return {"inline_keyboard": [row]}

    _, bo, cleo = scene.players
    for player, verbs in ((bo, [MOVE]), (cleo, [MOVE, "skip"])):
        player.start()
        await api.send(player.chat, "Which?", reply_markup=offer(*verbs))
    phone = {"width": 390, "height": 780}
    async with open_page(str(visitor.make_url("/")), viewport=phone) as page:
        tabs, private = page.get_by_role("navigation"), page.get_by_label("Cleo", exact=True)
        await expect(tabs.locator(".on-turn")).to_have_text(["Cleo"])
        await expect(private).not_to_be_in_viewport()
        await tabs.locator(".on-turn").click()
        await expect(private).to_be_in_viewport(ratio=0.9)
        await page.set_viewport_size({"width": 1440, "height": 900})
        await expect(tabs).to_be_hidden()


async def sees_which_messages_ring(api, scene, page):
    await api.send(scene.group, "Hush", disable_notification=True)
    await api.send(scene.group, "Ding")
    messages = page.get_by_label("Friday cards").get_by_role("article")
    for text, bells in (("Ding", 1), ("Hush", 0)):
        bell = messages.filter(has_text=text).get_by_title("Came with a sound")
        await expect(bell).to_have_count(bells)


async def types_and_replies_as_anyone(api, scene, page):
    group = page.get_by_label("Friday cards")
    question = await api.send(scene.group, f"Who? {MARKUP}")
    await page.get_by_label("Bo's language").select_option("sv")
    await expect(page.get_by_label("Bo", exact=True).get_by_role("log")).to_have_attribute(
        "lang", "sv"
    )
    await group.get_by_role("button", name="Bo", exact=True).click()
    await group.get_by_role("button", name="Reply", exact=True).click()
    await group.get_by_label("Message as Bo").fill(MARKUP)
    await page.keyboard.press("Enter")
    message = (await next_update(api))["message"]
    assert (message["text"], message["from"]["language_code"]) == (MARKUP, "sv")
    assert message["reply_to_message"]["message_id"] == question.id
    await expect(group.locator(".text")).to_have_text([f"Who? {MARKUP}", MARKUP])
    assert await group.locator("img").count() == 0


async def taps_for_popups_and_links(api, scene, page):
    group = page.get_by_label("Friday cards")
    await api.send(scene.group, "Board", reply_markup=keyboard("Peek", "Join"))
    link = f"https://t.me/{api.sandbox.username}?start=seat"
    for label, answer in (("Join", {"url": link}), ("Peek", {"text": MARKUP, "show_alert": True})):
        await group.get_by_role("button", name=label).click()
        query = (await next_update(api))["callback_query"]
        assert (query["data"], query["from"]["first_name"]) == (label, "Bo")
        await api.call("answerCallbackQuery", callback_query_id=query["id"], **answer)
        if "url" in answer:
            start = page.get_by_label("Bo", exact=True).get_by_role("button", name="Start")
            await expect(start).to_be_focused()
            assert not scene.players[1].chat.started
            await start.click()
            assert (await next_update(api))["message"]["text"] == "/start seat"
    await expect(group.get_by_role("dialog")).to_contain_text(f"Only Bo sees this{MARKUP}")
    await group.get_by_role("button", name="OK").click()


async def loses_a_popup_by_doing_something_else(api, scene, page):
    group = page.get_by_label("Friday cards")
    peek = group.get_by_role("button", name="Peek")
    for something_else in (
        lambda: page.keyboard.press("Escape"),
        page.get_by_label("Bo", exact=True).get_by_role("textbox").focus,
        group.get_by_role("button", name="Ann", exact=True).click,
    ):
        await peek.click()
        query = (await next_update(api))["callback_query"]
        await api.call(
            "answerCallbackQuery", callback_query_id=query["id"], text="6♥", show_alert=True
        )
        await expect(group.get_by_role("dialog")).to_be_visible()
        await something_else()
        await expect(group.get_by_role("dialog")).to_be_hidden()


async def passes_a_link_on(api, scene, page):
    bo, cleo = (page.get_by_label(name, exact=True) for name in ("Bo", "Cleo"))
    group, link = (
        page.get_by_label("Friday cards"),
        f"https://t.me/{api.sandbox.username}?start=a-1",
    )
    board = scene.group.bot_messages[0]
    addresses = {
        "Share": "https://t.me/share/url?" + urlencode({"url": link, "text": f"Play! {MARKUP}"}),
        "Board": f"https://t.me/c/{str(scene.group.id).removeprefix('-100')}/{board.id}",
    }
    row = [{"text": label, "url": url} for label, url in addresses.items()]
    await api.send(scene.players[1].chat, "Invite", reply_markup={"inline_keyboard": [row]})

    for label in ("Share", "Cleo"):
        await bo.get_by_role("button", name=label).click()
    await expect(cleo.get_by_role("complementary")).to_contain_text(f"Play! {MARKUP}")
    for label in (link, "Start"):
        await cleo.get_by_role("button", name=label).click()
    message = (await next_update(api))["message"]
    assert (message["from"]["first_name"], message["text"]) == ("Cleo", "/start a-1")

    for label in ("Share", "Friday cards"):
        await bo.get_by_role("button", name=label).click()
    for label in ("Cleo", link):
        await group.get_by_role("button", name=label, exact=True).click()
    message = (await next_update(api))["message"]
    assert (message["from"]["first_name"], message["text"]) == ("Cleo", "/start a-1")

    await bo.get_by_role("button", name="Board").click()
    await expect(group.get_by_role("article").filter(has_text="Who?").first).to_be_focused()


async def keeps_the_focus_and_an_open_quote(api, scene, page):
    group = page.get_by_label("Friday cards")
    html = "<blockquote expandable>1\n2\n3\n4\n5</blockquote>"
    sent = await api.send(scene.group, html, parse_mode="HTML", reply_markup=keyboard("Off", "Go"))
    place = {"chat_id": scene.group.id, "message_id": sent.id}
    quote = group.locator(".expandable_blockquote")
    folded = (await quote.bounding_box())["height"]
    await quote.press("Enter")
    await page.keyboard.press("Tab")
    for labels, focused in ((("On", "Go"), "On"), (("New", "Go", "On"), "On")):
        await api.call("editMessageReplyMarkup", reply_markup=keyboard(*labels), **place)
        await expect(group.get_by_role("article").last.locator(".key")).to_have_text(labels)
        await expect(group.get_by_role("button", name=focused, exact=True)).to_be_focused()
    assert (await quote.bounding_box())["height"] > 1.5 * folded

    await api.call("deleteMessage", **place)
    await expect(quote).to_have_count(0)
    await expect(group.get_by_role("article").last).to_be_focused()
    await group.get_by_role("textbox").press("ArrowUp")
    await expect(group.get_by_role("button", name="Reply", exact=True).last).to_be_focused()


async def gets_pictures_and_documents(api, scene, page):
    for kind, content in (("photo", jpeg()), ("document", b"{}")):
        form = aiohttp.FormData({"chat_id": str(scene.players[1].id)})
        form.add_field(kind, content, filename="game.json")
        await api.post(f"send{kind.title()}", data=form)
    private = page.get_by_label("Bo", exact=True)
    await expect(private.get_by_role("img")).to_have_js_property("naturalWidth", 40)
    async with page.expect_download() as download:
        await private.get_by_role("link", name="game.json").click()
    assert Path(await (await download.value).path()).read_bytes() == b"{}"


async def reads_times_in_the_local_zone(api, scene, page, clock):
    # 11:30 UTC, three and a half hours from now.
    due = int(clock()) + 12_600
    html = "".join(f'<tg-time unix="{due}" format="{each}">?</tg-time> ' for each in ("wt", "r"))
    await api.send(scene.group, f"🃏 <b>Due {html}</b>", parse_mode="HTML")
    times = page.get_by_label("Friday cards").locator("b time")
    await expect(times).to_have_text(["fre 20:30", "om 3 timmar"])
    await page.get_by_role("button", name="Skip to next deadline").click()
    await expect(page.locator("#status")).to_have_text("Skipped 2 hours")
    await expect(times).to_have_text(["fre 20:30", "om 1 timme"])
