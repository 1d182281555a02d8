"""Where features meet: two games at once, several tables, a night, and a player who is erased."""

from stortok_bot.model.clock import HOUR, MINUTE
from tests.e2e.harness import Game, last, link_in, turn_message
from tests.e2e.test_nudge import ask_for_stand_in
from tests.e2e.test_tables import resign, tables


async def on_turn_in_two_games(bot):
    """The second game's turn is the newer message."""
    _, users = await bot.friends(2)
    games = []
    for _ in range(2):
        games.append(await bot.by_link(users, "10m"))
        await games[-1].reach(users[0])
    return users, games


async def test_a_move_typed_as_the_rival_resigns_is_not_made_in_another_game(bot):
    (ann, bo), (other, meant) = await on_turn_in_two_games(bot)
    await bot.forge(bo, last(bo.chat), f"resign!:{meant.id:x}::{bo.id}")
    made = other.moves
    await bot.say(ann, "my lowest card")
    assert other.moves == made and "which game" in last(ann.chat).text.lower()


async def test_a_move_typed_as_the_stand_in_takes_over_is_not_made_in_another_game(bot):
    (ann, bo), (other, meant) = await on_turn_in_two_games(bot)
    await bot.wait(6 * MINUTE)
    await bot.forge(bo, last(bo.chat), f"standin:{meant.id:x}:{len(meant.moves)}:")
    assert meant.seat(ann).away
    made = other.moves
    await bot.say(ann, "my lowest card")
    assert other.moves == made and "which game" in last(ann.chat).text.lower()


async def test_a_player_who_is_away_hands_over_no_seat_by_nudging_twice(bot):
    game = await bot.game(2, "10m")
    absent, other = game.mover, game.waiter
    await bot.wait(6 * MINUTE)
    await ask_for_stand_in(bot, other)
    await bot.wait(6 * MINUTE)
    assert game.seat(absent).away and game.mover is other
    for _ in range(2):
        await bot.say(absent, "/nudge")
    assert not game.seat(other).away


async def test_a_double_tap_on_undo_takes_back_one_move(bot):
    _, [ann] = await bot.friends(1)
    await bot.say(ann, "/new easy 2")
    game, turns = Game(bot, ann.chat, [ann]), []
    for _ in range(2):
        turns.append(len(game.moves))
        await game.move()
    await bot.restart(stortok_rate_scale=0.001)
    await bot.wait(2)
    for _ in range(2):
        await ann.forge(last(ann.chat), f"undo:{game.id:x}::")
    assert len(game.moves) == turns[-1]


async def test_a_solo_match_that_deals_itself_at_night_wakes_nobody(bot):
    _, [ann] = await bot.friends(1)
    await bot.say(ann, "/settings +10:30")  # where it is half past ten
    await bot.say(ann, "/new easy 2 3 games")
    await resign(bot, ann)
    result = last(ann.chat)
    await bot.wait(HOUR)
    assert not result.silent and turn_message(ann).id > result.id and turn_message(ann).silent


async def test_the_openers_zone_guards_the_night_of_the_friend_on_turn(bot):
    _, (ann, bo) = await bot.friends(2)
    game = await bot.by_link([ann, bo], "1h")
    await game.reach(bo)
    await bot.say(ann, "/settings +12")  # where it is midnight
    assert game.table.deadline == bot.clock.now + 9 * HOUR


async def test_an_onlookers_question_about_several_tables_leads_to_a_board(bot):
    group, games, [onlooker] = await tables(bot, 2)
    group.promote_bot()
    ask, before = f"@{bot.sandbox.username}", games[1].board
    await bot.say(onlooker, f"{ask} whose turn is it?", group)
    choice = last(group)
    await bot.tap(onlooker, choice, choice.buttons[1])
    assert games[1].board is not before
    for words in (f"{ask} does a king beat a queen?", "/why"):
        count = len(group.bot_messages)
        await bot.say(onlooker, words, group)
        [answer] = group.bot_messages[count:]
        assert not any("Table" in label for label in answer.labels)


async def forget(bot, user):
    await bot.say(user, "/forget")
    await bot.tap(user, last(user.chat), "Yes")
    stored = str([bot.sql("SELECT document FROM tables"), bot.sql("SELECT * FROM players")])
    assert user.first_name not in stored and str(user.id) not in stored


async def test_a_forgotten_player_is_in_no_button_of_another_chat(bot):
    game = await bot.game(3, names=("Ann", "Xerxes", "Cy"))
    ann, guest, _ = game.users
    await bot.say(guest, "/resign", game.group)
    confirmation = last(game.group)
    await bot.say(ann, "/invite")
    lobby = last(ann.chat)
    guest.open(link_in(lobby))
    await bot.tap(ann, lobby, "Remove a player")
    whom = last(ann.chat)
    assert confirmation.buttons and whom.buttons
    await forget(bot, guest)
    assert not confirmation.buttons and not whom.buttons


async def test_a_forgotten_opener_is_in_no_question_put_to_a_friend(bot):
    _, users = await bot.friends(2, names=("Xerxes", "Bo"))
    for _ in range(2):
        await bot.by_link(users)
    await bot.say(users[1], "/hand")
    assert "Xerxes" in last(users[1].chat).text
    await forget(bot, users[0])


async def test_back_in_private_returns_to_every_game_missed_and_to_none_that_was_left(bot):
    _, users = await bot.friends(3)
    ann = users[0]
    left = await bot.by_link(users, "1d")
    await bot.say(ann, "/leave")
    await bot.say(ann, "yes")
    missed = [await bot.by_link(users, "1d") for _ in range(2)]
    ann.block()
    await bot.settle()
    ann.start()
    asked = await bot.say(ann, "/back")
    assert all(game.seat(ann).present for game in missed) and left.seat(ann).left
    answers = [each for each in ann.chat.bot_messages if each.id > asked.id]
    assert sum("Welcome back" in each.text for each in answers) == 1


async def test_the_time_left_is_that_of_the_game_with_a_clock(bot):
    game = await bot.game(2, "10m")
    user = game.mover
    await bot.say(user, "/new easy")
    await bot.say(user, "how long have I got?")
    assert "10 min" in last(user.chat).text
