"""Friends who play one game, knowing only what their chats show.

They act once for each turn and each step of the lobby, and never try again. So whatever the bot
loses leaves the game stuck, or lets a second tap count, and the oracle sees either.
"""

import asyncio
from dataclasses import dataclass
from functools import partial
from random import Random

from tests.tools.chaos.places import Hall
from tests.tools.chaos.reading import is_result, move_of, turn_of
from tests.tools.chaos.story import GROUP, Move, Sighting, Story
from tests.tools.process import PATIENCE

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
_SECONDS_AHEAD = 3


class StuckError(Exception):
    """The bot never showed what the players were waiting for."""


@dataclass(frozen=True)
class Habits:
    """The chance of each."""

    pictures: float = 0
    whim: float = 0  # any legal move, not the weakest card
    typing: float = 0
    double_tap: float = 0
    old_tap: float = 0
    pondering: float = 0
    planning: float = 0  # once a game for each player
    seconds_before_a_move: float = 0  # no chance: with its limits on, the bot holds a hasty one


CAREFUL = Habits()


class Party:
    def __init__(self, sandbox, number=1, *, size=2, habits=CAREFUL, seed=0, place=None):
        """By default they have a group of their own."""
        self._habits = habits
        self._dice = Random(f"party {number} of {seed}")
        names = [f"{name}{number}" for name in _NAMES[:size]]
        self.story = Story(f"Party {number}", names)
        self.users = [sandbox.user(name) for name in names]
        self._place = place or Hall(sandbox, self.story.title)
        self._place.admit(self)
        self.group = self._place.group
        self.story.has_group = self.group is not None
        private_chats = {user.chat: user.first_name for user in self.users}
        self.chats = ({self.group: GROUP} if self.group else {}) | private_chats
        self.is_over = self.deals_itself = False
        self._turns_seen = set()
        self._offers = []
        self._tapped = []
        self._planners = set()
        self._news = asyncio.Event()
        for chat in private_chats:
            chat.listeners.append(self.notice)

    @property
    def is_on_turn(self):
        return bool(self._offers)

    async def deal(self, options="", *, at_a_set_time=False):
        """A game for a set time needs a pace in `options`, or its turns get only a minute."""
        self.deals_itself = at_a_set_time
        await asyncio.gather(*map(self._arrive, self.users))
        await self._place.deal(self, options)
        return self

    async def begin(self, lobby):
        """Everyone sits there."""
        owner = self.users[0]
        if self.deals_itself:
            owner.say(f"/later in {_SECONDS_AHEAD} seconds", lobby.chat)
            asked = partial(lobby.chat.find, "Shall I deal now?", button="Deal")
            await self.wait(lambda: self._offers or asked(), "the set time")
            if not self._offers:  # the bot was away for long
                owner.tap(asked(), "Deal")
        else:
            self.press(owner, lobby, "Deal")
        await self.next_turn()

    async def next_turn(self):
        """Wait until someone is offered a turn that is new to them, or the result is out."""
        await self.wait(
            lambda: self._offers or self.is_over, f"a turn after move {len(self.story.moves)}"
        )

    def move(self):
        """Make the move that is on offer, without waiting for the bot."""
        user, message, buttons = self._offers.pop(0)
        button = self._dice.choice(buttons) if self._feels_like("whim") else buttons[0]
        move = move_of(button.text)
        plans = user not in self._planners and self._feels_like("planning")
        if plans:
            self._plan(user)
        self.story.moves.append(Move(user.first_name, move))
        if plans:
            user.say("/take" if move == "take" else f"/play {move}")  # a tap could overtake it
        elif self._feels_like("typing"):
            self._type(user, move, button.text)
        else:
            user.tap(message, button)
            if self._feels_like("double_tap"):
                user.tap(message, self._dice.choice(buttons))
        if self._tapped and self._feels_like("old_tap"):
            tapper, old_message, old_buttons = self._dice.choice(self._tapped)
            tapper.tap(old_message, self._dice.choice(old_buttons))
        self._tapped.append((user, message, buttons))

    def let_time_run_out(self):
        """The player on turn does nothing, and by the rules that is a take."""
        user, _, buttons = self._offers.pop(0)
        assert move_of(buttons[-1].text) == "take"
        self.story.moves.append(Move(user.first_name, "take"))

    async def play(self, moves=None):
        """So many more moves, or by default the rest of the game."""
        end = None if moves is None else len(self.story.moves) + moves
        await self.next_turn()
        while not self.is_over and len(self.story.moves) != end:
            if self._feels_like("pondering"):
                await asyncio.sleep(self._dice.uniform(0, 0.3))
            await asyncio.sleep(self._habits.seconds_before_a_move)
            self.move()
            await self.next_turn()

    async def _arrive(self, user):
        user.start()
        welcome = await self.wait(lambda: user.chat.find(button="Settings"), "a welcome")
        if self._feels_like("pictures"):
            user.tap(welcome, "Settings")
            page = await self.wait(lambda: user.chat.find(button="Pictures"), "the settings")
            user.tap(page, "Pictures")
            await self.wait(lambda: user.chat.find("Pictures are on"), "pictures")

    def press(self, user, message, label):
        if self._feels_like("typing"):
            user.say(f"/{label.lower()}", message.chat)
        else:
            for _ in range(1 + self._feels_like("double_tap")):
                user.tap(message, label)

    def _plan(self, user):
        turns = self.story.plans[len(self.story.moves)] = self._dice.randint(1, 3)
        self._planners.add(user)
        user.say(f"/plan lowest {turns}")

    def _type(self, user, move, label):
        command = "/take" if move == "take" else f"/play {move}"
        words = "take" if move == "take" else label
        user.say(*self._dice.choice([(words,), (command,), (command, self.group)]))

    def _feels_like(self, habit):
        return self._dice.random() < getattr(self._habits, habit)

    def notice(self, event, message):
        chat = self.chats[message.chat]
        if event == "delete":
            self.story.deleted.add((chat, message.id))
            return
        buttons = tuple((button.text, button.data or button.url) for button in message.buttons)
        sighting = Sighting(
            chat, message.id, message.text, buttons, bool(message.file), len(self.story.moves)
        )
        self.story.sightings.append(sighting)
        if is_result(sighting):
            self.is_over = True
        elif (turn := turn_of(sighting)) and turn not in self._turns_seen:
            self._turns_seen.add(turn)
            moves = [button for button in message.buttons if button.data in turn]
            self._offers.append((message.chat.owner, message, moves))
        self._news.set()

    async def wait(self, condition, what):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := condition()):
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            self.story.stuck = what
            raise StuckError(f"{self.story.title} waited {PATIENCE} s for {what}") from None
        return found
