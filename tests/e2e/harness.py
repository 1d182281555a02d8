"""The real bot in this process, talking over HTTP to the sandbox, on a clock that tests move."""

import asyncio
import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import cached_property
from random import Random

from sqlalchemy import text

from engine.view import seat_view, weakest_move
from stortok_bot.app import App
from stortok_bot.config import Settings
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.store.connecting import make_engine
from stortok_bot.store.transaction import Transaction

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
NOON = datetime(2027, 1, 13, 12, tzinfo=UTC).timestamp()
CARD = re.compile(r"(10|[6-9JQKA])([♠♥♦♣])")
_SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))


def cards_in(text):
    """The cards that an English text names, as the engine writes them."""
    return [rank.replace("10", "T") + _SUITS[suit] for rank, suit in CARD.findall(text)]


def shown(card):
    return card[0].replace("T", "10") + dict(zip("SHDC", "♠♥♦♣", strict=True))[card[1]]


def move_buttons(message):
    """By the move that each makes."""
    intents = [(Intent.from_button_data(button.data or ""), button) for button in message.buttons]
    return {intent.argument: button for intent, button in intents if intent.verb == MOVE}


def turn_message(user, table_id=None):
    """The newest private message that offers moves, if any: at that table, or at any."""
    for message in reversed(user.chat.bot_messages):
        for button in move_buttons(message).values():
            if table_id in (None, Intent.from_button_data(button.data).table_id):
                return message
    return None


def last(chat):
    return chat.bot_messages[-1]


def link_in(message):
    return re.search(r"https://t\.me/\S+", message.text)[0]


def deadline_on(message):
    return next((e["unix_time"] for e in message.entities if e["type"] == "date_time"), None)


class Clock:
    def __init__(self, start=NOON):
        self.now = start
        self._elapsed = 0
        self._sleepers = []
        self._someone_sleeps = asyncio.Event()

    def __call__(self):
        return self.now

    def monotonic(self):
        return self._elapsed

    async def sleep(self, seconds):
        alarm = (self.now + seconds, asyncio.Event())
        self._sleepers.append(alarm)
        self._someone_sleeps.set()
        await alarm[1].wait()

    async def has_sleeper(self):
        while not self._sleepers:
            self._someone_sleeps.clear()
            await asyncio.wait_for(self._someone_sleeps.wait(), 60)

    def set(self, moment):
        self._elapsed += max(0, moment - self.now)
        self.now = max(self.now, moment)
        for at, event in self._sleepers:
            if at <= self.now:
                event.set()
        self._sleepers = [alarm for alarm in self._sleepers if not alarm[1].is_set()]


