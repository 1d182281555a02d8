"""Where a party plays, and how it gets from an empty table to the deal."""

import asyncio
import re

from tests.tools.chaos.reading import names_in

_LINK = re.compile(r"https://t\.me/\w+\?start=\S+")


class Hall:
    """A group, which several parties may share. Each follows the messages that name its players."""

    def __init__(self, sandbox, title):
        self._sandbox, self._title = sandbox, title
        self.group = None
        self._parties = []
        self._readers = {}  # by message
        self._lobby_is_free = asyncio.Lock()

    def admit(self, party):
        if self.group is None:
            self.group = self._sandbox.group(self._title, party.users[0])
            self.group.listeners.append(self._pass_on)
        for user in party.users:
            if not self.group.has(user):
                self.group.admit(user, quietly=True)
        self._parties.append(party)

    async def deal(self, party, options):
        owner, *guests = party.users
        async with self._lobby_is_free:
            owner.say(f"/new {options}", self.group)
            lobby = await party.wait(lambda: self._lobby_of(party, 1), "the lobby")
            for guest in guests:
                party.press(guest, lobby, "Join")
            full = await party.wait(lambda: self._lobby_of(party, len(party.users)), "everyone")
            await party.begin(full)

    def _lobby_of(self, party, seats):
        return _lobby_in(self.group, party, seats)

    def _pass_on(self, event, message):
        """A message that names nobody is everyone's, so that no card in it goes unjudged."""
        named = [party for party in self._parties if names_in(message.text, party.story.players)]
        readers = self._readers.setdefault(message, [])
        readers += [party for party in named if party not in readers]
        for party in readers or self._parties:
            party.notice(event, message)


class ByLink:
    """No group: the opener passes a link on."""

    group = None

    def admit(self, party):
        """There is nothing to join."""

    async def deal(self, party, options):
        owner, *guests = party.users
        owner.say(f"/invite {options}")
        lobby = await party.wait(lambda: owner.chat.find(button="Share"), "the link")
        for guest in guests:
            guest.open(_LINK.search(lobby.text)[0])
        full = await party.wait(lambda: _lobby_in(owner.chat, party, len(party.users)), "everyone")
        await party.begin(full)


def _lobby_in(chat, party, seats):
    """The party's newest, once so many of them sit there."""
    lobbies = (each for each in reversed(chat.bot_messages) if "Options…" in each.labels)
    seated = ((each, names_in(each.text, party.story.players)) for each in lobbies)
    return next((each for each, names in seated if len(names) == seats), None)
