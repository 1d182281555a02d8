"""Plans, standing orders, and what a turn message and a receipt say."""

import json

import pytest

from engine.view import weakest_move
from stortok_bot.model.clock import HOUR, MINUTE
from tests.e2e.harness import cards_in, last, move_buttons, shown, turn_message


async def after_a_move(bot, players=3, options=""):
    """The game, a player who has just moved, and their receipt."""
    game = await bot.game(players, options)
    planner = game.mover
    return game, planner, await game.move()


async def play_others(game, planner, turns):
    """Until the planner is called, or has had that many turns. Returns what was theirs to play."""
    expected = []
    while game.table.is_open and len(expected) < turns:
        if game.mover is not planner:
            await game.move()
        elif turn_message(planner):
            break
        else:
            expected.append(weakest_move(game.view()))
            made = len(game.moves)
            await game.bot.wait(1.9)
            assert len(game.moves) == made
            await game.bot.wait(4.2)
            assert len(game.moves) > made and game.moves[made] == expected[-1]
            expected += game.moves[made + 1 :]  # a lead may have followed within those seconds
    return expected


@pytest.mark.both_databases
async def test_one_tap_plans_three_turns_which_make_no_sound(bot):
    game, planner, receipt = await after_a_move(bot)
    assert not any(cards_in(label) or "take" in label.lower() for label in receipt.labels)
    await bot.tap(planner, receipt, "Plan: lowest")
    assert "Planned for 3 turns" in receipt.text
    seen, in_group = len(planner.chat.bot_messages), len(game.group.bot_messages)
    played = await play_others(game, planner, 99)
    assert sum(move != "take" for move in played) == 3
    [call] = planner.chat.bot_messages[seen:]
    assert move_buttons(call) and not call.silent and len(game.group.bot_messages) == in_group
    told = next(line for line in call.text.splitlines() if line)
    assert told.startswith(("To beat", "You lead"))
    done = next(line for line in call.text.splitlines() if "Played for you" in line)
    assert [card for card in cards_in(done) if card in played] == [m for m in played if m != "take"]
    recap = call.text.partition(done + "\n")[2].partition("\n\n")[0].splitlines()
    assert len(recap) == len(game.moves) - 1


async def test_nobody_else_can_tell_a_plan_from_a_move(bot):
    game, planner, receipt = await after_a_move(bot)
    board = game.board.text
    await bot.tap(planner, receipt, "Plan: lowest")
    assert game.board.text == board
    await play_others(game, planner, 99)
    await game.finish()
    other = next(user for user in game.users if user is not planner)
    await bot.say(other, "/history", game.group)
    await bot.say(other, "/export", game.group)
    record = json.loads(last(game.group).document.data)
    texts = [m.text for chat in (game.group, other.chat) for m in chat.bot_messages]
    assert not any(
        "Planned" in text or "for you:" in text or "as you planned" in text for text in texts
    )
    assert "plan" not in str(record) and all(step.mover == "self" for step in game.table.steps())


async def test_a_plan_never_makes_the_present_turn(bot):
    game = await bot.game(3)
    planner = game.mover
    await bot.say(planner, "/plan lowest")
    await bot.wait(MINUTE)
    assert not game.moves and "only rival" in last(planner.chat).text
    await game.move()
    assert await play_others(game, planner, 1)


async def test_any_plan_takes_three_taps(bot):
    game, planner, receipt = await after_a_move(bot)
    card = game.view(planner).hand[-1]
    await bot.tap(planner, receipt, "Plan…")
    page = last(planner.chat)
    await bot.tap(planner, page, "×5")
    for _ in range(2):
        await bot.tap(planner, page, shown(card))
    assert game.seat(planner).plan.to_text() == f"cards 5 {card}"
    await bot.tap(planner, page, "Take")
    assert game.seat(planner).plan.to_text() == "take 5" and not cards_in(str(page.labels))
    assert "Planned for 5 turns" in receipt.text
    await bot.tap(planner, receipt, "Drop the plan")
    await game.reach(planner)
    assert "Plan as before" in (await game.move()).labels


