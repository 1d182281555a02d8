"""Plans, standing orders, and what a turn message and a receipt say."""

import json

import pytest

from engine.view import weakest_move
from stortok_bot.model.clock import HOUR, MINUTE
from stortok_bot.model.plan import Plan, PlanKind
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


async def plan_lowest(bot, planner):
    """For three turns. Returns the page."""
    await bot.tap(planner, planner.chat.find(button="Plan…"), "Plan…")
    await bot.tap(planner, page := last(planner.chat), "Lowest")
    return page


@pytest.mark.both_databases
async def test_two_taps_plan_three_turns_which_make_no_sound(bot):
    game, planner, receipt = await after_a_move(bot)
    assert not any(cards_in(label) or "take" in label.lower() for label in receipt.labels)
    page = await plan_lowest(bot, planner)
    assert "Planned for 3 turns" in receipt.text
    played = await play_others(game, planner, 99)
    assert sum(move != "take" for move in played) == 3
    [call] = [message for message in planner.chat.bot_messages if message.id >= receipt.id]
    assert move_buttons(call) and not call.silent and page.deleted
    told = [cards_in(line)[0] for line in call.text.splitlines() if "Your plan played" in line]
    assert sorted(told) == sorted(move for move in played if move != "take")


async def test_nobody_else_can_tell_a_plan_from_a_move(bot):
    game, planner, _ = await after_a_move(bot)
    board = game.board.text
    await plan_lowest(bot, planner)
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


async def test_a_typed_plan_leaves_the_present_turn_and_says_so(bot):
    game = await bot.game(3)
    planner = game.mover
    await bot.say(planner, "/plan lowest")
    await bot.wait(MINUTE)
    assert not game.moves and "still yours" in last(planner.chat).text
    await bot.tap(planner, last(planner.chat), "Start with this turn")
    await bot.wait(6)
    assert game.moves


async def test_a_plan_that_is_tapped_on_a_lead_makes_that_lead(bot):
    game = await bot.game(2)
    await game.play_until(lambda: game.view().public.to_beat is None)
    made, weakest = len(game.moves), game.view().hand[0]
    await bot.say(game.mover, "/plan")
    assert "would start with it" in last(game.mover.chat).text
    await bot.tap(game.mover, last(game.mover.chat), "Lowest")
    await bot.wait(6)
    assert game.moves[made:] == [weakest]


async def test_renewing_a_plan_just_before_its_move_keeps_that_move(bot):
    game, planner, _ = await after_a_move(bot)
    await bot.say(planner, "/plan lowest")
    await game.reach(planner)
    made = len(game.moves)
    await bot.say(planner, "/plan lowest 3")
    assert turn_message(planner) is None
    await bot.wait(6)
    assert len(game.moves) > made


async def test_cards_are_ticked_and_unticked_and_can_end_in_a_take(bot):
    game, planner, receipt = await after_a_move(bot)
    *_, first, second = game.view(planner).hand
    await bot.tap(planner, receipt, "Plan…")
    page = last(planner.chat)
    assert "I take, and" not in page.text and not cards_in(str(page.labels))
    for label in ("×5", "My cards…", shown(second), shown(first), "Otherwise take"):
        await bot.tap(planner, page, label)
    assert game.seat(planner).plan == Plan(PlanKind.CARDS, 5, (second, first), otherwise_take=True)
    assert "or else I take" in receipt.text
    untick = page.button(shown(second))
    for _ in range(2):
        await bot.tap(planner, page, untick)
        assert game.seat(planner).plan.cards == (first,)
    await bot.tap(planner, page, shown(first))
    assert game.seat(planner).plan is None


async def test_an_old_page_revives_no_dropped_plan(bot):
    game, planner, _ = await after_a_move(bot)
    page = await plan_lowest(bot, planner)
    await bot.tap(planner, page, "Change")
    two_turns = page.button("×2").data
    await bot.say(planner, "/plan off")
    assert page.deleted
    for data in (two_turns, f"planpage:{game.id:x}::open lowest 2"):
        await bot.forge(planner, last(planner.chat), data)
        assert game.seat(planner).plan is None


async def test_a_waiting_turn_is_called_when_its_plan_is_dropped(bot):
    game, planner, _ = await after_a_move(bot)
    page = await plan_lowest(bot, planner)
    await game.reach(planner)
    assert turn_message(planner) is None
    made = len(game.moves)
    await bot.tap(planner, page, "Drop the plan")
    await bot.wait(MINUTE)
    assert len(game.moves) == made and not turn_message(planner).silent


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("/plan lowest 6", "1 to 5 turns"),
        ("/plan bananas", "bananas"),
        ("/plan off", "None"),
        ("/plan auto", "Auto is on"),
        ("next turn play my lowest", "Planned for 1 turn"),
    ],
)
async def test_typed_plans(bot, words, answer):
    game, planner, _ = await after_a_move(bot)
    await bot.say(planner, words)
    assert answer in last(planner.chat).text and len(game.moves) == 1


async def test_a_typed_list_of_cards_can_end_in_a_take(bot):
    game, planner, _ = await after_a_move(bot)
    card = game.view(planner).hand[0]
    await bot.say(planner, f"/plan {shown(card)} otherwise take")
    assert game.seat(planner).plan == Plan(PlanKind.CARDS, 1, (card,), otherwise_take=True)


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
    assert "planned nothing" in (await bot.tap(planner, receipt, "Plan: Auto")).text
    assert game.seat(planner).plan is None


async def test_the_result_tells_what_was_played(bot):
    game, planner, _ = await after_a_move(bot)
    await plan_lowest(bot, planner)
    await play_others(game, planner, 1)
    other = next(user for user in game.users if user is not planner)
    await bot.say(other, "/resign")
    await bot.tap(other, last(other.chat), "Yes")
    assert "Your plan" in last(planner.chat).text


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
    await bot.forge(user, last(user.chat), f"planpage:{game.id:x}::set auto 1")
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
    assert "Move made" not in told.text and "you took" in told.text and not told.silent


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
