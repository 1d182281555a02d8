"""People who do anything at any time, and what must hold whenever the bot has caught up.

A longer run: WALK_SEEDS=40 WALK_STEPS=400 pytest tests/e2e/safety/test_random_walk.py
"""

import os
import re
from collections import deque
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.view import weakest_move
from stortok_bot.model.board import Phase
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.sandbox import Fault
from tests.e2e.harness import NAMES, cards_in, deadline_on, move_buttons, shown

SEEDS = int(os.environ.get("WALK_SEEDS", "1"))
STEPS = int(os.environ.get("WALK_STEPS", "100"))
COMMANDS = (
    *("/new", "/new 30s 2 games", "/join", "/join", "/leave", "/deal", "/addbot easy", "/hand"),
    *("/table", "/take", "/play lowest", "/play trump", "/hint", "/memory", "/games", "/pause"),
    *("/pause", "/resume", "/resume", "/moretime", "/back", "/resign", "/cancel", "/stats"),
    *("/export", "/forget", "/start", "/settings"),
)


WORDS = ("take", "lowest", "a spade", "my hand", "whose turn", "I'm in", "deal", "nice weather")
ZONES = ("/settings +12", "/settings stockholm", "/settings -8", "/settings 10-20")
OPTIONS = ("30s", "10m 3 games", "2h", "2h hints traditional", "12h 2 games")
DELAYS = (5, 40, 10 * MINUTE, 3 * HOUR, 13 * HOUR, 3 * DAY)


# Hard starts processes, and the invariants read English.
AVOIDED = ("hard", "language")
LONGEST_RETRY = 30


def ask_of(button):
    return Intent.from_button_data(button.data or "")