async def test_the_receipt_drops_the_plan_and_a_waiting_turn_is_called(bot):
    game, planner, receipt = await after_a_move(bot)
    await bot.tap(planner, receipt, "Plan: lowest")
    await game.reach(planner)
    assert turn_message(planner) is None
    made = len(game.moves)
    await bot.tap(planner, receipt, "Drop the plan")
    await bot.wait(MINUTE)
    assert len(game.moves) == made and not turn_message(planner).silent
    assert "Planned" not in receipt.text


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("/plan lowest 6", "1 to 5 turns"),
        ("/plan bananas", "bananas"),
        ("/plan off", "None"),
        ("next turn play my lowest", "Planned for 1 turn"),
    ],
)
async def test_typed_plans(bot, words, answer):
    game, planner, _ = await after_a_move(bot)
    await bot.say(planner, words)
    assert answer in last(planner.chat).text and len(game.moves) == 1


async def test_a_plan_is_not_set_in_the_group(bot):
    game, planner, _ = await after_a_move(bot)
    await bot.say(planner, "/plan lowest 3", game.group)
    assert game.seat(planner).plan is None and "secret" in last(game.group).text


async def test_a_plan_waits_out_a_pause_and_a_restart_and_moves_once(bot):
    game, planner, receipt = await after_a_move(bot)
    await bot.say(planner, "/plan take")
    other = game.mover
    await bot.say(other, "/pause")
    await game.reach(planner)
    made = len(game.moves)
    await bot.wait(HOUR)
    assert len(game.moves) == made and turn_message(planner) is None
    await bot.say(other, "/resume")
    await bot.restart()
    await bot.wait(10)
    assert game.moves[made:] == ["take"] and "as you planned" in receipt.text


async def test_a_double_tap_on_a_card_plans_nothing(bot):
    await bot.restart(stortok_rate_scale=1000)
    game, planner, receipt = await after_a_move(bot)
    assert "planned nothing" in (await bot.tap(planner, receipt, "Plan: lowest")).text
    assert game.seat(planner).plan is None


async def test_the_result_begins_with_what_was_played(bot):
    game, planner, receipt = await after_a_move(bot)
    await bot.tap(planner, receipt, "Plan: lowest")
    await play_others(game, planner, 1)
    other = next(user for user in game.users if user is not planner)
    await bot.say(other, "/resign")
    await bot.tap(other, last(other.chat), "Yes")
    assert last(planner.chat).text.startswith("⚡ Played for you")


async def test_one_button_turns_forced_takes_on_for_good(bot):
    game = await bot.game(4)
    while game.view().playable:
        assert "Always do this for me" not in turn_message(game.mover).labels
        await game.move(game.view().playable[-1])
    user, made = game.mover, len(game.moves)
    await bot.tap(user, turn_message(user), "Always")
    await bot.wait(6)
    assert game.moves[made] == "take"
    await bot.say(user, "/settings")
    assert "Forced moves" in last(user.chat).text


async def test_the_plan_page_shows_a_standing_order_and_leads_to_it(bot):
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "/plan")
    await bot.tap(user, last(user.chat), "Standing orders")
    await bot.tap(user, last(user.chat), "Forced moves")
    await bot.say(user, "/plan off")
    page = last(user.chat)
    assert "I take for you" in page.text and "None" not in page.text
    assert "Standing orders" in page.labels


async def test_an_order_runs_when_a_pause_ends(bot):
    game = await bot.game(4)
    while game.view().playable:
        await game.move(game.view().playable[-1])
    user, other, made = game.mover, game.waiter, len(game.moves)
    await bot.say(other, "/pause")
    await bot.forge(user, last(user.chat), "settings:::order=take")
    await bot.wait(MINUTE)
    assert len(game.moves) == made
    await bot.say(other, "/resume")
    await bot.wait(6)
    assert game.moves[made] == "take"


async def test_a_turn_message_begins_with_the_card_to_beat(bot):
    game = await bot.game(3)
    for _ in range(12):
        message, top = turn_message(game.mover), game.view().public.to_beat
        if top is None:
            assert message.text.startswith("You lead")
        else:
            assert cards_in(message.text[:60])[0] == top
        assert "Friday" in message.text.splitlines()[1]
        assert f'/{game.board.id}">' in message.html
        await game.move()


