"""Every way in which Telegram says no."""

import asyncio

import pytest

from stortok_bot.model.clock import DAY, HOUR
from stortok_bot.sandbox import Fault
from stortok_bot.sandbox.errors import forbidden
from tests.e2e.database_faults import commit_in_doubt, outbox_refusing
from tests.e2e.harness import Game, cards_in, deadline_on, last, move_buttons, turn_message


def board_is_true(game):
    return f"▶️ {game.mover.first_name}" in game.board.text and game.board.buttons


@pytest.mark.parametrize(
    ("status", "description"),
    [
        (403, "Forbidden: bot can't initiate conversation with a user"),
        (400, "Bad Request: chat not found"),
        (403, "Forbidden: bot was blocked by the user"),
        (403, "Forbidden: user is deactivated"),
    ],
)
async def test_a_player_who_cannot_be_reached_is_called_in_the_group(bot, status, description):
    game = await bot.game()
    follower = game.waiter
    bot.sandbox.faults.add(Fault.error(status, description), chat_id=follower.id, times=None)
    await game.move("take")
    assert last(game.group).mentions == [follower.id]
    assert not bot.sql("SELECT id FROM outbox")


@pytest.mark.both_databases
async def test_unblocking_brings_the_hand_back(bot):
    game = await bot.game()
    follower = game.waiter
    follower.block()
    await game.move("take")
    assert last(game.group).mentions == [follower.id]
    follower.unblock()
    await bot.settle()
    assert set(move_buttons(turn_message(follower))) == set(game.view().hand)


@pytest.mark.parametrize(
    ("status", "description"),
    [
        (403, "Forbidden: bot was kicked from the group chat"),
        (403, "Forbidden: bot is not a member of the supergroup chat"),
        (403, "Forbidden: the group chat was deleted"),
        (400, "Bad Request: not enough rights to send text messages to the chat"),
        (400, "Bad Request: have no write access to the chat"),
        (400, "Bad Request: TOPIC_CLOSED"),
    ],
)
async def test_clocks_stop_until_the_group_can_be_written_to(bot, status, description):
    game = await bot.game(2, "1m")
    bot.sandbox.faults.add(Fault.error(status, description), chat_id=game.group.id, times=None)
    await game.move("take")
    await bot.wait(600)
    assert len(game.moves) == 1 and "stands still" in turn_message(game.mover).text
    bot.sandbox.faults.clear()
    await bot.wait(game.table.probe_at - bot.clock.now)
    assert board_is_true(game) and deadline_on(game.board) == int(bot.clock.now + 60)


@pytest.mark.parametrize("cause", ["removed", "muted", "topic closed"])
@pytest.mark.both_databases
async def test_news_of_a_lost_group_stops_the_clock_at_once(bot, cause):
    forum, users = await bot.friends(kind="forum")
    topic = forum.topic("Cards")
    lose, regain = {
        "removed": (forum.kick_bot, forum.add_bot),
        "muted": (forum.mute_bot, forum.unmute_bot),
        "topic closed": (topic.close, topic.reopen),
    }[cause]
    game = await bot.deal(topic, users, "1m")
    await bot.wait(20)
    lose()
    await bot.wait(HOUR)
    regain()
    await bot.settle()
    assert not game.moves and deadline_on(game.board) == bot.clock.now + 40


@pytest.mark.both_databases
async def test_a_group_that_stays_lost_for_two_weeks_ends_its_game(bot):
    game = await bot.game()
    user, message = game.mover, turn_message(game.mover)
    take = move_buttons(message)["take"]
    game.group.kick_bot()
    await bot.settle()
    async with bot.stopped():
        bot.clock.set(bot.clock.now + 14 * DAY - HOUR)
    assert game.table.is_open
    await bot.wait(HOUR)
    assert "14 days" in (await bot.tap(user, message, take)).text
    assert await bot.app.next_deadline() is None


