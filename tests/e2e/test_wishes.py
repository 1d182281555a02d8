"""What a player sets is what they get."""

from engine.ai import Level
from engine.rules import TRADITIONAL
from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.model.options import Options
from tests.e2e.harness import NOON, Game, deadline_on, last


async def test_the_words_after_new_are_read_as_people_write_them(bot):
    group, users = await bot.friends()
    group.promote_bot()
    for words, options in {
        "/new 1h 30m": Options(5400),
        "/new 10 мин.": Options(600),
        "/new 10 minutes a move, best of 3": Options(600, games=3),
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
        "/pause until Bo is home": "“until Bo home”",
        "/pause 8d": "up to 7 days",
        "/pause until 8": "your time zone",
        "/leave tomorrow": "“tomorrow”",
    }.items():
        await bot.say(game.mover, words, game.group)
        assert answer in last(game.group).text
    assert game.table.paused_at is None


async def test_a_pause_lasts_as_long_as_it_was_asked_for(bot):
    game = await bot.game(2, "10m")
    ann, bo = game.users
    await bot.say(ann, "/pause for an hour")
    assert deadline_on(last(ann.chat)) == NOON + HOUR
    await bot.wait(HOUR - 1)
    assert game.table.paused_at is not None
    await bot.wait(1)
    assert game.table.deadline == NOON + HOUR + 600

    await bot.say(bo, "/settings Stockholm")
    await bot.say(bo, "/pause until tomorrow")
    assert game.table.expires_at == NOON + 19 * HOUR
    await bot.say(bo, "/resume")
    await bot.say(bo, "/pause")
    assert game.table.expires_at == bot.clock.now + 7 * DAY


async def test_a_zone_and_quiet_hours_are_set_as_they_are_typed(bot):
    game = await bot.game(2, "12h")
    user = game.mover
    for words, shown in {
        "CET": "where it is now 13:00",
        "EST": "America/New_York",
        "Sweden": "Europe/Stockholm",
        "2:30 pm": "UTC+02:30",
        "West": "“West”",
        "USA": "Several time zones fit",
        "10pm-7am": "22:00–07:00",
        "8-22": "at most 12",
        "off": "No quiet hours",
        "Stockholm, Sweden 22:30-7": "now 13:00\n🌙 Quiet hours: 22:30–07:00",
    }.items():
        await bot.say(user, f"/settings {words}")
        assert shown in last(user.chat).text
    await game.move("take")
    await game.reach(user)
    assert game.table.deadline == NOON + 12 * HOUR + 8.5 * HOUR


async def test_from_off_one_tap_makes_a_whole_night(bot):
    _, (ann,) = await bot.friends(1)
    await bot.say(ann, "/settings Oslo off")
    page = last(ann.chat)
    await bot.tap(ann, page, "Quiet hours")
    for button, night in (("🌙23", "23:00–08:00"), ("☀️05", "20:00–05:00")):
        await bot.tap(ann, page, button)
        assert night in page.text
        await bot.tap(ann, page, "Off")


async def test_a_groups_defaults_can_be_typed(bot):
    group, users = await bot.friends()
    await bot.say(users[0], "/settings 1 day traditional", group)
    await bot.say(users[0], "/new", group)
    assert Game(bot, group, users).table.options == Options(DAY, TRADITIONAL)


async def test_what_a_player_says_of_themselves_in_a_group_is_their_own_setting(bot):
    game = await bot.game(2, "10m")
    await bot.say(game.mover, "set my time zone to Tokyo", reply_to=game.board)
    await bot.say(game.mover, "/settings 22-6", game.group)
    assert (
        "Asia/Tokyo" in last(game.mover.chat).text and "22:00–06:00" in last(game.mover.chat).text
    )
    assert bot.sql("SELECT zone FROM chat_groups") == [(None,)]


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