class Walk:
    def __init__(self, bot, seed):
        self.bot, self.dice = bot, Random(seed)
        bot.rng.seed(seed)
        self.users = [bot.sandbox.user(name) for name in NAMES[:4]]
        for user in self.users[:3]:
            user.start()
        self.groups = [
            bot.sandbox.group("Plain", *self.users, kind="group"),
            bot.sandbox.group("Forum", *self.users, kind="forum"),
        ]
        self.topic = self.groups[1].topic("Cards")
        self.trail = deque(maxlen=25)
        self.moves_seen = {}
        self.tainted = set()  # private chats in which an edit may have failed
        self.deleted_boards = set()

    def pick(self, choices):
        return self.dice.choice(list(choices))

    def place(self):
        has_topic = self.topic.id in self.groups[1].topics
        return self.pick([self.groups[0], self.topic if has_topic else self.groups[1]])

    def tables(self):
        rows = self.bot.sql("SELECT id FROM tables WHERE open_thread_id IS NOT NULL ORDER BY id")
        return [self.bot.stored(table_id) for (table_id,) in rows]

    def user_at(self, seat):
        return next((user for user in self.users if seat and user.id == seat.user_id), None)

    def say(self, user, text, where=None, reply_to=None):
        with suppress(ValueError):  # blocked, or not in the group
            user.say(text, where, reply_to=reply_to)
            self.trail.append(f"{user} says {text!r} in {where or reply_to or 'private'}"[:120])

    def tap(self, user, message, button):
        self.trail.append(f"{user} taps {button.data} in {message.chat}")
        user.tap(message, button)

    def do(self, action, *arguments):
        self.trail.append(f"{action.__self__!r:.40} {action.__name__} {arguments or ''}"[:120])
        return action(*arguments)

    # What people do

    def start_a_game(self):
        where, players = self.place(), self.dice.sample(self.users, self.dice.randint(2, 4))
        self.say(players[0], f"/new@{self.bot.sandbox.world.username} {self.pick(OPTIONS)}", where)
        for user in players[1:]:
            self.say(user, self.pick(["/join", "/join", "/join", "/addbot easy"]), where)
        self.say(players[0], "/deal", where)

    def move(self):
        waiting = [(each, user) for each in self.tables() if (user := self.user_at(each.on_turn))]
        if not waiting:
            self.start_a_game()
            return
        table, user = self.pick(waiting)
        move, offers = weakest_move(table.view_on_turn()), self.offers(user, table)
        buttons = move_buttons(offers[-1]) if offers else {}
        if move in buttons and not user.chat.blocked:
            self.tap(user, offers[-1], buttons[move])
        elif board := self.board(table):
            self.say(user, move if move == "take" else shown(move), reply_to=board)

    def command(self):
        self.say(self.pick(self.users), self.pick(COMMANDS), self.pick([None, self.place()]))

    def talk(self):
        user = self.pick(self.users)
        recent = self.pick([user.chat, *self.groups]).bot_messages[-3:]
        self.say(user, self.pick(WORDS), reply_to=self.pick([None, *recent]))

    def tap_anything(self):
        user = self.pick(self.users)
        chats = [group for group in self.groups if group.has(user)]
        chat = self.pick(chats + [user.chat] * (not user.chat.blocked) or [None])
        found = [
            (message, button)
            for message in (chat.bot_messages[-6:] if chat else ())
            for button in message.buttons
            if button.data and not any(word in button.data for word in AVOIDED)
        ]
        if found:
            self.tap(user, *self.pick(found))

    def settle_in(self):
        user = self.pick(self.users)
        self.say(user, self.pick(ZONES))
        if user.chat.bot_messages and not user.chat.blocked:
            order = Intent("settings", argument=f"order={self.pick(['none', 'take', 'plain'])}")
            self.trail.append(f"{user} sets {order.argument}")
            if settings := user.chat.find(button="Standing orders"):
                user.forge(settings, order.to_button_data())

    def mishap(self):
        user, group, topic = self.pick(self.users), self.pick(self.groups), self.topic
        match self.dice.randrange(8):
            case 0 | 1:
                self.tainted.add(user)
                self.do(user.block)
            case 2 if user is not group.owner and group.has(user):
                self.do(user.leave, group)
            case 3:
                self.do(self.pick([group.mute_bot, group.kick_bot]))
            case 4 if topic.id in topic.group.topics:
                self.do(self.pick([topic.close, topic.close, topic.delete]))
            case 5 if group.kind == "group":
                self.groups[0] = self.do(group.upgrade)
            case 6 if group.bot_messages:
                message = self.pick(group.bot_messages[-3:])
                self.deleted_boards.add((group.id, message.id))
                self.do(group.delete, message)

    def mend(self):
        for group in self.groups:
            status = group.status(self.bot.sandbox.world.bot)
            if status != "member":
                self.do(group.unmute_bot if status == "restricted" else group.add_bot)
            for user in self.users:
                if not group.has(user):
                    self.do(user.join, group)
        if self.topic.closed and self.topic.id in self.topic.group.topics:
            self.do(self.topic.reopen)
        self.do(self.pick(self.users).unblock)

    def act(self):
        weights = {
            self.move: 10,
            self.command: 8,
            self.tap_anything: 7,
            self.talk: 3,
            self.start_a_game: 1,
            self.settle_in: 1,
            self.mishap: 2,
            self.mend: 2,
        }
        self.dice.choices(list(weights), list(weights.values()))[0]()

    async def step(self):
        bot, luck, delay = self.bot, self.dice.random(), self.pick(DELAYS)
        if luck < 0.1:
            self.trail.append(f"{delay} s pass")
            await bot.wait(min(delay, HOUR) if self.is_silenced() else delay)
        elif luck < 0.115:
            self.trail.append(f"down for {delay} s")
            async with bot.stopped():
                self.command()
                bot.clock.set(bot.clock.now + delay)
        elif luck < 0.16:
            self.trail.append("a send or an edit must be tried again")
            fault = self.pick([Fault.flood(LONGEST_RETRY), Fault.server_error()])
            bot.sandbox.faults.add(fault, self.pick(["send", "edit"]))
            for _ in range(4):
                self.act()
                await bot.settle()
            bot.sandbox.faults.clear()
            await bot.wait(LONGEST_RETRY)
        else:
            for _ in range(self.pick([1, 1, 1, 3])):
                self.act()
        await bot.settle()

    def is_silenced(self):
        return any(table.silenced_at for table in self.tables())

    # What must hold

    def offers(self, user, table):
        """Turn messages only: the answer to an unclear move is left where it is."""
        return [
            message
            for message in user.chat.bot_messages
            if {"More…", "Less", "Skip the lesson"} & set(message.labels)
            and any(ask_of(b).table_id == table.id for b in move_buttons(message).values())
        ]

    def group_of(self, table):
        return next((group for group in self.groups if group.id == table.venue.chat_id), None)

    def board(self, table):
        group = self.group_of(table)
        return (
            next((m for m in group.messages if m.id == self.bot.board_id(table.id)), None)
            if group
            else None
        )

    def check(self):
        assert self.bot.sql("SELECT kind, chat_id FROM outbox") == []
        for table in self.tables():
            assert table.venue.solo or self.group_of(table), "the game was left in the old group"
            waits_for_a_human = table.venue.solo and self.user_at(table.on_turn)
            assert waits_for_a_human or table.due_at > self.bot.clock.now, "nothing is due"
            if table.phase is Phase.PLAYING:
                before, moves = self.moves_seen.get(table.id, []), table.game.moves
                assert moves[: len(before)] == before
                self.moves_seen[table.id] = moves
                self.check_seats(table)
                if not table.venue.solo and table.silenced_at is None:
                    self.check_board(table)

    def check_seats(self, table):
        turn = len(table.game.moves)
        for seat in table.seats:
            if (user := self.user_at(seat)) is None or seat.away:
                continue
            self.check_live_message(user, table)
            offers = self.offers(user, table)
            live = [m for m in offers if ask_of(m.buttons[0]).turn == turn]
            assert user in self.tainted or offers == live, f"{user} has stale buttons"
            assert user in self.tainted or len(live) <= 1, f"{user} has the turn twice"
            if seat is not table.on_turn or table.turn is None or table.turn.auto_at:
                continue
            if table.paused_at and not table.turn.called:  # their plan waits for the pause to end
                continue
            if user.chat.started and not user.chat.blocked:
                assert live, f"{user} is on turn and has no buttons"
                self.check_deadline(live[-1], table)
            elif not table.venue.solo and table.silenced_at is None:
                calls = [m for m in self.group_of(table).bot_messages if user.id in m.mentions]
                excused = self.deleted_boards or self.moved() or table.paused_at
                assert calls or excused, f"{user} is not called"

    def check_live_message(self, user, table):
        more = Intent("menu", table.id)
        live = [
            message
            for message in user.chat.bot_messages
            if any(replace(ask_of(button), argument="") == more for button in message.buttons)
        ]
        if user not in self.tainted:
            assert len(live) <= 1, f"{user} has two live messages"
            for name in re.findall(r"▶️ (?:🤖 )?(\w+)'s turn", live[0].text if live else ""):
                assert name == table.on_turn.name, f"{user} is told the wrong turn"

    def moved(self):
        return self.groups[0].kind != "group" or self.topic.id not in self.topic.group.topics

    def check_board(self, table):
        board, state = self.board(table), table.game.state
        if board is None:  # the bot finds out at its next edit
            assert (
                table.venue.chat_id,
                self.bot.board_id(table.id),
            ) in self.deleted_boards or self.moved()
            return
        lines = [line for line in board.text.splitlines() if line.startswith(("▶️", "▫️", "✅"))]
        seats = zip(table.seats, state.hands, lines, strict=True)
        for number, (seat, hand, line) in enumerate(seats):
            assert (f"· {len(hand)} card" if hand else "· out") in line
            assert line.startswith("▶️") == (number == state.turn)
            assert not hand or ("stand-in" in line) == (seat.away or seat.left)
        face_up = {step.event.card for step in table.game.recent} | set(state.pile)
        assert set(cards_in(board.text)) <= face_up
        self.check_deadline(board, table)

    def check_deadline(self, message, table):
        if table.deadline is not None:
            assert abs(deadline_on(message) - table.deadline) <= table.noticeable_delay + MINUTE
        elif not table.venue.solo:
            assert "⏳" not in message.text


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_whatever_people_do_every_game_can_go_on_and_shows_the_truth(bot, seed):
    walk = Walk(bot, seed)
    await bot.settle()
    for _ in range(STEPS):
        await walk.step()
        try:
            walk.check()
        except AssertionError as error:
            error.add_note("\n".join(["The last things done:", *walk.trail]))
            raise
