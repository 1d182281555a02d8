"""How tests/data/databases/0002-release.* came to be: a day with commit 6f9218d.

Each story has three parts, with a `yield` between them: what happened nine minutes ago, the
questions that were asked just now, and what Telegram no longer took.
"""

import asyncio
from collections import Counter

from tests.e2e.harness import Game, last, link_in, shown
from tests.store.release.saving import choose, play, refuse, resign, save


async def people(bot, *names):
    users = [bot.sandbox.user(name) for name in names]
    for user in users:
        await bot.say(user, "/start")
    return users


async def friday(bot):
    """A finished game, a running one with a Why? button, and the question of the group's zone."""
    group, (ann, bo, cy) = await bot.friends(3, title="Friday")
    group.promote_bot()
    await (await bot.deal(group, [ann, bo, cy])).finish()
    await bot.say(ann, "/stats", group)
    await choose(bot, ann, "Pictures")
    await bot.say(bo, "/settings Stockholm")
    game = await bot.deal(group, [ann, bo, cy], "hints")
    await play(game, 12)
    await game.reach(ann)
    await bot.say(ann, f"/play {game.view(bo).hand[0]}", group)
    yield
    refuse(bot, "edit", "pin", "unpin", chat_id=group.id)
    await bot.say(cy, "/table", group)
    yield
    for words in ("/hint", "/memory", "/games", "/export", "/history", "/review", "/hand"):
        await bot.say(ann, words)
    for words in ("/rules", "/settings", "/plan", "/help"):
        await bot.say(bo, words)
    for words in ("/stats", "/export", "/settings", "/moretime"):
        await bot.say(cy, words, group)


async def plans(bot):
    """Di is on turn. Ed and Fia have plans, and Gus has a standing order."""
    game = await bot.game(4, names=("Di", "Ed", "Fia", "Gus"), title="Plans")
    di, ed, fia, gus = game.users
    await play(game, 8)
    await game.reach(di)
    await bot.say(ed, "/plan take 2 turns")
    await choose(bot, gus, "Standing orders", "Plain cards too")
    yield
    yield
    await bot.say(fia, "/plan lowest 3 turns")


async def by_link(bot):
    """Two tables with a computer. At the second, the last move and a pause were never shown."""
    shown_game = await bot.by_link(await people(bot, "Hal", "Ivy"), computers=["easy"])
    await play(shown_game, 9)
    game = await bot.by_link(await people(bot, "Jo", "Kim", "Lo"), "traditional")
    await play(game, 9)
    yield
    yield
    await game.move()
    await bot.say(game.waiter, "/table")
    await bot.say(game.waiter, "/pause 2 hours")


async def lobbies(bot):
    """Max's link waits for Ola, and the Lobby group's table for Rex."""
    opener, guest, _ = await people(bot, "Max", "Nia", "Ola")
    await bot.say(opener, "/invite 10m")
    await bot.say(guest, link_in(lobby := last(opener.chat)))
    group, (pia, quinn, _) = await bot.friends(3, names=("Pia", "Quinn", "Rex"), title="Lobby")
    await bot.say(pia, "/new 10m traditional", group)
    await bot.say(quinn, "/join", group)
    yield
    yield
    await bot.tap(opener, lobby, "easy")


async def rematches(bot):
    """Tia has her invitation, and Vi's is unsent."""
    games = [await bot.by_link(await people(bot, *two)) for two in (("Sam", "Tia"), ("Uma", "Vi"))]
    for game in games:
        await resign(game, game.users[0])
    await bot.say(games[0].users[0], "/rematch")
    yield
    yield
    await bot.say(games[1].users[0], "/rematch")


async def alone(bot):
    """Wes is in the lesson, Xia in a solo game, and Yun between the games of a solo match."""
    wes, xia, yun = await people(bot, "Wes", "Xia", "Yun")
    await bot.say(wes, "/learn")
    for _ in range(3):
        await Game(bot, wes.chat, [wes]).move()
    await bot.say(xia, "/new easy 3 players")
    await play(Game(bot, xia.chat, [xia]), 9)
    await bot.say(yun, "/new easy 2 players 2 games")
    yield
    await resign(Game(bot, yun.chat, [yun]), yun)
    yield
    await bot.say(yun, "/new")


async def club(bot):
    """A topic with two tables, in Swedish and Russian. Olle looks on, and is asked at which."""
    languages = {"Åsa": "sv", "Борис": "ru", "Göta": "sv", "Вера": "ru", "Olle": "sv"}
    *players, olle = users = [bot.sandbox.user(*each) for each in languages.items()]
    for user in users:
        user.start()
    topic = bot.sandbox.group("Club", *users, kind="forum").topic("Cards")
    await play(await bot.deal(topic, players[:2]), 6)
    await play(game := await bot.deal(topic, players[2:]), 6)
    yield
    await bot.say(olle, "/history", topic)
    yield
    await game.move()
    await bot.say(olle, "/table", topic)


