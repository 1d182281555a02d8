"""A host upgrades from version 0.1.0, and the players carry on in the chats that they had.

`save.py` tells what had happened. These tests know only the chats and what is stored.
"""

import json
import logging
import re
from collections import Counter
from random import Random

import pytest

from stortok_bot.sandbox import Sandbox, User
from tests.e2e.harness import Bot, Clock
from tests.store.release import chats
from tests.store.restoring import STORED, is_played_by_the_rules, replay_stored, restore

pytestmark = pytest.mark.both_databases

SAVED = json.loads((STORED / "0001-release.json").read_text(encoding="utf-8"))
MOVE_BUTTON = re.compile(r"m:([0-9a-f]+):(\d+):(\w+)")
MOST_ROUNDS = 600
# For unsent rows that carry facts: the chat, and what a message there must now say.
FACTS_TO_TELL = [
    *(("Ann", "6♥"), ("Ann", "J♦"), ("Bo", r"\b2\b"), ("Di", "banana"), ("Ivy", "9♣.*J♣")),
    *(("Lo", "7♥"), ("Pia", "6♣"), ("Борис", "Атлантида"), ("Club", "mästare"), ("Club", "Борис")),
    *(("Strangers", "Nia"), ("Mention", "Sam"), ("Break", "Fia is the Stortok")),
]


class Upgraded:
    def __init__(self, sandbox, database_url):
        self.old_rows = restore(STORED / "0001-release.sql", database_url)
        self.cast = chats.rebuild(sandbox, SAVED["chats"])
        self.users = [each for each in self.cast.values() if isinstance(each, User)]
        self.old_messages = {name: self.chat(name).bot_messages for name in self.cast}
        self.old_buttons = {m: m.buttons for old in self.old_messages.values() for m in old}
        self.changes = []
        sandbox.listeners.append(lambda *change: self.changes.append(change))
        self.bot = Bot(sandbox, sandbox.world.now, database_url)
        self.bot.rng = Random(2)  # the release drew its ids from the usual one

    def chat(self, name):
        return getattr(self.cast[name], "chat", self.cast[name])

    def sent_to(self, name):
        chat = self.chat(name)
        return [m for event, m in self.changes if event == "send" and m.chat is chat]

    def documents(self):
        rows = self.bot.sql("SELECT id, document FROM tables")
        return {table_id: json.loads(document) for table_id, document in rows}

    def moves_at(self, table_id):
        [(document,)] = self.bot.sql("SELECT document FROM tables WHERE id = :id", id=table_id)
        return json.loads(document)["game"]["moves"]

    async def tap_old(self, name, chat_name, label):
        """The newest such button that the release had shown."""
        message, button = next(
            (message, button)
            for message in reversed(self.old_messages[chat_name])
            for button in self.old_buttons[message]
            if button.text == label
        )
        return await self.bot.tap(self.cast[name], message, button)

    async def play_on(self):
        """Everyone taps the first card that is offered. Returns the number of taps, by user."""
        taps, tapped = Counter(), set()
        for _ in range(MOST_ROUNDS):
            offers = [
                (user, message, button)
                for user in self.users
                for message in user.chat.bot_messages
                if (button := first_move(message.buttons)) and button.data not in tapped
            ]
            if not offers:
                if not self.bot.sql("SELECT id FROM tables WHERE phase = 'playing'"):
                    break
                await self.bot.wait(30)  # a standing order takes a moment
            for user, message, button in offers:
                user.tap(message, button)
                tapped.add(button.data)
                taps[user] += 1
            await self.bot.settle()
        return taps


def first_move(buttons):
    return next((button for button in buttons if MOVE_BUTTON.fullmatch(button.data or "")), None)


def is_on_with(document, name):
    return document["phase"] == "playing" and name in [seat["name"] for seat in document["seats"]]


def figures_of(standings):
    """For each player: the losses, the games, and the losses that chance would give."""
    paragraphs = {name: standings.text.partition(name)[2] for name in ("Ann", "Bo", "Cy")}
    return {name: re.findall(r"\d+(?:\.\d)?", text)[:3] for name, text in paragraphs.items()}


@pytest.fixture
async def upgraded(empty_database_url, caplog):
    async with Sandbox(Clock(SAVED["now"] + 1), flood=None) as sandbox:
        upgraded = Upgraded(sandbox, empty_database_url)
        await upgraded.bot.start()
        yield upgraded
        await upgraded.bot.close()
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.WARNING] == []


