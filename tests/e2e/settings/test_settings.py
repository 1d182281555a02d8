from engine.rules import TRADITIONAL
from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.model.options import Options
from stortok_bot.views.translator import translator
from tests.e2e.harness import NOON, Game, last, turn_message


async def test_a_zone_and_quiet_hours_are_set_as_they_are_typed(bot):
    game = await bot.game(2, "12h")
    user = game.mover
    for words, shown in {
        "CET": "where it is now 13:00",
        "EST": "New York (UTC-05:00)",
        "Sweden": "Stockholm",
        "2:30 pm": "UTC+02:30",
        "West": "“West”",
        "USA": "Several time zones fit",
        "10pm-7am": "22:00–07:00",
        "11-7": "23:00–07:00",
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
    assert "Tokyo" in last(game.mover.chat).text and "22:00–06:00" in last(game.mover.chat).text
    assert bot.sql("SELECT zone FROM chat_groups") == [(None,)]


async def test_languages_come_from_telegram_and_the_groups_first_opener(bot):
    ann, boris = bot.sandbox.user("Ann", "sv-SE"), bot.sandbox.user("Boris", "ru")
    ann.start(), boris.start()
    game = await bot.deal(bot.sandbox.group("Friday", boris, ann), [ann, boris])
    assert translator("sv")("My hand") in game.board.labels and "My hand" not in game.board.labels
    assert translator("ru")("More…") in last(boris.chat).labels

    await bot.say(boris, "/settings", game.group)
    await bot.tap(boris, last(game.group), "English")
    assert "My hand" in game.board.labels
    await bot.say(boris, "/settings")
    await bot.tap(boris, last(boris.chat), "English")
    await bot.say(boris, "/hand")
    assert "More…" in last(boris.chat).labels


async def test_a_player_turns_pictures_off_for_themselves(bot):
    await bot.restart(stortok_pictures=True)
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "/settings")
    page = last(user.chat)
    await bot.tap(user, page, "Pictures")
    assert "Pictures are off" in page.text
    assert (await game.move("take")).photo and turn_message(user).photo is None


def language_of(bot, table, row):
    return bot.sql(f"SELECT language FROM {table} WHERE id = :id", id=row.id)[0][0]


async def test_an_update_with_no_language_changes_nobodys(bot):
    olga = bot.sandbox.user("Olga", "ru")
    group = bot.sandbox.group("Friday", olga)
    await bot.say(olga, "/start")
    olga.language = None
    await bot.say(olga, "/new", group)
    assert language_of(bot, "players", olga) == language_of(bot, "chat_groups", group) == "ru"


async def test_a_strangers_update_with_no_language_settles_no_groups(bot):
    olga = bot.sandbox.user("Olga", None)
    group = bot.sandbox.group("Friday", olga)
    await bot.say(olga, "/new", group)
    olga.language = "ru"
    await bot.say(olga, "/cancel", group)
    await bot.say(olga, "/new", group)
    assert language_of(bot, "chat_groups", group) == "ru"
