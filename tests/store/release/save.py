"""How tests/data/databases/0001-release.* came to be: a day with version 0.1.0, commit 0e52c63.

It runs only on that commit: copy this folder there, and run `python -m tests.store.release.save`.
Telegram refuses every message for the last minutes, so the outbox is full when the bot stops. The
JSON file holds the chats at that moment, and what that version did when it was started again.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from stortok_bot.sandbox import Fault, Sandbox
from tests.e2e.harness import Bot, Clock, Game, last, shown, turn_message
from tests.store.release import chats

SAVED = Path(__file__).parents[2] / "data" / "databases" / "0001-release"
TEN_MINUTES = 600


async def play(game, moves):
    await game.play_until(lambda: len(game.moves) >= moves)


async def resign(game, user):
    await game.bot.say(user, "/resign")
    await game.bot.tap(user, last(user.chat), "Yes")


async def choose(bot, user, *labels):
    await bot.say(user, "/settings")
    for label in labels:
        await bot.tap(user, last(user.chat), label)


def refuse(bot, *methods, chat_id=None):
    for method in methods:
        bot.sandbox.faults.add(Fault.flood(3600), method, chat_id=chat_id, times=None)


async def friday(bot):
    """Two finished games, and a third with a standing order, a vote and a Why? button."""
    group, (ann, bo, cy) = await bot.friends(3, title="Friday")
    group.promote_bot()
    await (await bot.deal(group, [ann, bo, cy])).finish()
    await resign(await bot.deal(group, [ann, bo]), bo)
    await bot.say(ann, "/stats", group)
    await choose(bot, ann, "Pictures")
    await bot.say(bo, "/settings Stockholm")
    game = await bot.deal(group, [ann, bo, cy], "hints")
    await play(game, 12)
    await game.play_until(lambda: game.mover is ann and len(game.view().legal) > 2)
    await choose(bot, cy, "Standing orders", "Plain cards too")
    await bot.say(ann, f"/play {game.view(bo).hand[0]}", group)
    await bot.say(bo, "/cancel", group)

    async def unsent():
        refuse(bot, "edit", chat_id=group.id)
        await bot.say(cy, "/table", group)
        yield
        view = game.view()
        for words in ("/hint", "/memory", "/games", "/export", "/stats", "/settings", "/hand"):
            await bot.say(ann, words)
        await bot.say(ann, " or ".join(shown(card) for card in view.legal if card != "take")[:9])
        await bot.say(ann, shown(game.view(cy).hand[0]))
        await bot.tap(ann, turn_message(ann), "More")
        for words in ("/stats", "/export", "/settings", "/help", "/new", "/take", "/moretime"):
            await bot.say(cy, words, group)
        await bot.say(ann, "/join", group, anonymously=True)
        await bot.say(bo, "/cancel")

    return unsent


async def club(bot):
    """A topic's game in Swedish, with a Russian and a computer, and a lobby beside it."""
    users = [bot.sandbox.user("Åsa", "sv"), bot.sandbox.user("Борис", "ru")]
    for user in users:
        user.start()
    forum = bot.sandbox.group("Club", *users, kind="forum")
    topic = forum.topic("Cards")
    for words in ("/new traditional", "/addbot easy"):
        await bot.say(users[0], words, topic)
    for words in ("/join", "/deal"):
        await bot.say(users[1], words, topic)
    game = Game(bot, topic, users)
    await play(game, 20)
    await bot.say(users[0], "/new 2d", forum)
    await bot.say(users[1], "/join", forum)

    async def unsent():
        yield
        await game.move()
        await bot.say(users[0], "/addbot mästare", forum)
        await bot.say(users[1], "/cancel", topic)
        await bot.say(users[1], "/settings Атлантида")
        await bot.say(users[1], "/start lobby")
        await bot.say(users[0], "/hand")

    return unsent


async def match(bot):
    """The second game of two. Di has a solo game too, and was asked "In which game?"."""
    first = await bot.game(2, "2 games", names=("Di", "Ed"), title="Match", kind="group")
    di, ed = first.users
    await first.finish()
    await bot.tap(di, first.group.find(button="Deal"), "Deal")
    game = Game(bot, first.group, first.users)
    await play(game, 14)
    await game.reach(di)
    await bot.say(di, "/new easy 2 players")
    await bot.say(di, "lowest")
    await bot.say(ed, "/resign")

    async def unsent():
        yield
        await bot.tap(ed, last(ed.chat), "No")
        for words in ("highest", "/new", "/new banana"):
            await bot.say(di, words)
        for words in ("/resign", "/forget", "/help", "/rules"):
            await bot.say(ed, words)

    return unsent


