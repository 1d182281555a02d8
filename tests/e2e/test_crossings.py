"""Two things at once: a pause and a night, a vote and a departure, a Start and a refusal."""

import asyncio

import pytest

from engine.view import weakest_move
from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.sandbox import Fault
from stortok_bot.sandbox.errors import forbidden
from tests.e2e.harness import cards_in, deadline_on, last, turn_message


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


async def test_a_pause_that_ends_at_night_is_announced_in_the_morning(bot):
    game = await bot.game(2, "2h")
    sleeper, other = game.mover, game.waiter
    await bot.say(sleeper, "/settings +0")
    await bot.say(other, "/pause")
    await bot.wait(13 * HOUR)
    await bot.say(other, "/resume")
    assert turn_message(sleeper).silent
    await bot.wait(7 * HOUR)
    assert "Good morning" in turn_message(sleeper).text and not turn_message(sleeper).silent


async def test_a_clock_that_starts_again_calls_its_player(bot):
    game = await bot.game(2, "1h", started=False)
    first_call = last(game.group)
    await bot.tap(game.waiter, game.board, "Pause")
    await bot.tap(game.waiter, game.board, "Resume")
    assert last(game.group) is not first_call and last(game.group).mentions == [game.mover.id]

    game = await bot.game(2, "1h")
    first_call = turn_message(game.mover)
    game.group.mute_bot()
    await bot.wait(HOUR)
    game.group.unmute_bot()
    await bot.settle()
    assert turn_message(game.mover) is not first_call and not turn_message(game.mover).silent


async def test_a_late_mention_starts_the_clock_anew(bot):
    game = await bot.game(2, "1m", started=False)
    bot.sandbox.faults.add(Fault.flood(57), "send", chat_id=game.group.id)
    await bot.say(game.mover, "/take", game.group)
    await bot.wait(57)
    assert deadline_on(last(game.group)) == game.table.deadline == bot.clock.now + 60


@pytest.mark.parametrize("fault", [Fault.flood(600), Fault.error(404, "Not Found")])
async def test_a_pin_that_fails_does_not_hold_up_the_board(bot, fault):
    bot.sandbox.faults.add(fault, "pinChatMessage")
    game = await bot.game()
    await game.move("take")
    assert "took" in game.board.text


async def test_start_pressed_while_a_refusal_is_on_its_way_still_brings_the_hand(bot):
    group, (ann, bo) = await bot.friends(started=False)
    await bot.say(ann, "/new 10m", group)
    await bot.say(bo, "/join", group)
    arrives = asyncio.Event()
    refusal = forbidden("bot can't initiate conversation with a user")
    bot.sandbox.faults.add(Fault(refusal=refusal, held_until=arrives), "send", chat_id=bo.id)
    ann.say("/deal", group)
    await bot.sandbox.until(lambda: not bot.sandbox.faults.rules)
    bo.start("hand")
    await bot.sandbox.confirmed()
    arrives.set()
    await bot.settle()
    assert len(set(cards_in(last(bo.chat).text))) == 6


@pytest.mark.logs_errors
async def test_a_turn_refused_for_an_unknown_reason_is_called_in_the_group(bot):
    game = await bot.game()
    follower = game.waiter
    bot.sandbox.faults.add(Fault.error(400, "Bad Request: PEER_ID_INVALID"), chat_id=follower.id)
    await game.move("take")
    assert last(game.group).mentions == [follower.id]


@pytest.mark.parametrize("holdout", ["leaves", "goes away", "says no"])
async def test_a_vote_to_cancel_follows_what_the_last_player_does(bot, holdout):
    group, (_, *players) = await bot.friends(4)
    game = await bot.deal(group, players, "30s")
    third = game.mover
    if holdout == "goes away":
        await bot.wait(30)
        await game.reach(third)
        await bot.wait(20)
    for voter in set(players) - {third}:
        await bot.say(voter, "/cancel", group)
    if holdout == "says no":
        await bot.tap(third, group.find(button="Play on"), "Play on")
    if holdout == "goes away":
        await bot.wait(10)
    else:
        await bot.say(third, "/leave", group)
        await bot.tap(third, last(group), "Yes")
    assert game.table.phase == ("playing" if holdout == "says no" else "cancelled")