@pytest.mark.both_databases
async def test_a_deleted_topic_sends_the_game_to_the_general_one(bot):
    forum, users = await bot.friends(kind="forum")
    game = await bot.deal(forum.topic("Cards"), users)
    game.where.delete()
    await game.move()
    assert game.board.topic_id is None and board_is_true(game) and game.table.deadline


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.both_databases
async def test_a_supergroup_keeps_game_settings_and_history(bot, announced):
    group, users = await bot.friends(kind="group")
    first = await bot.deal(group, users)
    await bot.say(users[0], "/resign")
    await bot.tap(users[0], last(users[0].chat), "Yes")
    game = await bot.deal(group, users)
    await bot.say(users[0], "/settings sv", group)
    async with bot.stopped():
        successor = group.upgrade()
        if not announced:
            bot.clock.set(bot.clock.now + 2 * DAY)  # Telegram has dropped the news by then
    await game.move()
    moved = Game(bot, successor, users)
    assert moved.id == game.id and first.table.venue.chat_id == successor.id
    assert board_is_true(moved) and "Ann 🃏" in moved.board.text
    assert bot.sql("SELECT language FROM chat_groups WHERE id = :id", id=successor.id) == [("sv",)]


@pytest.mark.both_databases
async def test_a_deleted_board_is_posted_again(bot):
    game = await bot.game()
    game.group.delete(game.board)
    await game.move()
    assert game.board is last(game.group) and board_is_true(game)


async def test_a_message_that_cannot_be_edited_is_sent_anew(bot):
    game = await bot.game()
    user = game.mover
    refusal = Fault.error(400, "Bad Request: message can't be edited")
    bot.sandbox.faults.add(refusal, "edit", chat_id=user.id)
    await game.move("take")
    assert "You took" in last(user.chat).text and turn_message(user) is None


async def test_a_turn_too_old_to_delete_loses_its_buttons(bot):
    game = await bot.game(2, "7d")
    first = turn_message(game.mover)
    await bot.wait(3 * DAY)
    await bot.say(game.mover, "/hand")
    assert not first.deleted and not first.buttons and turn_message(game.mover)


async def test_an_edit_that_changes_nothing_is_done(bot):
    group, (ann, _) = await bot.friends()
    await bot.say(ann, "/new", group)
    lobby = last(group)
    bot.sandbox.faults.add(Fault.error(400, "Bad Request: message is not modified"), "edit")
    await bot.tap(ann, lobby, "Live")
    assert not bot.sandbox.faults.rules and not lobby.edits
    assert last(group) is lobby and not bot.sql("SELECT id FROM outbox")


async def test_a_tap_too_old_to_answer_still_counts(bot):
    game = await bot.game()
    message = turn_message(game.mover)
    async with bot.stopped():
        game.mover.tap(message, "Take")
        bot.clock.set(bot.clock.now + 100)
    assert game.moves == ["take"] and any("too old" in c.error for c in bot.sandbox.refused)


@pytest.mark.logs_errors
async def test_markup_that_telegram_rejects_goes_as_plain_text(bot):
    game = await bot.game()
    follower = game.waiter
    rejection = Fault.error(400, "Bad Request: can't parse entities: unsupported start tag")
    bot.sandbox.faults.add(rejection, "send", chat_id=follower.id)
    await game.move("take")
    message = turn_message(follower)
    assert "<" not in message.text and set(game.view().hand) <= set(cards_in(message.text))


@pytest.mark.both_databases
async def test_one_chats_flood_limit_delays_no_other_and_edits_merge(bot):
    game, other = await bot.game(3), await bot.game()
    bot.sandbox.faults.add(Fault.flood(120), chat_id=game.group.id)
    edits = game.board.edits
    for _ in range(5):
        await game.move()
    await other.move()
    await bot.wait(119)
    assert game.board.edits == edits and board_is_true(other)
    await bot.wait(1)
    assert game.board.edits == edits + 1 and board_is_true(game)


@pytest.mark.parametrize(
    "fault", [Fault.server_error(502), Fault.dropped(carried_out=False), Fault.dropped()]
)
@pytest.mark.both_databases
async def test_a_failed_send_is_tried_again(bot, fault):
    game = await bot.game()
    follower = game.waiter
    bot.sandbox.faults.add(fault, "send", chat_id=follower.id, times=2)
    await game.move("take")
    for _ in range(2):
        await bot.wait(1)
    assert not bot.sql("SELECT id FROM outbox")
    await game.move()
    assert len(game.moves) == 2


