"""The demo as a newcomer meets it: the real process, and its page in a browser."""

import json
import re
import socket
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

from stortok_bot.cli.demo import demo_settings
from stortok_bot.model import lesson
from tests.e2e.harness import Bot, shown, turn_message
from tests.sandbox.browser import needs_browser, open_page
from tests.tools.host import Host

MARKUP = '<img src="x" onerror="alert(1)"> &amp; <b>bold</b>'
CARD = re.compile(r"^(\d+|[JQKA])[♠♥♦♣]$")
SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")
NEXT_TURN = """last => {
    const turn = document.activeElement.dataset.turn;
    return turn !== last && turn;
}"""


@pytest.fixture
def stortok(tmp_path, sandbox):
    """Starts a command with no token, and gives what it printed and the demo's address."""

    @asynccontextmanager
    async def start(*arguments, **settings):
        unset = dict.fromkeys(("TELEGRAM_BOT_TOKEN", "DATABASE_URL", "LOG_LEVEL"))
        with Host(sandbox, tmp_path) as host:
            host.settings["STORTOK_ALLOWED"] = "1"  # the demo must ignore the host's settings
            demo = host.run("stortok_bot", *arguments, TMPDIR=tmp_path, **unset, **settings)
            await demo.said("stops it.\n")
            yield demo.output, re.search(r"http://127\S+", demo.output)[0]
            assert (await demo.stop(), demo.log) == (0, "")
        assert sorted(each.suffix for each in tmp_path.iterdir()) == [".log", ".out"]

    return start


async def test_with_no_token_run_starts_the_demo_even_if_its_port_is_taken(stortok):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with stortok("run", "--or-demo", PORT=str(port)) as (said, url):
            assert "@BotFather" in said and "TELEGRAM_BOT_TOKEN=" in said
            assert f":{port}/" not in url
            async with aiohttp.ClientSession() as session, session.get(url) as response:
                assert "A local simulation" in await response.text()


@needs_browser
async def test_a_newcomer_follows_the_guide_skips_a_clock_types_and_taps(stortok):
    """One player takes the first card and the next, which goes alike for any deal."""
    async with stortok("demo", "--port", "0") as (_, url), open_page(url) as page:
        group = chat(page, "Friday cards")
        taker, leader = await deal(page, group)
        takers_chat, leaders_chat = chat(page, taker), chat(page, leader)

        await skip_until(page, "timeout")
        await expect(takers_chat).to_contain_text("Your time ran out")
        await expect(page.locator(".on-turn h2")).to_have_text([leader])

        cards = leaders_chat.get_by_role("button", name=CARD)
        hand = await cards.all_inner_texts()
        await tap(group, leader)
        await tap(group, "My hand")
        for text in (f"Only {leader} sees this", *hand):
            await expect(group.get_by_role("dialog")).to_contain_text(text)

        await say(leaders_chat, MARKUP)
        await expect(group.get_by_role("dialog")).to_be_hidden()
        await expect(leaders_chat.locator(".human .text").last).to_have_text(MARKUP)
        await say(leaders_chat, hand[0].translate(SUIT_LETTERS).lower())
        await expect(group).to_contain_text(f"{leader} led {hand[0]}")
        await expect(cards).to_have_count(0)

        await takers_chat.locator(".key", has_text="Take").click()
        await expect(group).to_contain_text(f"{taker} took {hand[0]}")


@needs_browser
async def test_a_game_is_played_by_keyboard_alone(stortok):
    async with stortok("demo", "--port", "0") as (_, url), open_page(url) as page:
        group = chat(page, "Friday cards")
        for name, label in (("Ann", "New game"), ("Bo", "Join")):
            await press(page, group.get_by_role("button", name=name, exact=True))
            await press(page, group.get_by_role("button", name=label, exact=True).last)
            await expect(chat(page, name).get_by_role("button", name="Start")).to_be_focused()
            await page.keyboard.press("Enter")
            await expect(chat(page, name).get_by_role("textbox")).to_be_focused()
        await press(page, group.get_by_role("button", name="Deal", exact=True))

        # The focus goes from each move to the next turn, where Tab reaches the first move.
        turn = ""
        for _ in range(2):
            turn = await next_turn(page, turn)
            await tab_to(page, page.locator(f"[data-turn='{turn}'] .key").first, most=3)
            await page.keyboard.press("Enter")
        await next_turn(page, turn)
        await say(chat(page, "Ann"), "/resign")
        await press(page, chat(page, "Ann").get_by_role("button", name="Yes, resign"))
        await expect(page.locator(".on-turn")).to_have_count(0)

        await press(page, group.get_by_role("button", name="Game record"))
        async with page.expect_download() as download:
            await press(page, page.get_by_role("link", name=".json"))
        record = json.loads(Path(await (await download.value).path()).read_bytes())
        assert (sorted(record["players"]), len(record["moves"])) == (["Ann", "Bo"], 2)


