"""Groups of friends who play game after game, knowing only what their chats show."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass
from random import Random

from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.sandbox import Tap

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
TABLE_SIZES = (2, 3, 4, 5)
_SHARE_OF_WHIMS = 0.1  # the other moves are the weakest card, which is the first button
_STALLED_AFTER = 60
_BETWEEN_OWN_MOVES = 1  # under its limits the bot takes a quicker one for a double tap
_MOST_CATCHING_UP = 0.1  # seconds; the break between two games is not made up for in a burst


def mixed_sizes(count):
    return [TABLE_SIZES[number % len(TABLE_SIZES)] for number in range(count)]


def buttons_for(verb, message):
    return [button for button in message.buttons if (button.data or "").startswith(f"{verb}:")]


def offered_turn(message):
    """The table and the turn for which a message offers moves, if it does."""
    if buttons := buttons_for(MOVE, message):
        intent = Intent.from_button_data(buttons[0].data)
        return intent.table_id, intent.turn
    return None


class BenchError(Exception):
    """The run went wrong, so its figures would mean nothing."""


@dataclass(slots=True)
class Move:
    """A tap. It counts once the next turn, or the end of the game, has been shown."""

    party: "Party"
    name: str
    label: str
    tap: Tap
    made_at: float
    delay: float | None = None
    ended_game: bool = False


class Party:
    def __init__(self, crowd, sandbox, size):
        self._crowd = crowd
        self.users = [sandbox.user(name) for name in NAMES[:size]]
        self.group = sandbox.group("Friday", *self.users)
        self._last_turns = {}  # by table
        self._offer = None
        self._move = None
        self._lobby = None
        self.own_move_shown_at = 0  # if whoever is on turn also made the last move
        for user in self.users:
            user.chat.listeners.append(self._read_private)
            user.start()
        self.group.listeners.append(self._read_group)
        self.users[0].say("/new", self.group)

    def move(self, rng):
        message, buttons = self._offer
        button = rng.choice(buttons) if rng.random() < _SHARE_OF_WHIMS else buttons[0]
        user = message.chat.owner
        tap = user.tap(message, button)
        self._move = Move(self, user.first_name, button.text, tap, time.monotonic())
        return self._move

    def _read_private(self, event, message):
        if event == "delete" or (offered := offered_turn(message)) is None:
            return
        table_id, turn = offered
        if turn > self._last_turns.get(table_id, -1):
            self._last_turns[table_id] = turn
            self._offer = message, buttons_for(MOVE, message)
            is_again = self._move and self._move.name == message.chat.owner.first_name
            self.own_move_shown_at = time.monotonic() if is_again else 0
            self._count_move(ended_game=False)
            self._crowd.on_turn(self)

    def _read_group(self, event, message):
        owner, *guests = self.users
        if event == "send" and (rematch := buttons_for("rematch", message)):
            self._count_move(ended_game=True)
            owner.tap(message, rematch[0])
        elif event == "send" and (join := buttons_for("join", message)):
            self._lobby = message
            for guest in guests:
                guest.tap(message, join[0])
        elif message is self._lobby and all(user.first_name in message.text for user in guests):
            self._lobby = None
            if deal := buttons_for("deal", message):  # a rematch deals itself
                owner.tap(message, deal[0])

    def _count_move(self, *, ended_game):
        move, self._move = self._move, None
        if move is not None:
            move.delay, move.ended_game = time.monotonic() - move.made_at, ended_game
            self._crowd.moves_counted += 1


class Crowd:
    """Nobody moves except during `play`, so that all the work of its moves can be measured."""

    def __init__(self, sandbox, sizes, check_alive, *, limits=False):
        self._rest = _BETWEEN_OWN_MOVES if limits else 0
        self._check_alive = check_alive
        self._rng = Random(1)
        self._ready = deque()
        self._someone_is_ready = asyncio.Event()
        self.moves_counted = 0
        self.parties = [Party(self, sandbox, size) for size in sizes]

    def on_turn(self, party):
        self._ready.append(party)
        self._someone_is_ready.set()

    async def play(self, most, *, rate=None, until=lambda: False, watch=lambda move: None):
        """Make up to `most` moves, `rate` a second or else at once, and return their number."""
        next_at, before = time.monotonic(), self.moves_counted
        for _ in range(most):
            if rate:
                await asyncio.sleep(next_at - time.monotonic())
            await self._wait_for_ready(1)
            if self._rest:
                await asyncio.sleep(
                    self._ready[0].own_move_shown_at + self._rest - time.monotonic()
                )
            if rate:
                next_at = max(next_at, time.monotonic() - _MOST_CATCHING_UP) + 1 / rate
            if until():
                break
            watch(self._ready.popleft().move(self._rng))
        await self.gather()
        return self.moves_counted - before

    async def gather(self):
        """Wait until someone in every group has been offered a move."""
        await self._wait_for_ready(len(self.parties))

    async def _wait_for_ready(self, count):
        quiet_seconds = 0
        while len(self._ready) < count:
            self._someone_is_ready.clear()
            try:
                async with asyncio.timeout(1):
                    await self._someone_is_ready.wait()
                quiet_seconds = 0
            except TimeoutError:
                quiet_seconds += 1
                self._check_alive()
            if quiet_seconds >= _STALLED_AFTER:
                stuck = next(party for party in self.parties if party not in self._ready)
                chats = [stuck.group, *(user.chat for user in stuck.users)]
                raise BenchError(f"a game has stalled: {[chat.messages[-1] for chat in chats]}")
