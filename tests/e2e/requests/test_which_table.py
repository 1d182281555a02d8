"""A command finds the table that its sender means, and drops none of their words."""

import json
from collections import Counter

import pytest

from engine.rules import TRADITIONAL
from tests.e2e.harness import Game, last, shown
from tests.e2e.scenes import resign, tables


async def mine_has_ended(bot):
    """Two tables ran in a group, and that of its owner is over."""
    group, (mine, other), _ = await tables(bot, 2)
    await resign(bot, mine.users[1])
    return group, mine, other


@pytest.mark.parametrize("replies", [False, True])
async def test_history_is_of_my_game_and_says_whose_it_is(bot, replies):
    group, mine, _ = await mine_has_ended(bot)
    await bot.say(mine.users[0], "/history", group, reply_to=mine.board if replies else None)
    assert "P0" in last(group).text and "P1" in last(group).text and "P2" not in last(group).text


async def test_a_reply_to_the_other_board_gets_that_history(bot):
    group, mine, other = await mine_has_ended(bot)
    await bot.say(mine.users[0], "/history", group, reply_to=other.board)
    assert "P2" in last(group).text and "P0" not in last(group).text


async def test_history_is_of_a_game_that_began_after_mine(bot):
    group, [mine], others = await tables(bot, 1, extra=2)
    await resign(bot, mine.users[1])
    await bot.wait(60)
    await bot.deal(group, others, "10m")
    await bot.say(mine.users[0], "/history", group)
    assert "P2" in last(group).text and "P0" not in last(group).text


async def test_export_sends_my_own_record_or_none(bot):
    group, mine, other = await mine_has_ended(bot)
    await bot.say(other.users[0], "/export", group)
    assert last(group).document is None
    await bot.wait(60)
    await resign(bot, other.users[0])
    for game in (mine, other):
        await bot.say(game.users[0], "/export", group)
        players = json.loads(last(group).document.data)["players"]
        assert set(players) == {seat.name for seat in game.table.seats}


async def test_an_admin_is_told_whose_game_they_would_cancel(bot):
    group, mine, other = await mine_has_ended(bot)
    await bot.say(mine.users[0], "/cancel", group)
    assert "P2" in last(group).text and "P3" in last(group).text and other.table.is_open


async def test_rematch_seats_nobody_in_a_strangers_lobby(bot):
    group, [game], [stranger] = await tables(bot, 1)
    await resign(bot, game.users[1])
    result = group.find(button="Rematch")
    await bot.say(stranger, "/new 1m 10 games", group)
    await bot.tap(game.users[0], result, "Rematch")
    await bot.say(game.users[1], "/rematch", group)
    assert Game(bot, group, [stranger]).table.user_ids == [stranger.id]


async def test_rematch_takes_options(bot):
    game = await bot.game(2, "12h 3 games")
    await bot.say(game.users[0], "/leave", game.group)
    await bot.tap(game.users[0], last(game.group), "Yes")
    await resign(bot, game.users[1])
    await bot.say(game.users[1], "/rematch 10m traditional", game.group)
    options = Game(bot, game.group, game.users[1:]).table.options
    assert (options.pace, options.rules, options.games) == (600, TRADITIONAL, 3)


async def on_turn_twice(bot):
    first = await bot.game(2, "1h", title="Office")
    second = await bot.deal(bot.sandbox.group("Family", *first.users), first.users, "2h")
    for game in (first, second):
        await game.reach(first.users[0])
    return first.users[0], first, second


@pytest.mark.parametrize("is_paused", [False, True])
async def test_the_first_game_is_the_one_that_is_listed_first(bot, is_paused):
    ann, first, second = await on_turn_twice(bot)
    if is_paused:
        await bot.say(ann, "/pause", first.group)
    games = {"Office": first, "Family": second}
    await bot.say(ann, "/resign")
    listed_first = last(ann.chat).labels[0]
    await bot.say(ann, "the first")
    await bot.say(ann, "yes")
    assert [name for name, game in games.items() if not game.table.is_open] == [listed_first]


async def test_the_bot_does_not_ask_when_only_one_game_allows_the_command(bot):
    ann, first, second = await on_turn_twice(bot)
    await bot.say(ann, "/pause", second.group)
    await bot.say(ann, "/resume")
    assert second.table.paused_at is None
    await first.reach(first.users[1])
    await bot.say(ann, "/nudge")
    assert first.table.turn.nudged and not ann.chat.find("In which game?")


async def test_an_unanswered_choice_does_not_capture_a_move_for_another_game(bot):
    first = await bot.game(2, "1h", title="Office")
    ann, bo = first.users
    second = await bot.deal(bot.sandbox.group("Family", ann, bo), first.users, "2h")

    def suit_with_a_choice():
        [(suit, count)] = Counter(c[1] for c in first.view().playable or ["--"]).most_common(1)
        return shown(f"A{suit}")[1:] if count > 1 else None

    await second.reach(bo)
    await first.play_until(lambda: first.mover is ann and suit_with_a_choice())
    await bot.say(ann, suit_with_a_choice())
    assert "Which do you mean?" in last(ann.chat).text
    await bot.say(bo, "/take" if second.view().may_take else "/play lowest", second.group)
    assert second.mover is ann
    made = len(first.moves)
    await bot.say(ann, "lowest")
    assert len(first.moves) == made and "In which game?" in last(ann.chat).text


async def test_words_that_a_command_cannot_use_stop_it_or_are_named(bot):
    game = await bot.game()
    user = game.mover
    await bot.say(user, "/resign banana")
    assert "banana" in last(user.chat).text and not last(user.chat).buttons
    await bot.say(user, "/games banana")
    assert ["banana" in message.text for message in user.chat.bot_messages[-2:]] == [True, False]
