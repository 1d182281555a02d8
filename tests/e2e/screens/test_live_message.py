"""A game has one message in a private chat, and it never says what is not so."""

import re

import pytest

from engine.ai import Level, choose
from stortok_bot.chat.limits import Limits
from stortok_bot.model.clock import DAY
from stortok_bot.model.lesson import MOVES as LESSON
from tests.e2e.harness import Game, last, move_buttons, shown, turn_message
from tests.e2e.scenes import solo

WHOSE_TURN = re.compile(r"(\w+)'s turn")


def about_the_game(user):
    return [message for message in user.chat.bot_messages if "High trump" in message.text]


async def table(bot, venue, count, options):
    group, users = await bot.friends(count)
    return await (
        bot.deal(group, users, options) if venue == "group" else bot.by_link(users, options)
    )


async def test_a_new_turn_rings_and_the_message_before_it_goes(bot):
    game = await bot.game(3)
    while game.table.is_open:
        assert [len(about_the_game(user)) for user in game.users] == [1, 1, 1]
        assert not turn_message(game.mover).silent or "You lead" in turn_message(game.mover).text
        await game.move()
    assert not any(map(about_the_game, game.users))


async def test_a_message_that_is_too_old_to_delete_loses_its_buttons(bot):
    game = await bot.game(2, "7d")
    user = game.waiter
    [hand] = about_the_game(user)
    await bot.wait(3 * DAY)
    await game.reach(user)
    assert not hand.deleted and not hand.buttons


async def test_a_turn_says_what_a_take_would_uncover(bot):
    game = await bot.game(3)
    assert "taking it empties the pile" in turn_message(game.mover).text
    await game.play_until(lambda: len(game.state.pile) > 1 and game.state.to_beat)
    promised = re.search(r"uncovers (\S+)", turn_message(game.mover).text)[1]
    await game.move("take")
    assert shown(game.state.to_beat) == promised


@pytest.mark.parametrize(
    ("venue", "count", "pace"), [("group", 4, "1m"), ("link", 5, "1m"), ("link", 3, "12h")]
)
async def test_a_waiting_message_follows_the_table(bot, venue, count, pace):
    game = await table(bot, venue, count, pace)
    for _ in range(2 * count):
        await game.move()
        public = game.view().public
        for user in set(game.users) - {game.mover}:
            [message] = about_the_game(user)
            assert WHOSE_TURN.findall(message.text) == [game.mover.first_name]
            assert public.to_beat is None or f"To beat: {shown(public.to_beat)}" in message.text


@pytest.mark.parametrize("venue", ["group", "link"])
async def test_a_message_that_does_not_follow_names_nobodys_turn(bot, venue):
    game = await table(bot, venue, 5, "12h")
    for _ in range(7):
        await game.move()
        for user in set(game.users) - {game.mover}:
            assert not re.search("'s turn|To beat|Stock", about_the_game(user)[0].text)
    [message] = about_the_game(game.waiter)
    await bot.tap(game.waiter, message, "Show the table")
    assert re.search(f"As of .*: {game.mover.first_name} to move", message.text)


async def test_with_no_capacity_to_spare_one_edit_takes_the_name_off_and_the_rest_are_dropped(
    bot, monkeypatch
):
    game = await table(bot, "link", 5, "1m")
    last_seat = next(user for user in game.users if game.table.seat_of(user.id) == 4)
    [message] = about_the_game(last_seat)
    assert WHOSE_TURN.search(message.text)
    monkeypatch.setattr(Limits, "is_crowded", True)
    for _ in range(3):
        await game.move()
    assert message.edits == 1 and not WHOSE_TURN.search(message.text)


async def test_more_unfolds_in_place_and_stays_while_the_table_is_followed(bot):
    game = await bot.game(3, "1m")
    user = next(user for user in game.users if game.table.seat_of(user.id) == 2)
    [message] = about_the_game(user)
    await bot.tap(user, message, "More…")
    await game.move()
    assert "Pause" in message.labels and last(user.chat) is message
    await game.move()
    turn = turn_message(user)
    moves = move_buttons(turn)
    await bot.tap(user, turn, "More…")
    assert move_buttons(turn) == moves and "Resign" in turn.labels
    await bot.tap(user, turn, "Less")
    assert len(turn.buttons) == len(moves) + 2


async def test_a_plan_page_and_the_card_memory_go_with_the_next_move(bot):
    game = await bot.game(3)
    user, pages = game.mover, []
    for command in ("/plan", "/plan", "/memory"):
        await bot.say(user, command)
        pages.append(last(user.chat))
    assert [page.deleted for page in pages] == [True, False, False]
    await game.move()
    assert all(page.deleted for page in pages)


async def test_plans_are_offered_only_in_a_slow_game_and_explained_once(bot):
    group, (ann, bo) = await bot.friends()
    explained = set()
    ann.chat.listeners.append(
        lambda _, message: "With Auto" in message.text and explained.add(message.id)
    )
    for pace in ("1m", "12h", "12h"):
        game = await bot.deal(group, [ann, bo], pace)
        for _ in range(4):
            await game.reach(ann)
            receipt = await game.move()
            assert any("Plan" in label for label in receipt.labels) == (pace == "12h")
        await bot.say(bo, "/resign")
        await bot.tap(bo, last(bo.chat), "Yes, resign")
    assert len(explained) == 1


async def test_each_planned_move_is_told_as_the_plans_among_the_rivals_moves(bot):
    game = await bot.game(2)
    planner = game.waiter
    await bot.say(planner, "/plan lowest 3")
    while not turn_message(planner):
        await (bot.wait(10) if game.mover is planner else game.move())
    told = re.findall(
        r"(plan|You|Ann|Bo) (took|played|led) (\S+[♠♥♦♣])", turn_message(planner).text
    )
    seat = game.table.seat_of(planner.id)
    assert [(who == "plan", verb == "took", card) for who, verb, card in told] == [
        (step.event.seat == seat, step.event.took, shown(step.event.card))
        for step in game.table.steps()
    ]


async def test_the_lesson_is_one_message_from_its_first_step_to_its_end(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/learn")
    game, [message] = Game(bot, ann.chat, [ann]), ann.chat.bot_messages
    while game.table.is_open:
        await game.move(LESSON[len(game.moves)])
    assert ann.chat.bot_messages == [message] and "That is the whole game" in message.text


async def test_a_win_over_the_computer_is_celebrated_and_leads_to_the_next_level(bot):
    ann, game = await solo(bot)
    while True:
        while game.table.is_open:
            await game.move(choose(game.view(), Level.NORMAL))
        if game.table.loser.level:
            break
        assert not ann.chat.find(button="Next level")
        await bot.tap(ann, last(ann.chat), "Rematch")
        game = Game(bot, ann.chat, [ann])
    result = last(ann.chat)
    assert result.text.startswith("🏆 You beat the computer!")
    for _ in range(2):
        await bot.tap(ann, result, "Next level: normal")
    assert {seat.level for seat in Game(bot, ann.chat, [ann]).table.seats} == {None, Level.NORMAL}
    assert ann.chat.bot_messages[-2:] == [result, turn_message(ann)]
