"""The board, the turn message, and taps that must not count."""

import pytest

from stortok_bot.model.clock import DAY
from tests.e2e.harness import (
    cards_in,
    deadline_on,
    last,
    move_buttons,
    shown,
    turn_message,
)


async def test_the_board_shows_the_table(bot):
    game = await bot.game(3, "1h")
    await game.play_until(lambda: game.state.played and game.state.to_beat)
    state, text = game.state, game.board.text
    names = [seat.name for seat in game.table.seats]
    waiting = ", ".join(name for seat, name in enumerate(names) if seat not in state.played)
    assert f"High trump {shown('6' + state.trump)[1]}" in text and "Low trump" in text
    assert f"To beat: {shown(state.to_beat)}" in text and f"Stock: {len(state.stock)}" in text
    assert f"Yet to play in this trick: {waiting}\n{names[state.turn]}'s turn" in text
    assert all(f"{n} · {len(h)} cards" in text for n, h in zip(names, state.hands, strict=True))
    assert deadline_on(game.board) == bot.clock.now + 3600


async def test_everyone_gets_their_hand_at_the_deal_with_the_trumps_explained_once(bot):
    game = await bot.game(3, "10m")
    for user in game.users:
        message = last(user.chat)
        assert set(game.view(user).hand) <= set(cards_in(message.text))
        assert "the two plain suits" in message.text and "Friday" in message.text
        assert message.silent is (user is not game.mover)
    await game.play_until(lambda: len(game.moves) > 6)
    assert "the two plain suits" not in turn_message(game.mover).text


async def test_a_move_edits_its_message_and_the_next_player_gets_the_recap(bot):
    game = await bot.game(3)
    await game.play_until(lambda: game.view().playable and not game.view().may_take)
    user, card, drawn = game.mover, game.view().playable[0], game.state.stock[0]
    message = await game.move()
    assert f"You played {shown(card)} and drew {shown(drawn)}" in message.text
    assert not move_buttons(message)
    assert f"{user.first_name} led {shown(card)}" in turn_message(game.mover).text


async def test_whoever_ends_a_trick_leads_from_the_same_message(bot):
    game = await bot.game(2)
    while True:
        user, message = game.mover, await game.move()
        if game.mover is user:
            break
    assert turn_message(user) is message is last(user.chat)
    assert "You lead" in message.text and "take" not in move_buttons(message)


async def test_stale_repeated_and_borrowed_taps_change_nothing(bot):
    game = await bot.game(3)
    user, other = game.mover, game.waiter
    message = turn_message(user)
    take = move_buttons(message)["take"]
    assert "not your turn" in (await bot.forge(other, game.board, take.data)).text
    first, second = user.tap(message, take), user.tap(message, take)
    bot.sandbox.updates.repeat()
    await bot.settle()
    assert not (await first).text and "already over" in (await second).text
    await game.reach(user)
    made = list(game.moves)
    assert "already over" in (await bot.tap(user, message, take)).text
    assert game.moves == made and made.count("take") >= 1 and len(made) >= 3


async def test_the_popup_shows_only_the_tappers_own_hand(bot):
    group, users = await bot.friends(3)
    game = await bot.deal(group, users[:2])
    answer = await bot.tap(game.waiter, game.board, "My hand")
    assert answer.alert and cards_in(answer.text) == list(game.view(game.waiter).hand)
    assert "not playing" in (await bot.tap(users[2], game.board, "My hand")).text


async def test_hand_sends_the_turn_again_with_the_same_buttons(bot):
    game = await bot.game()
    user, first = game.mover, turn_message(game.mover)
    before = len(game.group.bot_messages)
    await bot.say(user, "/hand", game.group)
    again = turn_message(user)
    assert again is not first and first.deleted and move_buttons(again) == move_buttons(first)
    assert len(game.group.bot_messages) == before


async def test_table_posts_the_board_afresh_and_the_old_one_goes(bot):
    game = await bot.game()
    old = game.board
    await bot.say(game.users[0], "/table", game.group)
    assert game.board is last(game.group) and old.deleted
    await game.move()
    assert game.board.edits == 1
    await bot.say(game.mover, "/pause", game.group)
    await bot.wait(2 * DAY)
    too_old = game.board
    await bot.say(game.users[0], "/table", game.group)
    assert "moved" in too_old.text and not too_old.buttons


async def test_card_memory_tells_the_public_facts(bot):
    game = await bot.game(3)
    taker, top = game.mover, game.state.to_beat
    await game.move("take")
    await game.move()
    user = game.mover
    await bot.tap(user, turn_message(user), "Card memory")
    memory = last(user.chat).text
    assert f"{taker.first_name}: {shown(top)}" in memory
    assert cards_in(memory) == [*game.state.pile, top]


@pytest.mark.both_databases
async def test_games_lists_those_waiting_first_and_brings_up_a_turn(bot):
    friday, users = await bot.friends()
    ann = users[0]
    idle = await bot.deal(friday, users)
    urgent = await bot.deal(bot.sandbox.group("Sunday", *users), users)
    for game, wanted in ((idle, users[1]), (urgent, ann)):
        if game.mover is not wanted:
            await bot.say(game.mover, "/take", game.group)
    await bot.say(ann, "/games")
    assert last(ann.chat).labels == ["Sunday", "Friday"]
    await bot.tap(ann, last(ann.chat), "Sunday")
    assert turn_message(ann) is last(ann.chat) and "Sunday" in last(ann.chat).text
