"""A walk through every button that a player can reach in private."""

import re
from collections import deque
from typing import NamedTuple

from stortok_bot.sandbox import Button, Fault, Message

COMMANDS = ("/start", "/help", "/settings +1", "/games", "/hand")


# By their data: these end the game or the player, or change the language of every label.
ENDS_THE_WALK = ("forget!", "resign!", "leave", "cancel", "m:", "solo:", "settings:::lang")


# Taps offer new tables, zones, quiet hours and lists of cards to plan almost without end.
ONE_FOR_ALL = re.compile(r"(?<=:)[0-9a-f]{6,}(?=:)|(?<=hours=).*|(?<= cards ).*|(?<=zone=).+")


class Found(NamedTuple):
    message: Message
    button: Button
    opener: "Found | None"  # the tap that brought it up

    @property
    def is_on_show(self):
        return not self.message.deleted and self.button in self.message.buttons


class Walk:
    def __init__(self, bot, user):
        self._bot, self._user = bot, user
        self._to_tap = deque()
        self._changes = []
        self.seen = set()
        bot.sandbox.listeners.append(lambda *change: self._changes.append(change))

    async def dead_buttons(self):
        """Those whose tap shows nothing, or says that they do not work."""
        dead = []
        self._look_around(opener=None)
        while self._to_tap:
            found = self._to_tap.popleft()
            answer = await self._tap(found)
            is_chosen_already = found.button.text.startswith("✓")
            did_something = answer.text or answer.url or self._changes or is_chosen_already
            if "no longer works" in answer.text or not did_something:
                dead.append(found.button)
            self._look_around(opener=found)
        return dead

    async def _tap(self, found):
        if found.opener and not found.is_on_show:
            await self._tap(found.opener)
        self._changes.clear()
        return await self._bot.tap(self._user, found.message, found.button)

    def _look_around(self, opener):
        for message in self._user.chat.bot_messages:
            for button in message.buttons:
                data = ONE_FOR_ALL.sub("", button.data or "")
                if data and data not in self.seen and not data.startswith(ENDS_THE_WALK):
                    self.seen.add(data)
                    self._to_tap.append(Found(message, button, opener))


async def test_every_button_in_private_leads_somewhere(bot):
    user = (await bot.game()).waiter
    for command in COMMANDS:
        await bot.say(user, command)
    walk = Walk(bot, user)
    assert await walk.dead_buttons() == []
    assert len(walk.seen) > 40


async def test_the_walk_notices_a_button_that_does_nothing(bot):
    user = bot.sandbox.user("Ann")
    await bot.say(user, "/settings")
    bot.sandbox.faults.add(Fault.error(400, "message is not modified"), "edit", times=None)
    assert user.chat.bot_messages[-1].button("Pictures") in await Walk(bot, user).dead_buttons()
