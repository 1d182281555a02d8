import pytest

from engine.ai import Level, choose
from tests.e2e.harness import Game, last, move_buttons, shown, turn_message
from tests.e2e.scenes import resign, solo


def rivals(bot, user):
    return [seat.level for seat in Game(bot, user.chat, [user]).table.seats if seat.level]


async def test_the_level_and_the_number_of_players_are_buttons_until_the_first_move(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new")
    choice = ann.chat.bot_messages[0]
    await bot.tap(ann, choice, "easy")
    await bot.tap(ann, choice, "4 players")
    assert rivals(bot, ann) == [Level.EASY] * 3
    assert {"✓ easy", "✓ 4 players"} <= set(choice.labels)
    assert [bool(move_buttons(message)) for message in ann.chat.bot_messages] == [False, True]
    button = choice.button("2 players")
    await Game(bot, ann.chat, [ann]).move()
    assert choice.deleted
    await bot.tap(ann, choice, button)
    assert "already have a solo game" in last(ann.chat).text
    assert rivals(bot, ann) == [Level.EASY] * 3


@pytest.mark.parametrize(
    ("words", "wanted"),
    [("medium", [Level.NORMAL] * 2), ("сложный", [Level.HARD] * 2), ("easy 4", [Level.EASY] * 3)],
)
async def test_new_understands_a_level_as_people_say_it(bot, words, wanted):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, f"/new {words}")
    assert rivals(bot, ann) == wanted


async def test_a_hint_gives_hards_move_where_normal_would_play_otherwise(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new easy 2 players")
    game = Game(bot, ann.chat, [ann])
    await game.play_until(lambda: choose(game.view(), "hard") != choose(game.view(), "normal"))
    move = choose(game.view(), Level.HARD)
    tapped = await bot.tap(ann, turn_message(ann), "Hint")
    await bot.say(ann, "/hint")
    assert last(ann.chat).text == tapped.text
    assert ("Take" if move == "take" else shown(move)) in tapped.text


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


async def test_a_solo_match_speaks_of_no_group(bot):
    user, _ = await solo(bot, "3 games")
    await resign(bot, user)
    before = len(user.chat.bot_messages) - 1
    for command in ("/start hand", "/new"):
        await bot.say(user, command)
        assert "Deal the next game" in last(user.chat).labels
    for command in ("/hand", "/games", "/leave"):
        await bot.say(user, command)
    await bot.tap(user, last(user.chat), "Yes")
    told = " ".join(message.text for message in user.chat.bot_messages[before:])
    assert "Ann stopped the match" in told and "group" not in told and "player" not in told


async def test_a_pace_for_a_solo_game_is_answered(bot):
    user, game = await solo(bot, "30s")
    assert user.chat.find("no clock") and game.table.deadline is None