@needs_browser
async def test_a_step_of_the_lesson_is_a_turn_and_a_second_enter_plays_nothing(stortok):
    async with stortok("demo", "--port", "0") as (_, url), open_page(url) as page:
        ann = chat(page, "Ann")
        await tap(ann, "Start")
        await ann.get_by_role("button", name="Learn").click()
        await expect(page.locator(".on-turn h2")).to_have_text("Ann")
        taught = re.search(r"so tap (\S+)\.", await ann.locator("[data-turn]").inner_text())[1]
        await press(page, ann.get_by_role("button", name=taught, exact=True))
        await expect(ann.locator("[data-turn]")).to_contain_text("Step 2 of 8")
        await expect(ann.locator("[data-turn]")).to_be_focused()


async def test_a_double_click_makes_one_move(sandbox, tmp_path):
    bot = Bot(sandbox, sandbox.world.now, f"sqlite:///{tmp_path / 'demo.db'}")
    await bot.start(stortok_rate_scale=demo_settings(sandbox, tmp_path).stortok_rate_scale)
    ann = sandbox.user("Ann")
    await bot.say(ann, "/learn")
    for move in lesson.MOVES[25:27]:
        answer = await bot.tap(ann, turn_message(ann), shown(move))
    assert "may be a slip" in answer.text and "Step 2 of 8" in turn_message(ann).text
    await bot.close()


async def next_turn(page, last):
    """The turn whose message has the focus."""
    return await (await page.wait_for_function(NEXT_TURN, arg=last)).json_value()


async def tab_to(page, control, most=200):
    element = await control.element_handle()
    is_ahead = "e => document.activeElement.compareDocumentPosition(e) & 4"
    key = "Tab" if await element.evaluate(is_ahead) else "Shift+Tab"
    for _ in range(most):
        await page.keyboard.press(key)
        if await control.evaluate("e => e === document.activeElement"):
            return
    pytest.fail(f"{most} times {key} did not reach {control}")


async def press(page, control):
    await tab_to(page, control)
    await page.keyboard.press("Enter")


def chat(page, name):
    return page.get_by_role("region", name=name, exact=True)


async def tap(place, label):
    await place.get_by_role("button", name=label, exact=True).click()


async def say(place, text):
    await place.get_by_role("textbox").fill(text)
    await place.get_by_role("textbox").press("Enter")


async def deal(page, group):
    """Follow the page's own guide, and give the players in the order of their turns."""
    for name, label in (("Ann", "New game"), ("Bo", "Join")):
        await tap(group, name)
        await tap(group, label)
        await expect(chat(page, name).get_by_role("button", name="Start")).to_be_focused()
        await tap(chat(page, name), "Start")
        await expect(chat(page, name)).to_contain_text("You have a seat")
    await tap(group, "Deal")
    await page.wait_for_function("() => document.querySelector('.on-turn img')?.naturalWidth")
    await expect(page.get_by_label("How to begin")).to_be_hidden()
    first = await page.locator(".on-turn h2").inner_text()
    return first, "Bo" if first == "Ann" else "Ann"


async def skip_until(page, text):
    """A reminder comes first. A stalled machine adds a stop, since the bot gives that time back."""
    for _ in range(6):
        async with page.expect_response("**/do/skip"):
            await tap(page, "Skip to next deadline")
        if text in await (await page.request.get(f"{page.url}scene")).text():
            return
    pytest.fail(f"No skip brought {text!r}")
