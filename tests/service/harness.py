"""The service alone: requests made by hand go in, and the outbox is read but never sent."""

from itertools import count
from random import Random

from sqlalchemy import text

from engine.view import weakest_move
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.model.requests import Origin, Sender, SentMessage, Tap, Typed
from stortok_bot.service.game import outages
from stortok_bot.service.jobs.runner import Runner
from stortok_bot.service.requests.entry import enter
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.database import Database

GROUP = -100


class Service:
    """Users are small numbers, and each one's private chat has the same number."""

    def __init__(self, database_url):
        self.now = 1_800_000_000.0
        self.throttle = None
        self.runner = Runner(Database(database_url), lambda: self.now, Random(1))
        self.run = self.runner.run
        self._database_url = database_url
        self._update_ids = count(1)

    def typed(self, user, words, chat=None):
        command, _, rest = words.removeprefix("/").partition(" ")
        parts = (command, rest) if words.startswith("/") else (None, words)
        return Typed(self._origin(user, chat), *parts, sent_at=self.now)

    def tapped(self, user, intent, chat=None):
        return Tap(self._origin(user, chat), intent, SentMessage(1), self.now)

    async def serve(self, request):
        """The popup, if any."""
        return (await self.run(lambda work: enter(work, request, self.throttle))).popup

    async def say(self, user, words, chat=None):
        await self.serve(self.typed(user, words, chat))

    async def tap(self, user, intent, chat=None):
        return await self.serve(self.tapped(user, intent, chat))

    async def deal(self, players=2, options=""):
        """The id of a new game in GROUP, between the users from 1 up."""
        for user in range(1, players + 1):
            await self.say(user, "/start")
            await self.say(user, f"/new {options}" if user == 1 else "/join", GROUP)
        await self.say(1, "/deal", GROUP)
        [table] = await self.run(lambda work: work.tables_of(1))
        self.take_outbox()
        return table.id

    async def table(self, table_id):
        return await self.run(lambda work: work.load(table_id))

    async def next_move(self, table_id):
        """The user on turn, and the intent of their weakest move."""
        table = await self.table(table_id)
        view = table.view_on_turn()
        intent = Intent(MOVE, table_id, view.public.moves_made, weakest_move(view))
        return table.on_turn.user_id, intent

    async def move(self, table_id):
        return await self.tap(*await self.next_move(table_id))

    async def wait(self, seconds):
        """Time passes with the bot listening, but no sweep runs."""
        await self.run(lambda work: outages.note_hearing_until(work, self.now + seconds))
        self.now += seconds

    def sql(self, statement):
        with one_transaction(self._database_url, writing=True) as connection:
            return connection.execute(text(statement)).all()

    def take_outbox(self):
        """Each row's chat and kind."""
        return self.sql("DELETE FROM outbox RETURNING chat_id, kind")

    def _origin(self, user, chat):
        sender = user and Sender(user, f"Player {user}", "en")
        return Origin(next(self._update_ids), chat or user, chat is None, sender)