class Bot:
    def __init__(self, sandbox, clock, database_url, **settings):
        self.sandbox, self.clock, self.database_url = sandbox, clock, database_url
        self.settings = {"stortok_rate_scale": 0, "stortok_pictures": False, **settings}
        self.rng = Random(1)
        self.app = None

    async def start(self, **settings):
        self.settings |= settings
        values = {"webhook_url": None, "port": None, **self.settings}
        self.app = App(
            Settings(
                _env_file=None,
                telegram_bot_token=self.sandbox.token,
                telegram_api_url=self.sandbox.url,
                database_url=self.database_url,
                **values,
            ),
            now=self.clock,
            monotonic=self.clock.monotonic,
            sleep=self.clock.sleep,
            rng=self.rng,
        )
        await self.app.start()
        async with asyncio.timeout(60):
            while not self.app.hears():
                await asyncio.sleep(0.001)
        await self.settle()

    async def stop(self):
        app, self.app = self.app, None
        if app is not None:
            await app.stop()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    @asynccontextmanager
    async def stopped(self):
        await self.stop()
        yield
        await self.start()

    async def settle(self):
        await self.sandbox.confirmed()
        await self.app.settle()

    async def wait(self, seconds):
        """Let time pass with the bot running, stopping at every deadline on the way."""
        end = self.clock.now + seconds
        await self.settle()
        while self.clock.now < end:
            due = await self.app.next_deadline()
            moment = end if due is None or due <= self.clock.now else min(due, end)
            await self.app.expect_jump(moment)
            self.clock.set(moment)
            await self.settle()

    async def say(self, user, text, where=None, **manner):
        message = user.say(text, where, **manner)
        await self.settle()
        return message

    async def tap(self, user, message, button):
        answer = await user.tap(message, button)
        await self.settle()
        return answer

    async def forge(self, user, message, data):
        answer = await user.forge(message, data)
        await self.settle()
        return answer

    async def friends(self, count=2, *, names=NAMES, started=True, title="Friday", **kind):
        """A group, and its members, of whom the first owns it."""
        users = [self.sandbox.user(name) for name in names[:count]]
        for user in users if started else ():
            user.start()
        group = self.sandbox.group(title, *users, **kind)
        await self.settle()
        return group, users

    async def deal(self, where, users, options=""):
        await self.say(users[0], f"/new {options}", where)
        for user in users[1:]:
            user.say("/join", where)
        await self.say(users[0], "/deal", where)
        return Game(self, where, users)

    async def game(self, count=2, options="", **friends):
        return await self.deal(*await self.friends(count, **friends), options)

    async def by_link(self, users, options="", computers=()):
        await self.say(users[0], f"/invite {options}")
        lobby = last(users[0].chat)
        for user in users[1:]:
            user.open(link_in(lobby))
        for level in computers:
            users[0].forge(lobby, lobby.button("Deal").data.replace("deal", "addbot") + level)
        await self.tap(users[0], lobby, "Deal")
        return LinkGame(self, users, Intent.from_button_data(lobby.buttons[0].data).table_id)

    def sql(self, statement, **values):
        with self._connection.begin():
            result = self._connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def stored(self, table_id):
        with self._connection.begin():
            return Transaction(self._connection, None).tables.get(table_id)

    def board_id(self, table_id):
        [(message_id,)] = self.sql("SELECT board_id FROM tables WHERE id = :id", id=table_id)
        return message_id

    async def close(self):
        await self.stop()
        if "_connection" in vars(self):
            self._connection.close()

    @cached_property
    def _connection(self):
        return make_engine(self.database_url, writing=True).connect()


class Game:
    """The open game of a chat. It is played through the chats, and checked in the database."""

    def __init__(self, bot, where, users):
        self.bot, self.where, self.users = bot, where, users
        self.group = getattr(where, "group", where)
        [(self.id,)] = bot.sql(
            "SELECT id FROM tables WHERE chat_id = :chat AND open_thread_id = :thread AND "
            "(id IN (SELECT table_id FROM seats WHERE user_id = :user) OR 1 = "
            "(SELECT count(*) FROM tables WHERE chat_id = :chat AND open_thread_id = :thread))",
            user=users[0].id if users else 0,
            chat=self.group.id,
            thread=0 if where is self.group else where.id,
        )

    @property
    def table(self):
        return self.bot.stored(self.id)

    @property
    def state(self):
        return self.table.game.state

    @property
    def moves(self):
        return self.table.game.moves

    @property
    def board(self):
        board_id = self.bot.board_id(self.id)
        return next(message for message in self.group.messages if message.id == board_id)

    @property
    def mover(self):
        seat = self.table.on_turn
        return seat and next((user for user in self.users if user.id == seat.user_id), None)

    @property
    def waiter(self):
        """Someone who is not on turn."""
        mover = self.mover
        return next(user for user in self.users if user is not mover)

    def view(self, user=None):
        table = self.table
        state = table.game.state
        return seat_view(state, state.turn if user is None else table.seat_of(user.id))

    def seat(self, user):
        table = self.table
        return table.seats[table.seat_of(user.id)]

    async def move(self, move=None):
        """Tap for the player on turn: by default their weakest legal card, else Take."""
        if self.bot.settings["stortok_rate_scale"]:
            await self.bot.wait(1)  # or the move is held as a slip
        user, move = self.mover, move or weakest_move(self.view())
        message = turn_message(user, self.id)
        await self.bot.tap(user, message, move_buttons(message)[move])
        return message

    async def play_until(self, condition):
        while not condition():
            await self.move()

    async def reach(self, user):
        await self.play_until(lambda: self.mover is user)

    async def finish(self):
        await self.play_until(lambda: not self.table.is_open)


class LinkGame(Game):
    """A table by link: by default the one that is open."""

    def __init__(self, bot, users, table_id=None):
        self.bot, self.users, self.id = bot, users, table_id
        if table_id is None:
            [(self.id,)] = bot.sql("SELECT id FROM tables WHERE chat_id = 0 AND due_at IS NOT NULL")