async def between_games(bot):
    game = await bot.game(2, "2 games", names=("Fia", "Gus"), title="Break")

    async def unsent():
        await bot.say(game.users[0], "/resign")
        yield
        await bot.tap(game.users[0], last(game.users[0].chat), "Yes")

    return unsent


async def paused(bot):
    game = await bot.game(2, names=("Hal", "Ivy"), title="Pause")
    await play(game, 12)
    await game.play_until(too_weak := lambda: set(game.view().hand) - set(game.view().legal))
    await bot.say(game.waiter, "/pause", game.group)
    await bot.say(game.waiter, "/settings")

    async def unsent():
        yield
        absent = next(r for r in "9876JQKA" if r not in "".join(game.view().hand))
        for words in ("/pause", shown(min(too_weak())), f"/play {absent}"):
            await bot.say(game.mover, words)
        await bot.tap(game.waiter, last(game.waiter.chat), "Standing orders")
        await bot.say(game.waiter, "/table", game.group)

    return unsent


async def practice(bot):
    """One practice game is under way, and one is dealt too late to be shown."""
    early, late = bot.sandbox.user("Jo"), bot.sandbox.user("Kim")
    for user in (early, late):
        await bot.say(user, "/start")
    await bot.tap(early, last(early.chat), "Practice")
    await play(game := Game(bot, early.chat, [early]), 15)

    async def unsent():
        yield
        await bot.tap(late, last(late.chat), "Practice")
        await bot.say(early, f"/play {game.view().hand[0]}{game.view().hand[0]}x")

    return unsent


async def timeouts(bot):
    """Lo and Nia, who has no private chat, run out of time twice, and Pia or Rex once."""
    games = [
        await bot.game(2, "10m", names=("Lo", "Max"), title="Away"),
        await bot.game(2, "10m", names=("Nia", "Ola"), title="Strangers", started=False),
    ]
    await bot.say(games[1].users[1], "/start")

    async def until_the_idler_is_on_turn():
        for game in games:
            await game.reach(game.users[0])

    await until_the_idler_is_on_turn()
    await bot.wait(TEN_MINUTES)
    await until_the_idler_is_on_turn()
    await bot.game(2, "10m", names=("Pia", "Rex"), title="Hurry")
    mentioned = await bot.game(2, names=("Sam", "Tia"), title="Mention", started=False)

    async def unsent():
        yield
        await bot.wait(TEN_MINUTES)
        await bot.say(mentioned.mover, "/take", mentioned.group)

    return unsent


async def live_a_day(bot):
    """Each story ends in two steps: just before Telegram stops taking messages, and after."""
    stories = (friday, club, match, paused, practice, timeouts, between_games)
    endings = [(await story(bot))() for story in stories]
    for ending in endings:
        await anext(ending)
    refuse(bot, "send", "edit", "delete")
    for ending in endings[-2:] + endings[:-2]:
        await anext(ending, None)
    await bot.game(2, names=("Uma", "Vi"), title="Newcomers")


async def save(database_file):
    async with Sandbox(clock := Clock(), flood=None) as sandbox:
        bot = Bot(sandbox, clock, f"sqlite:///{database_file}")
        await bot.start()
        await live_a_day(bot)
        await bot.stop()
        with closing(sqlite3.connect(database_file)) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
        saved = {"now": clock.now, "chats": chats.describe(sandbox), "owed": []}
        sandbox.faults.clear()
        sandbox.listeners.append(
            lambda event, message: saved["owed"].append(
                {"chat": message.chat.id, "event": event, "id": message.id, "text": message.text}
            )
        )
        await bot.start()
        await bot.close()
    SAVED.with_suffix(".sql").write_text(dump, encoding="utf-8")
    in_lines = json.dumps(saved, ensure_ascii=False).replace("}, {", "},\n{")
    SAVED.with_suffix(".json").write_text(in_lines, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(save(Path(folder) / "stortok.db"))
