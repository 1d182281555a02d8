"""Calling the player on turn, and handing a silent player's seat to the stand-in."""

import pytest

from stortok_bot.model.board import Mover
from stortok_bot.model.clock import HOUR, MINUTE
from tests.e2e.harness import last, move_buttons, turn_message
from tests.e2e.scenes import STAND_IN, ask_for_stand_in


def others(game):
    mover = game.mover
    return [user for user in game.users if user is not mover]


async def test_a_nudge_calls_the_player_aloud_once_a_turn(bot):
    game = await bot.game(3)
    slow, (first, second) = game.mover, others(game)
    before, in_group = turn_message(slow), len(game.group.bot_messages)
    assert "own turn" in (await bot.tap(slow, game.board, "Nudge")).text
    assert "I have called" in (await bot.tap(first, game.board, "Nudge")).text
    call = last(slow.chat)
    assert call is not before and not call.silent and "are waiting" in call.text
    assert move_buttons(call) == move_buttons(before)
    assert "once this turn" in (await bot.tap(second, game.board, "Nudge")).text
    await bot.restart()
    assert "once this turn" in (await bot.tap(first, game.board, "Nudge")).text
    assert last(slow.chat) is call and len(game.group.bot_messages) == in_group
    await game.move()
    assert "I have called" in (await bot.tap(game.waiter, game.board, "Nudge")).text


async def test_nobody_is_nudged_at_night_in_a_pause_or_by_an_onlooker(bot):
    group, (*users, onlooker) = await bot.friends(3)
    game = await bot.deal(group, users)
    slow, other = game.mover, game.waiter
    await bot.say(slow, "/settings +12")  # where it is now midnight
    newest = last(slow.chat)
    assert "quiet hours" in (await bot.tap(other, game.board, "Nudge")).text
    assert last(slow.chat) is newest
    await bot.wait(9 * HOUR)
    newest = last(slow.chat)
    await bot.tap(onlooker, game.board, "Nudge")
    await bot.say(other, "/pause")
    await bot.say(other, "/nudge")
    assert "paused" in last(other.chat).text
    assert last(slow.chat) is newest
    await bot.tap(other, game.board, "Resume")
    assert "I have called" in (await bot.tap(other, game.board, "Nudge")).text


async def test_a_nudge_in_a_turns_second_night_brings_the_call_that_it_promises(bot):
    game = await bot.game(2, "3d")
    slow = game.mover
    await bot.say(slow, "/settings London")
    await bot.wait(36 * HOUR)
    newest = last(slow.chat)
    assert "when they wake" in (await bot.tap(game.waiter, game.board, "Nudge")).text
    await bot.wait(8 * HOUR - 1)
    assert last(slow.chat) is newest
    await bot.wait(1)
    assert last(slow.chat) is not newest and not last(slow.chat).silent


async def test_a_player_with_no_private_chat_is_mentioned(bot):
    game = await bot.game(2, started=False)
    slow, other, before = game.mover, game.waiter, game.group.find("your turn")
    await bot.tap(other, game.board, "Nudge")
    call = game.group.find("your turn")
    assert before.deleted and not call.silent and slow.id in call.mentions
    await bot.wait(6 * HOUR)
    await ask_for_stand_in(bot, other, game.group)
    assert slow.id in game.group.find("did not want to wait", button="I'm back").mentions


@pytest.mark.parametrize("by_link", [False, True])
async def test_after_half_the_time_the_others_together_bring_in_the_stand_in(bot, by_link):
    group, users = await bot.friends(3)
    game = await (bot.by_link(users) if by_link else bot.deal(group, users))
    slow, (first, second), where = game.mover, others(game), None if by_link else group
    await bot.wait(6 * HOUR - 1)
    await bot.say(first, "/nudge", where)
    assert not last(where or first.chat).buttons
    await bot.wait(1)
    assert "1 more player" in (await ask_for_stand_in(bot, first, where)).text
    question = (where or second.chat).find(button=STAND_IN)
    await bot.say(first, "/nudge", where)  # one player counts once
    assert not game.moves
    await bot.tap(second, question, STAND_IN)
    assert game.seat(slow).away and game.table.steps()[0].mover is Mover.STAND_IN
    assert turn_message(slow) is None and not question.buttons
    await bot.tap(slow, slow.chat.find("did not want to wait"), "I'm back")
    assert game.seat(slow).present


async def test_a_vote_ends_with_its_turn_or_with_more_time(bot):
    game = await bot.game(3)
    slow, (first, second) = game.mover, others(game)
    await bot.wait(6 * HOUR)
    await ask_for_stand_in(bot, first, game.group)
    question = game.group.find(button=STAND_IN)
    button = question.button(STAND_IN)
    assert "own turn" in (await bot.tap(slow, question, button)).text
    await bot.say(first, "/moretime")
    assert "more than half" in (await bot.tap(second, question, button)).text
    await bot.wait(6 * HOUR)
    assert "1 more player" in (await bot.tap(second, question, button)).text
    await game.move()
    await bot.wait(6 * HOUR)
    assert "turn is over" in (await bot.tap(game.waiter, question, button)).text
    assert not question.buttons and all(seat.present for seat in game.table.seats)


async def test_the_offer_of_a_stand_in_can_be_answered_in_words(bot):
    game = await bot.game(2)
    slow, other = game.mover, game.waiter
    await bot.wait(6 * HOUR)
    for answer, away in (("no", False), ("yes", True)):
        await bot.say(other, "/nudge")
        await bot.say(other, answer)
        assert game.seat(slow).away is away


async def test_the_menu_of_a_hand_has_a_nudge(bot):
    _, users = await bot.friends(2)
    game = await bot.by_link(users)
    other = game.waiter
    await bot.tap(other, other.chat.find(button="More…"), "More…")
    await bot.tap(other, last(other.chat), "Nudge")
    assert "are waiting" in turn_message(game.mover).text


async def test_a_solo_game_has_nobody_to_nudge(bot):
    _, (user, _) = await bot.friends(2)
    await bot.say(user, "/new easy")
    await bot.say(user, "/nudge")
    assert "own turn" in last(user.chat).text


async def test_a_nudge_does_not_show_that_a_plan_is_about_to_move(bot):
    game = await bot.game(2)
    planner, other = game.waiter, game.mover
    usual = await bot.tap(planner, game.board, "Nudge")
    await bot.say(planner, "/plan lowest")
    await game.reach(planner)
    newest = last(planner.chat)
    assert await bot.tap(other, game.board, "Nudge") == usual
    assert "once this turn" in (await bot.tap(other, game.board, "Nudge")).text
    assert last(planner.chat) is newest and turn_message(planner) is None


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
