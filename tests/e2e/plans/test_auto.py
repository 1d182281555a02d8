"""The Auto plan."""

import pytest

from engine.ai import routine_move
from stortok_bot.model.clock import HOUR, MINUTE
from stortok_bot.service.game import turns
from tests.e2e.harness import last, move_buttons, turn_message


async def on_auto(bot, players=3, options=""):
    """The game, and a player who has turned Auto on before their first turn."""
    game = await bot.game(players, options)
    planner = game.waiter
    await bot.say(planner, "/plan auto")
    return game, planner


async def reach_a_turn(game, user, condition):
    while not (game.mover is user and condition(game.view())):
        await (game.move() if turn_message(game.mover) else await_the_plan(game))


async def await_the_plan(game):
    await game.bot.wait(game.table.turn.auto_at - game.bot.clock.now)


def is_a_routine_choice(view):
    return len(view.playable) > 2 and routine_move(view) is not None


@pytest.mark.both_databases
async def test_one_tap_makes_every_routine_move_of_a_game_and_calls_for_the_others(bot):
    game = await bot.game(3)
    planner, sent = game.waiter, []
    dealt = planner.chat.find("The cards are dealt")
    for _ in range(2):
        await bot.tap(planner, dealt, "Plan: Auto")
    assert "Auto is on" in dealt.text and "✓ Plan: Auto" in dealt.labels
    planner.chat.listeners.append(lambda event, message: event == "send" and sent.append(message))
    calls = made_for_me = 0
    while game.table.is_open and game.view(planner).hand:
        if game.mover is planner and (routine := routine_move(game.view())):
            made, seen = len(game.moves), len(sent)
            assert turn_message(planner) is None
            await await_the_plan(game)
            assert game.moves[made] == routine
            assert all(m.silent or move_buttons(m) or not game.table.is_open for m in sent[seen:])
            made_for_me += 1
        else:
            calls += game.mover is planner
            await game.move()
    assert made_for_me > calls > 0


@pytest.mark.parametrize("is_routine", [True, False])
async def test_a_tap_on_my_own_turn_makes_it_or_says_that_it_is_mine(bot, is_routine):
    game = await bot.game(2)
    await game.play_until(
        lambda: (
            "Plan: Auto" in turn_message(game.mover).labels
            and (routine_move(game.view()) is not None) == is_routine
        )
    )
    planner, made = game.mover, len(game.moves)
    popup = await bot.tap(planner, turn_message(planner), "Plan: Auto")
    await bot.wait(6)
    assert (len(game.moves) > made) == is_routine != ("yours to play" in popup.text)


async def test_it_calls_if_it_has_not_thought_in_time(bot, monkeypatch):
    game, planner = await on_auto(bot)
    monkeypatch.setattr(turns, "_auto_has_thought", lambda *_: None)
    await reach_a_turn(game, planner, is_a_routine_choice)
    made = len(game.moves)
    await bot.wait(7)
    assert turn_message(planner) is None
    await bot.wait(1)
    assert len(game.moves) == made and not turn_message(planner).silent


async def test_it_waits_for_a_pause_to_end(bot):
    game, planner = await on_auto(bot)
    await reach_a_turn(game, planner, is_a_routine_choice)
    made = len(game.moves)
    await bot.say(game.waiter, "/pause")
    await bot.wait(HOUR)
    assert len(game.moves) == made and turn_message(planner) is None
    await bot.say(game.waiter, "/resume")
    await bot.wait(6)
    assert len(game.moves) > made


async def test_it_does_not_keep_the_seat_of_someone_who_is_gone(bot):
    game, planner = await on_auto(bot, options="1m")
    await reach_a_turn(game, planner, lambda view: routine_move(view) is None)
    await bot.wait(MINUTE)
    await game.reach(planner)
    assert turn_message(planner)
    await bot.wait(MINUTE)
    assert game.seat(planner).away


@pytest.mark.parametrize(("pace", "is_played"), [("12h", True), ("1m", False)])
async def test_as_a_standing_order_it_holds_in_slow_games(bot, pace, is_played):
    group, users = await bot.friends(3)
    await bot.say(planner := users[0], "/settings")
    for label in ("Standing orders", "Auto"):
        await bot.tap(planner, last(planner.chat), label)
    game = await bot.deal(group, users, pace)
    await reach_a_turn(game, planner, is_a_routine_choice)
    assert (turn_message(planner) is None) == is_played


async def test_a_live_game_offers_no_plan(bot):
    game = await bot.game(2, "10m")
    await game.move()
    assert not any(user.chat.find(button="Plan") for user in game.users)