async def test_a_typed_move_is_answered_below_it(bot):
    game = await bot.game(3)
    user, turn = game.mover, turn_message(game.mover)
    typed = await bot.say(user, "take")
    assert turn.deleted and last(user.chat).id > typed.id and "You took" in last(user.chat).text


async def test_a_timeout_is_told_once_and_is_no_move_made(bot):
    game = await bot.game(3, "30s")
    user = game.mover
    await bot.wait(30)
    [told] = [message for message in user.chat.bot_messages if "ran out" in message.text]
    assert "Move made" not in told.text and "You took" in told.text and not told.silent


async def test_more_time_brings_a_new_reminder(bot):
    game = await bot.game(2, "10m")
    user = game.mover
    await bot.wait(9 * MINUTE)
    first = last(user.chat)
    await bot.say(game.waiter, "/moretime")
    await bot.wait(9 * MINUTE)
    assert last(user.chat) is not first and "running out" in last(user.chat).text


@pytest.mark.parametrize("paused", [False, True])
async def test_a_turn_from_before_the_night_pings_on_waking_unless_paused(bot, paused):
    game = await bot.game(2, "2d")
    user = game.mover
    await bot.say(user, "/settings utc")
    if paused:
        await bot.say(game.waiter, "/pause")
    await bot.wait(21 * HOUR)
    morning = user.chat.find("Good morning")
    assert morning is None if paused else not morning.silent


async def test_a_plan_that_ends_on_winning_the_lead_calls_aloud(bot):
    game = await bot.game(2)
    await game.play_until(lambda: game.view().public.to_beat is None)
    planner = game.waiter
    await bot.say(planner, "/plan lowest")
    await game.move()
    await bot.wait(6)
    call = turn_message(planner)
    assert call is last(planner.chat) and call.text.startswith("You lead") and not call.silent


async def test_a_slow_game_can_be_planned_from_the_deal(bot):
    game = await bot.game(2)
    planner = game.waiter
    dealt = planner.chat.find("The cards are dealt")
    await bot.tap(planner, dealt, "Plan: lowest")
    assert "Planned for 3 turns" in dealt.text
    assert await play_others(game, planner, 1) and last(planner.chat) is dealt
    quick = await bot.game(2, "10m")
    assert not quick.waiter.chat.find(button="Plan")


async def test_no_plan_button_moves_under_the_finger_and_the_last_plan_then_comes_first(bot):
    game, planner, receipt = await after_a_move(bot)
    offers = receipt.labels[:2]
    await bot.tap(planner, receipt, offers[1])
    assert receipt.labels[:2] == offers
    await bot.tap(planner, receipt, "Drop the plan")
    await game.reach(planner)
    assert next(label for label in (await game.move()).labels if "Plan" in label) == offers[1]


async def give_order(bot, user):
    await bot.say(user, "/settings")
    await bot.forge(user, last(user.chat), "settings:::order=plain")


async def test_an_order_breaks_a_run_of_timeouts_as_the_players_own_move_would(bot):
    game = await bot.game(3, "30s")
    user = game.mover
    await give_order(bot, user)
    while not (game.mover is user and game.table.turn.auto_at):
        await game.move()
    lapsed = {"old": '"timeouts":0', "new": '"timeouts":1'}
    bot.sql("UPDATE tables SET document = replace(document, :old, :new)", **lapsed)
    await bot.wait(game.table.turn.auto_at - bot.clock.now)
    assert user.chat.find("as you planned") and game.seat(user).timeouts == 0


async def test_no_order_runs_in_a_pause(bot):
    game = await bot.game(3)
    user = game.waiter
    await give_order(bot, user)
    await game.play_until(lambda: game.table.turn.auto_at)
    made = len(game.moves)
    await bot.say(user, "/pause")
    await bot.wait(60)
    assert len(game.moves) == made and not turn_message(user)
    await bot.say(user, "/hand")
    assert turn_message(user)