async def test_the_lobbys_cancel_button_does_not_end_a_game_just_dealt(bot):
    group, (owner, bo) = await bot.friends()
    await bot.say(owner, "/new", group)
    lobby = last(group)
    cancel = lobby.button("Cancel")
    await bot.say(bo, "/join", group)
    await bot.say(bo, "/deal", group)
    assert "already dealt" in (await bot.tap(owner, lobby, cancel)).text


async def test_commands_that_piled_up_in_an_outage_are_no_flood(bot):
    await bot.restart(stortok_rate_scale=1000)
    game = await bot.game()
    user = game.mover
    async with bot.stopped():
        for command in ("/table", "/table", "/help", "/help", "/pause"):
            user.say(command, game.group)
            bot.clock.set(bot.clock.now + HOUR)
    assert "Paused" in game.board.text


async def test_an_onlooker_cannot_keep_the_group_busy_with_its_settings(bot):
    await bot.restart(stortok_rate_scale=1000)
    group, (*players, pest) = await bot.friends(3)
    game = await bot.deal(group, players)
    await bot.say(pest, "/settings", group)
    page, edits = last(group), game.board.edits
    for second in range(60):
        await bot.tap(pest, page, ("Svenska", "English")[second % 2])
        await bot.wait(1)
    assert 0 < page.edits + game.board.edits - edits <= 14


@pytest.mark.parametrize("cause", ["outage", "mute"])
async def test_the_wait_for_absent_players_counts_only_while_they_can_return(bot, cause):
    game = await bot.game(2, "30s")
    await bot.wait(4 * 30)
    if cause == "outage":
        async with bot.stopped():
            bot.clock.set(bot.clock.now + 3 * DAY)
    else:
        game.group.mute_bot()
        await bot.wait(3 * DAY)
        game.group.unmute_bot()
        await bot.settle()
    assert deadline_on(game.board) == bot.clock.now + 2 * DAY


async def test_a_forged_tap_neither_deletes_nor_overwrites_the_board(bot):
    game = await bot.game()
    pest, board = game.users[1], game.board
    for data in (f"dismiss:::{pest.id}", "settings:::language=en"):
        await bot.forge(pest, board, data)
    assert not board.deleted and "To beat" in board.text


async def test_joining_a_chat_that_has_a_game_brings_no_hello(bot):
    game = await bot.game()
    game.group.kick_bot()
    game.group.add_bot()
    await bot.settle()
    assert sum("Hello" in message.text for message in game.group.bot_messages) == 1


async def test_no_turn_times_out_unless_telegram_answers(bot):
    game = await bot.game(2, "10s")
    user = game.mover
    bot.sandbox.faults.add(Fault.dropped(), times=None)  # the poll hangs on, unanswered
    await bot.wait(10)
    assert not game.moves and not bot.app.hears()
    bot.sandbox.faults.clear()
    await bot.tap(user, turn_message(user), "Take")
    assert "timeout" not in game.board.text and game.moves == ["take"]


async def test_a_newcomer_who_asked_a_lot_can_still_play(bot):
    await bot.restart(stortok_rate_scale=1000)
    group, (ann, bo) = await bot.friends()
    for command in ("/start", "/help", "/rules", "/new 5s", "/stats", "/new 30s"):
        await bot.say(ann, command, group)
    lobby = last(group)
    await bot.say(bo, "/join", group)
    await bot.tap(ann, lobby, "Deal")
    await bot.say(ann, "/pause", group)
    hand = last(ann.chat)
    await bot.say(ann, "/hand", group)
    assert "Paused" in lobby.text and last(group) is lobby and last(ann.chat) is not hand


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
