"""What a player sets is what they get."""

import pytest

from engine.ai import Level
from engine.rules import TRADITIONAL
from stortok_bot.model.options import Options
from tests.e2e.harness import Game, last


async def test_the_words_after_new_are_read_as_people_write_them(bot):
    group, users = await bot.friends()
    group.promote_bot()
    for words, options in {
        "/new 1h 30m": Options(5400),
        "/new 10 мин.": Options(600),
        "/new 10 minutes a move, best of 3": Options(600, games=3, best_of=True),
        "/ new trad": Options(rules=TRADITIONAL),
        "/new.": Options(),
    }.items():
        await bot.say(users[0], words, group)
        assert Game(bot, group, users).table.options == options
        await bot.say(users[0], "/cancel", group)


async def test_words_that_are_not_understood_are_named_and_nothing_is_done(bot):
    game = await bot.game()
    for words, answer in {
        "/new 10m banana": "“banana”",
        "/new 9s": "from 10 seconds",
        "/new 0 games": "2 to 20",
        "/new 5": "no number of players",
        "/pause until Bo is home": "“until Bo is home”",
        "/pause 8d": "up to 7 days",
        "/pause until 8": "your time zone",
        "/leave tomorrow": "“tomorrow”",
    }.items():
        await bot.say(game.mover, words, game.group)
        assert answer in last(game.group).text
    assert game.table.paused_at is None


async def test_a_level_is_kept_through_the_choice_of_a_lobby(bot):
    _, users = await bot.friends()
    ann, groups = users[0], [bot.sandbox.group(title, *users) for title in ("Friday", "Sunday")]
    for group in groups:
        await bot.say(ann, "/new", group)
    await bot.say(ann, "/addbot hard")
    await bot.tap(ann, last(ann.chat), "Sunday")
    levels = [[seat.level for seat in Game(bot, group, users).table.seats] for group in groups]
    assert levels == [[None], [None, Level.HARD]]


async def test_an_anonymous_admins_options_are_kept_through_the_button(bot):
    group, users = await bot.friends()
    await bot.say(users[0], "/new 10 минут 3 партии", group, anonymously=True)
    await bot.tap(users[0], last(group), "New game")
    assert Game(bot, group, users).table.options == Options(600, games=3)


async def test_a_pace_for_a_solo_game_gets_its_answer(bot):
    _, (ann,) = await bot.friends(1)
    await bot.say(ann, "/new 30s")
    assert ann.chat.find("no clock") and Game(bot, ann.chat, [ann]).table.deadline is None


@pytest.mark.parametrize("words", ["/new .5d", "/new: .5d", "/new 0.5d", "/new. 12h", "/new.12h"])
async def test_the_point_of_a_number_is_no_punctuation_after_the_command(bot, words):
    group, users = await bot.friends()
    await bot.say(users[0], words, group)
    assert Game(bot, group, users).table.options.pace == 12 * 3600
