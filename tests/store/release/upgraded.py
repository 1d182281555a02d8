"""A host has upgraded from a release, and the players carry on in the chats that they had.

Of today's version the tests know only the chats and the game records. They may read all of what
the release saved, its labels and documents too, since that never changes.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass
from random import Random

from engine.record import replay
from stortok_bot.sandbox import User
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.tables import finished_records
from tests.e2e.harness import Bot
from tests.store.release import chats
from tests.store.restoring import STORED, restore

MOVE_BUTTON = re.compile(r"m:([0-9a-f]+):(\d+):(\w+)")
MOST_ROUNDS = 600


def saved_by(release):
    return json.loads((STORED / f"{release}.json").read_text(encoding="utf-8"))


def first_move(buttons):
    return next((button for button in buttons if MOVE_BUTTON.fullmatch(button.data or "")), None)


@dataclass
class OldGame:
    """A game that was running when the release stopped."""

    id: int
    salt: str
    players: list
    moves: list


class Upgraded:
    def __init__(self, sandbox, database_url, release):
        self.saved = saved_by(release)
        self.old_rows = restore(STORED / f"{release}.sql", database_url)
        self.old_games = [_old_game(r) for r in self.old_rows["tables"] if r["phase"] == "playing"]
        self.cast = chats.rebuild(sandbox, self.saved["chats"])
        self.users = [each for each in self.cast.values() if isinstance(each, User)]
        self.old_messages = {name: self.chat(name).bot_messages for name in self.cast}
        self.old_buttons = {m: m.buttons for old in self.old_messages.values() for m in old}
        self.old_texts = {message: message.text for message in self.old_buttons}
        self.taps = Counter()  # on moves, by the player's name
        self._tapped = set()
        self._changes = []
        sandbox.listeners.append(lambda *change: self._changes.append(change))
        self.bot = Bot(sandbox, sandbox.world.now, database_url)
        self.bot.rng = Random(2)  # the release drew its ids from the usual one

    def chat(self, name):
        return getattr(self.cast[name], "chat", self.cast[name])

    def sent_to(self, name):
        chat = self.chat(name)
        return [m for event, m in self._changes if event == "send" and m.chat is chat]

    def was_told(self, name, pattern):
        return any(re.search(pattern, sent.text, re.DOTALL) for sent in self.sent_to(name))

    def chats_still_owed(self):
        """Those that got fewer messages than the release would send, or miss one of its edits."""
        changed = {(message.chat.id, message.id) for _, message in self._changes}

        def is_served(chat):
            owed = [each for each in self.saved["owed"] if each["chat"] == chat["id"]]
            sends = sum(each["event"] == "send" for each in owed)
            outdated = {each["id"] for each in owed} & {each["id"] for each in chat["messages"]}
            is_corrected = {(chat["id"], message_id) for message_id in outdated} <= changed
            return is_corrected and len(self.sent_to(chat["name"])) >= sends

        return [chat["name"] for chat in self.saved["chats"] if not is_served(chat)]

    def old_message(self, chat_name, text):
        """The newest of the release's messages that held this text."""
        return next(m for m in reversed(self.old_messages[chat_name]) if text in self.old_texts[m])

    async def say(self, name, words, where=None, **how):
        """Returns the messages that this brought to the same chat."""
        reply_to = how.get("reply_to")
        chat = reply_to.chat if reply_to else self.chat(where or name)
        said = await self.bot.say(self.cast[name], words, chat, **how)
        return [message for message in chat.bot_messages if message.id > said.id]

    async def tap_old(self, name, chat_name, label):
        """The newest such button that the release had shown."""
        message, button = next(
            (message, button)
            for message in reversed(self.old_messages[chat_name])
            for button in self.old_buttons[message]
            if button.text == label
        )
        return await self.bot.tap(self.cast[name], message, button)

    async def tap_old_turns(self):
        """The first card of each turn that the release had shown. Returns who tapped what where."""
        games, made = {(game.id, len(game.moves)): game for game in self.old_games}, []
        for user in self.users:
            for message in self.old_messages[user.first_name]:
                if button := first_move(self.old_buttons[message]):
                    table, turn, move = MOVE_BUTTON.fullmatch(button.data).groups()
                    if game := games.pop((int(table, 16), int(turn)), None):
                        self._tap_move(user, message, button)
                        made.append((user.first_name, move, game))
        await self.bot.settle()
        return made

    async def play_on(self):
        """Everyone taps the first card that is offered, until nobody is offered any."""
        for _ in range(MOST_ROUNDS):
            if not self._offers():
                await self.bot.wait(60)  # a plan takes a moment
            if not (offers := self._offers()):
                return
            for offer in offers:
                self._tap_move(*offer)
            await self.bot.settle()
        raise AssertionError("the games do not end")

    def records(self):
        """What `stortok export` prints, oldest first."""
        with one_transaction(self.bot.database_url, writing=False) as connection:
            return list(finished_records(connection))

    def records_of(self, name):
        return [record for record in self.records() if name in record.players]

    def old_game_of(self, name):
        return next(game for game in self.old_games if name in game.players)

    def moves_since(self, game, name=None):
        """In a finished game, since the upgrade: everyone's, or one player's."""
        [record] = [record for record in self.records() if record.salt == game.salt]
        end, events = replay(record)
        assert end.turn is None
        assert list(record.moves[: len(game.moves)]) == game.moves
        movers = [record.players[event.seat] for event in events]
        made = list(zip(movers, record.moves, strict=False))[len(game.moves) :]
        return [move for mover, move in made if name in (None, mover)]

    def _offers(self):
        by_data = {
            button.data: (user, message, button)
            for user in self.users
            for message in user.chat.bot_messages
            if (button := first_move(message.buttons)) and button.data not in self._tapped
        }
        return list(by_data.values())

    def _tap_move(self, user, message, button):
        user.tap(message, button)
        self._tapped.add(button.data)
        self.taps[user.first_name] += 1


def _old_game(row):
    document = json.loads(row["document"])
    players, game = [seat["name"] for seat in document["seats"]], document["game"]
    return OldGame(row["id"], game["salt"], players, game["moves"])