async def test_all_that_the_release_left_unsent_is_delivered(upgraded):
    assert len({row["kind"] for row in upgraded.old_rows["outbox"]}) == 18  # every kind it had
    assert upgraded.bot.sql("SELECT kind FROM outbox") == []

    changed = {(message.chat.id, message.id) for _, message in upgraded.changes}
    for chat in SAVED["chats"]:
        owed = [each for each in SAVED["owed"] if each["chat"] == chat["id"]]
        sends = [each["text"] for each in owed if each["event"] == "send"]
        assert len(upgraded.sent_to(chat["name"])) >= len(sends), (chat["name"], sends)
        outdated = {each["id"] for each in owed} & {each["id"] for each in chat["messages"]}
        assert {(chat["id"], message_id) for message_id in outdated} <= changed, chat["name"]
    for name, fact in FACTS_TO_TELL:
        assert any(re.search(fact, sent.text) for sent in upgraded.sent_to(name)), (name, fact)
    for name in ("Ann", "Friday"):
        [record] = [sent.document for sent in upgraded.sent_to(name) if sent.document]
        assert {"Ann", "Bo"} <= set(json.loads(record.data)["players"])
    assert [message.id for message in upgraded.chat("Friday").messages if message.pinned] == [26]


async def test_standings_settings_and_the_notes_behind_buttons_are_kept(upgraded):
    bot, cast, friday = upgraded.bot, upgraded.cast, upgraded.chat("Friday")
    old = next(m for m in upgraded.old_messages["Friday"] if m.text.startswith("Standings"))
    await bot.say(cast["Ann"], "/stats", friday)
    assert friday.bot_messages[-1] is not old
    assert figures_of(friday.bot_messages[-1]) == figures_of(old)
    assert figures_of(old)["Bo"] == ["2", "2", "0.8"]

    await bot.say(cast["Bo"], "/settings")
    assert "Stockholm" in upgraded.sent_to("Bo")[-1].text
    assert any(message.photo for message in upgraded.sent_to("Ann"))

    assert "6♦" in (await upgraded.tap_old("Ann", "Friday", "Why?")).text
    assert "6♦" not in (await upgraded.tap_old("Cy", "Friday", "Why?")).text
    await upgraded.tap_old("Di", "Di", "Match")  # in which game was "lowest" meant?
    assert upgraded.chat("Match").find("Di played 10♣")


async def test_every_game_is_played_to_its_end_from_its_old_buttons(upgraded):
    bot, cast = upgraded.bot, upgraded.cast
    before = upgraded.documents()
    await upgraded.tap_old("Hal", "Pause", "Resume")
    await upgraded.tap_old("Åsa", "Club", "Dela ut")
    turns = {(key, len(d["game"]["moves"])) for key, d in before.items() if d["phase"] == "playing"}
    movers = []
    for user in upgraded.users:
        for message in upgraded.old_messages[user.first_name]:
            if button := first_move(upgraded.old_buttons[message]):
                table, turn, move = MOVE_BUTTON.fullmatch(button.data).groups()
                if (int(table, 16), int(turn)) in turns:
                    await bot.tap(user, message, button)
                    assert upgraded.moves_at(int(table, 16))[int(turn)] == move
                    movers.append(user.first_name)
    assert movers == ["Ann", "Di", "Di", "Ivy", "Jo"]  # the others' turns had not been sent

    for name in ("Sam", "Tia"):
        cast[name].start()
    await bot.tap(cast["Gus"], upgraded.chat("Break").find(button="Deal"), "Deal")
    for name in ("Lo", "Nia"):  # who are away
        cast[name].start()
        await bot.say(cast[name], "/back")
    taps = await upgraded.play_on()

    after = upgraded.documents()
    unfinished = [each for each in after.values() if each["phase"] != "finished"]
    assert [[seat["name"] for seat in each["seats"]] for each in unfinished] == []
    assert after.keys() == before.keys()
    for table_id, document in after.items():
        earlier = (before[table_id].get("game") or {"moves": []})["moves"]
        assert document["game"]["moves"][: len(earlier)] == earlier
        assert is_played_by_the_rules(document)

    [friday] = [key for key, old in before.items() if is_on_with(old, "Cy")]
    _, events = replay_stored(after[friday])
    cys_moves = sum(event.seat == 2 for event in events[len(before[friday]["game"]["moves"]) :])
    assert 0 < taps[cast["Cy"]] < cys_moves  # a standing order made the rest