async def test_another_poller_does_not_stop_this_one(bot):
    game = await bot.game()
    conflict = Fault.error(409, "Conflict: terminated by other getUpdates request")
    bot.sandbox.faults.add(conflict, "getUpdates")
    game.mover.say("/help")
    await bot.clock.has_sleeper()
    bot.clock.set(bot.clock.now + 2)
    await game.move()
    assert len(game.moves) == 1


@pytest.mark.logs_errors
async def test_a_picture_that_cannot_be_drawn_leaves_the_text(bot, monkeypatch, caplog):
    await bot.restart(stortok_pictures=True)
    game = await bot.game()
    user = game.mover
    await bot.say(user, "/resign")
    monkeypatch.setattr("PIL.Image.Image.save", lambda *_, **__: 1 / 0)
    await bot.tap(user, last(user.chat), "Yes")
    assert "is the Stortok" in last(game.group).text and last(game.group).photo is None
    assert "A picture failed" in caplog.text


@pytest.mark.logs_errors
async def test_a_picture_that_telegram_refuses_leaves_the_text(bot):
    await bot.restart(stortok_pictures=True)
    game = await bot.game()
    user = game.mover
    for method in ("sendPhoto", "editMessageMedia"):
        failure = Fault.error(400, "Bad Request: IMAGE_PROCESS_FAILED")
        bot.sandbox.faults.add(failure, method, times=None)
    outdated = await game.move("take")
    assert outdated.deleted and "You took" in last(user.chat).text
    assert turn_message(game.mover).photo is None


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_an_unreadable_game_is_set_aside_and_blocks_nothing(bot, caplog):
    broken, sound = await bot.game(2, "30s"), await bot.game(2, "30s")
    hand = broken.view().hand
    bot.sql(
        "UPDATE tables SET document = replace(document, 'seats', 'x') WHERE id = :id", id=broken.id
    )
    await bot.wait(30)
    assert sound.moves == ["take"] and "set it aside" in last(broken.group).text
    assert str(broken.id) in caplog.text and not any(f'"{card}"' in caplog.text for card in hand)
    assert (await bot.deal(broken.group, broken.users)).table.is_open


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_an_update_that_raises_blocks_nothing(bot, caplog):
    game = await bot.game()
    other = game.waiter
    with outbox_refusing(bot, "data", "%help%"):
        other.say("/help")
        bot.sandbox.updates.push("message", {"chat": None}, lane=0)
        await game.move("take")
    assert game.moves == ["take"] and other.chat.find("went wrong")
    assert "IntegrityError" in caplog.text


@pytest.mark.both_databases
async def test_old_records_of_updates_are_pruned(bot):
    await bot.friends()
    assert bot.sql("SELECT id FROM seen_updates")
    await bot.wait(3 * DAY)
    assert not bot.sql("SELECT id FROM seen_updates")


@pytest.mark.both_databases
@pytest.mark.logs_errors
async def test_work_whose_commit_was_in_doubt_can_run_twice(bot):
    game = await bot.game(3)
    for made, statement in enumerate(("INSERT INTO seen_updates", "DELETE FROM outbox"), 1):
        with commit_in_doubt(statement):
            await game.move("take" if made == 1 else None)
        assert len(game.moves) == made and board_is_true(game)
    await game.move()
    assert len(game.moves) == 3


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_a_move_that_is_rolled_back_leaves_no_trace(bot):
    game = await bot.game()
    with outbox_refusing(bot, "kind", "board"):
        await game.move("take")
    assert not game.moves
    await game.move("take")
    assert game.moves == ["take"]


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


async def test_joining_a_chat_that_has_a_game_brings_no_hello(bot):
    game = await bot.game()
    game.group.kick_bot()
    game.group.add_bot()
    await bot.settle()
    assert sum("Hello" in message.text for message in game.group.bot_messages) == 1
