"""How tests/data/databases/0001-release.* came to be: a day with version 0.1.0, commit 0e52c63."""

import asyncio

from tests.e2e.harness import Game, last, shown, turn_message
from tests.store.release.saving import choose, play, refuse, resign, save

TEN_MINUTES = 600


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


if __name__ == "__main__":
    asyncio.run(save(live_a_day, "0001-release"))