async def vote(bot):
    """Abe and Bea want to cancel, and Cal has not said."""
    game = await bot.game(3, names=("Abe", "Bea", "Cal"), title="Vote", kind="group")
    _, bea, cal = game.users
    await play(game, 5)
    await bot.say(bea, "/cancel", game.group)
    await bot.tap(game.users[0], game.group.find(button="Agree"), "Agree")
    assert game.seat(bea).wants_cancel and not game.seat(cal).wants_cancel
    yield
    yield


async def waiting(bot):
    """Dag's time runs out, Flo is slow enough for a stand-in, and Hans has no private chat."""
    hurry = await bot.game(2, "10m", names=("Dag", "Eva"), title="Hurry")
    await hurry.reach(hurry.users[0])
    slow = await bot.game(2, "15m", names=("Flo", "Gil"), title="Slow")
    await slow.reach(slow.users[0])
    strangers = await bot.game(2, names=("Hans", "Ida"), title="Strangers", started=False)
    yield
    await bot.say(slow.users[1], "/nudge", slow.group)
    yield
    await bot.say(strangers.mover, "/take", strangers.group)


async def which_game(bot):
    """Jan is on turn in a group and in a solo game, and has typed "lowest"."""
    game = await bot.game(2, names=("Jan", "Kai"), title="Either")
    await game.reach(jan := game.users[0])
    await bot.say(jan, "/new easy 2 players")
    yield
    await bot.say(jan, "lowest")
    yield


async def which_card(bot):
    """Lea has been asked which card she means, and Ned's question is unsent."""

    def suit_with_a_choice(game):
        [(suit, count)] = Counter(c[1] for c in game.view().playable or ["--"]).most_common(1)
        return shown(f"A{suit}")[1:] if count > 1 else None

    async def reach_a_choice(game):
        await game.play_until(lambda: game.mover is game.users[0] and suit_with_a_choice(game))
        return game

    asked = await reach_a_choice(await bot.game(2, names=("Lea", "Moa"), title="Choice"))
    unsent = await reach_a_choice(await bot.game(2, names=("Ned", "Oda"), title="Late choice"))
    yield
    await bot.say(asked.mover, suit_with_a_choice(asked))
    yield
    await bot.say(unsent.mover, suit_with_a_choice(unsent))


async def confirmations(bot):
    """Per is asked "Resign?" in private, Siv in the group, and Ulf too late. Wim said /forget."""
    private = await bot.game(2, names=("Per", "Rut"), title="Resign")
    public = await bot.game(2, names=("Siv", "Tor"), title="Resign aloud")
    late = await bot.game(2, "2 games", names=("Ulf", "Vera"), title="Resign late")
    ended = await bot.game(2, names=("Wim", "Ylva"), title="Forget")
    await resign(ended, ended.users[1])
    yield
    await bot.say(private.users[0], "/resign")
    await bot.say(public.users[0], "/resign", public.group)
    await bot.say(ended.users[0], "/forget")
    yield
    await bot.say(late.users[0], "/resign")


async def guesses_and_zones(bot):
    """Zoe's words were guessed at. Ada, Ben and Cleo are each at another question of the zone."""
    zoe, ada, ben, cleo = await people(bot, "Zoe", "Ada", "Ben", "Cleo")
    yield
    await bot.say(zoe, "another one against two hard bots perhaps")
    await bot.say(ben, "/settings USA")
    for user in (ada, cleo):
        await choose(bot, user, "zone")
    await bot.say(cleo, "Atlantis")
    yield


async def ends_unseen(bot):
    game = await bot.game(2, "2 games", names=("Dora", "Emil"), title="Break")
    yield
    await bot.say(dora := game.users[0], "/resign")
    yield
    await bot.tap(dora, last(dora.chat), "Yes")
    await bot.game(2, names=("Finn", "Gro"), title="Newcomers")


STORIES = (
    *(friday, plans, by_link, lobbies, rematches, alone, club, vote, waiting),
    *(which_game, which_card, confirmations, guesses_and_zones, ends_unseen),
)


async def live_a_day(bot):
    stories = [story(bot) for story in STORIES]

    async def tell_the_next_parts():
        for story in stories:
            await anext(story, None)

    await tell_the_next_parts()
    await bot.wait(9 * 60)
    await tell_the_next_parts()
    refuse(bot, "send", "edit", "delete")
    await bot.wait(61)
    await tell_the_next_parts()


if __name__ == "__main__":
    asyncio.run(save(live_a_day, "0002-release"))
