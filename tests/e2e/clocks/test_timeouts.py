"""Timeouts, reminders, absence, standing orders, mercy and outages."""

import asyncio

import pytest

from engine.rules import Tier, tier_of
from engine.view import weakest_move
from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.sandbox import Fault
from tests.e2e.harness import deadline_on, last, move_buttons, shown, turn_message


async def test_a_timeout_takes_and_then_leads_the_weakest_card(bot):
    game = await bot.game(2, "30s")
    first, top = game.mover, game.state.to_beat
    await bot.wait(29)
    assert not game.moves
    await bot.wait(1)
    assert f"{first.first_name} took {shown(top)} (⏰ timeout)" in game.board.text
    assert f"you took {shown(top)}" in last(first.chat).text and turn_message(first) is None
    weakest = game.view().hand[0]
    await bot.wait(30)
    assert game.moves == ["take", weakest]


async def test_the_scheduler_wakes_the_sweep(bot):
    game = await bot.game(2, "30s")
    await bot.app.expect_jump(bot.clock.now + 30)
    bot.clock.set(bot.clock.now + 30)
    await game.group.wait_for("timeout")
    assert game.moves == ["take"]


@pytest.mark.both_databases
async def test_of_a_tap_and_a_timeout_exactly_one_counts(bot):
    for tap_first in (True, False):
        game = await bot.game(3, "30s")
        await game.move("take")
        user, card = game.mover, game.view().hand[-1]
        message, button = turn_message(user), move_buttons(turn_message(user))[card]
        await bot.app.expect_jump(bot.clock.now + 30)
        bot.clock.set(bot.clock.now + 30)
        if not tap_first:
            await bot.app.settle()
        answer, _ = await asyncio.gather(user.tap(message, button).wait(), bot.app.settle())
        await bot.settle()
        assert len(game.moves) == 2
        assert (game.moves[1] == card) is ("already over" not in answer.text)


async def test_one_reminder_comes_at_four_fifths_and_can_be_played_from(bot):
    game = await bot.game(2, "10m")
    user, top = game.mover, game.state.to_beat
    await bot.wait(479)
    first = turn_message(user)
    await bot.wait(1)
    reminder = turn_message(user)
    assert reminder is not first and not reminder.silent
    assert f"When time is up, you take {shown(top)}" in reminder.text
    await bot.wait(119)
    assert await game.move() is reminder


async def test_a_quick_game_has_no_reminder(bot):
    game = await bot.game(2, "90s")
    first = turn_message(game.mover)
    await bot.wait(89)
    assert last(game.mover.chat) is first


async def go_away(bot, game, user):
    while not game.seat(user).away:
        await (bot.wait(game.table.options.pace) if game.mover is user else game.move())


async def test_two_timeouts_make_a_player_away_until_they_are_back(bot):
    game = await bot.game(3, "30s")
    idler = game.mover
    await go_away(bot, game, idler)
    notice = last(idler.chat)
    assert "stand-in" in notice.text and "away, a stand-in plays" in game.board.text
    for _ in range(6):
        await game.move()
    assert "(stand-in)" in game.board.text and last(idler.chat) is notice
    await bot.tap(idler, notice, "I'm back")
    await game.reach(idler)
    assert turn_message(idler) and "away" not in game.board.text


async def test_trying_to_move_brings_a_player_back(bot):
    game = await bot.game(3, "30s")
    idler = game.mover
    await go_away(bot, game, idler)
    await bot.say(idler, "take")
    assert not game.seat(idler).away


async def test_a_deserted_game_waits_two_days_and_is_then_played_out(bot):
    game = await bot.game(2, "1h")
    await bot.wait(4 * HOUR)
    assert "game waits" in last(game.group).text and "Everyone is away" in game.board.text
    made = len(game.moves)
    await bot.wait(2 * DAY - 1)
    assert len(game.moves) == made
    await bot.wait(1)
    assert "is the Stortok" in last(game.group).text


async def test_one_player_back_revives_a_deserted_game(bot):
    game = await bot.game(2, "1h")
    await bot.wait(DAY)
    await bot.tap(game.users[0], game.board, "I'm back")
    assert game.mover is game.users[0] and turn_message(game.users[0])


async def test_standing_orders_take_and_play_plain_cards_but_no_trump(bot):
    game = await bot.game(3)
    ann = game.users[0]
    await bot.say(ann, "/settings")
    page = last(ann.chat)
    await bot.tap(ann, page, "Standing orders")
    assert not any("take" in label.lower() for label in page.labels)
    assert "tell rivals" in (await bot.tap(ann, page, "Plain cards too")).text
    await game.move()
    ordered = set()
    while ordered != {"take", "card"}:
        if not game.table.is_open:
            game = await bot.deal(game.group, game.users)
        view, made = game.view(), len(game.moves)
        trump_needed = view.playable and tier_of(view.playable[0], view.public.trump) > Tier.PLAIN
        if game.mover is not ann or not view.may_take or trump_needed:
            await game.move()
            continue
        assert turn_message(ann) is None
        await bot.wait(1)
        assert len(game.moves) == made
        await bot.wait(game.table.turn.auto_at - bot.clock.now)
        assert game.moves[made] == (*view.playable, "take")[0]
        assert ann.chat.find(f"Your plan {'played' if view.playable else 'took'}") is last(ann.chat)
        assert "plan" not in game.board.text
        ordered.add("take" if game.moves[made] == "take" else "card")


@pytest.mark.parametrize(("after", "left"), [(0, 90), (10, 80), (50, 60)])
async def test_another_player_gives_more_time_once_a_turn(bot, after, left):
    game = await bot.game(2, "1m")
    await bot.wait(after)
    await bot.say(game.mover, "/moretime")
    assert "another player" in last(game.mover.chat).text
    await bot.say(game.waiter, "/moretime", game.group)
    deadline = bot.clock.now + left
    assert deadline_on(game.board) == deadline_on(turn_message(game.mover)) == deadline
    await bot.wait(50)
    await bot.say(game.waiter, "/moretime")
    assert "had its extra" in last(game.waiter.chat).text and game.table.deadline == deadline


async def test_a_pause_keeps_the_time_left_and_each_player_has_two(bot):
    game = await bot.game(2, "1m")
    pauser = game.mover
    for left in (40, 20):
        await bot.wait(20)
        await bot.say(pauser, "/pause", game.group)
        assert "Paused" in game.board.text
        await bot.wait(DAY)
        await bot.tap(game.waiter, game.board, "Resume")
        assert deadline_on(game.board) == bot.clock.now + left
        assert "pause is over" in turn_message(pauser).text
    await bot.say(pauser, "/pause")
    assert "both your pauses" in last(pauser.chat).text


async def test_a_pause_ends_by_itself_after_a_week(bot):
    game = await bot.game(2, "1m")
    await bot.say(game.waiter, "/pause")
    await bot.wait(7 * DAY + 59)
    assert not game.moves
    await bot.wait(1)
    assert game.moves == ["take"]


@pytest.mark.both_databases
async def test_downtime_is_given_back_and_waiting_moves_come_first(bot):
    idle, typed = await bot.game(2, "1m"), await bot.game(2, "1m")
    await typed.move("take")
    card = typed.view().hand[-1]
    await bot.wait(20)
    async with bot.stopped():
        typed.mover.say(shown(card))
        bot.clock.set(bot.clock.now + 6 * HOUR)
    assert not idle.moves and typed.moves == ["take", card]
    assert deadline_on(idle.board) == deadline_on(turn_message(idle.mover)) == bot.clock.now + 40


async def test_no_clock_runs_while_telegram_cannot_be_reached(bot):
    game = await bot.game(2, "1m")
    with bot.sandbox.unreachable():
        await bot.sandbox.until(lambda: bot.sandbox.counts["getUpdates", 0])
        await bot.clock.has_sleeper()
        for _ in range(5):
            bot.clock.set(bot.clock.now + 100)
            await bot.app.settle()
        await bot.clock.has_sleeper()
    bot.clock.set(bot.clock.now + 2)
    await bot.say(game.waiter, "/help")
    assert not game.moves and game.table.deadline == bot.clock.now + 60


@pytest.mark.both_databases
async def test_a_turn_whose_notice_is_stuck_does_not_time_out(bot):
    game = await bot.game(2, "30s")
    follower = game.waiter
    bot.sandbox.faults.add(Fault.flood(600), "send", chat_id=follower.id)
    await game.move("take")
    await bot.wait(599)
    assert len(game.moves) == 1 and turn_message(follower) is None
    await bot.wait(1)
    assert deadline_on(turn_message(follower)) == bot.clock.now + 30


async def test_a_late_mention_starts_the_clock_anew(bot):
    game = await bot.game(2, "1m", started=False)
    bot.sandbox.faults.add(Fault.flood(57), "send", chat_id=game.group.id)
    await bot.say(game.mover, "/take", game.group)
    await bot.wait(57)
    assert deadline_on(last(game.group)) == game.table.deadline == bot.clock.now + 60


async def test_a_player_with_no_private_chat_is_told_in_the_group_of_being_away(bot):
    game = await bot.game(2, "30s", started=False)
    idler = game.mover
    await bot.wait(30)
    while game.mover is not idler:
        await bot.say(game.mover, f"/play {weakest_move(game.view())}", game.group)
    await bot.wait(30)
    notice = game.group.find("twice in a row")
    assert notice.mentions == [idler.id] and not notice.silent
    await bot.tap(idler, notice, "I'm back")
    assert not game.seat(idler).away
