"""Ending a game with no result: by a vote, as an admin, or alone."""

import pytest

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import Game, last, turn_message
from tests.e2e.scenes import game_without_its_admin, leave, resign, solo


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize(("words", "goes_on"), [("yes", False), ("ja", False), ("нет", True)])
async def test_a_vote_to_cancel_is_heard_and_answered_in_words(bot, words, goes_on, by_link):
    group, users = await bot.friends(3)
    game = await (bot.by_link(users[1:]) if by_link else bot.deal(group, users[1:]))
    (asker, other), where = users[1:], None if by_link else group
    await bot.say(asker, "/cancel", where)
    vote = (where or other.chat).find("wants to cancel")
    assert not vote.silent
    await bot.say(other, words, where, reply_to=None if by_link else vote)
    assert game.table.is_open is goes_on and (not goes_on or not game.seat(asker).wants_cancel)


async def test_a_yes_after_a_newer_message_is_no_vote(bot):
    _, (asker, other) = await bot.friends()
    game = await bot.by_link([asker, other])
    await bot.say(asker, "/cancel")
    await bot.say(other, "/hand")
    await bot.say(other, "ok")
    assert game.table.is_open


@pytest.mark.parametrize("anonymously", [False, True])
async def test_an_admin_cancels_at_any_time(bot, anonymously):
    group, (owner, *players) = await bot.friends(3)
    game = await bot.deal(group, players)
    await bot.say(owner, "/cancel", group, anonymously=anonymously)
    question = last(group)
    await bot.tap(players[0], question, "Yes")
    assert game.table.is_open
    await bot.tap(owner, question, "Yes")
    assert last(group).text.startswith("An admin cancelled" if anonymously else "Ann cancelled")
    assert "no result" in last(group).text and "no result" in game.board.text
    assert not any(map(turn_message, players))


async def test_players_cancel_when_all_who_are_present_agree(bot):
    group, (_, bo, cy, di, onlooker) = await bot.friends(5)
    game = await bot.deal(group, [bo, cy, di])
    await leave(bot, di, group)
    await bot.say(bo, "/cancel", group)
    question = last(group)
    await bot.tap(onlooker, question, "Agree")
    await bot.tap(bo, question, "Agree")
    assert game.table.is_open and "wants to cancel" in game.board.text
    await bot.tap(cy, question, "Agree")
    assert game.table.phase == "cancelled"


async def test_only_its_opener_closes_a_lobby(bot):
    group, (_, bo, cy) = await bot.friends(3)
    await bot.say(bo, "/new", group)
    await bot.say(cy, "/join", group)
    lobby = Game(bot, group, [bo, cy])
    await bot.say(cy, "/cancel", group)
    assert lobby.table.is_open
    await bot.say(bo, "/cancel", group)
    await bot.tap(bo, last(group), "Yes")
    assert "closed" in lobby.board.text


def saying_closed(chat):
    return [message for message in chat.bot_messages if "This lobby is closed" in message.text]


@pytest.mark.parametrize("by_link", [False, True])
async def test_a_lobby_of_ones_own_is_said_to_be_closed_once(bot, by_link):
    group, (ann, _) = await bot.friends()
    where = None if by_link else group
    await bot.say(ann, "/invite" if by_link else "/new", where)
    lobby = last(where or ann.chat)
    await bot.say(ann, "/cancel", where)
    assert saying_closed(where or ann.chat) == [lobby]


@pytest.mark.parametrize("in_private", [False, True])
async def test_closing_a_lobby_that_is_out_of_sight_is_answered(bot, in_private):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    for _ in range(10):
        await bot.say(bo, "/id", group)
    await bot.say(ann, "/cancel", None if in_private else group)
    chat = ann.chat if in_private else group
    assert last(chat) in saying_closed(chat)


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
    await bot.tap(owner, lobby, "Options…")
    cancel = lobby.button("Close lobby")
    await bot.say(bo, "/join", group)
    await bot.say(bo, "/deal", group)
    assert "already dealt" in (await bot.tap(owner, lobby, cancel)).text


async def test_an_admin_is_known_though_telegram_will_not_describe_members(bot):
    group, (owner, *players, onlooker) = await bot.friends(4)
    game = await bot.deal(group, players)
    group.hides_members = True
    await bot.say(onlooker, "/cancel", group)
    assert not last(group).labels
    await bot.say(owner, "/cancel", group)
    await bot.tap(owner, last(group), "Yes")
    assert not game.table.is_open


async def test_a_vote_lapses_when_its_voter_moves(bot):
    game = await game_without_its_admin(bot)
    voter, other = game.mover, game.waiter
    await bot.say(voter, "/cancel", game.group)
    vote = last(game.group)
    agree = vote.button("Agree")
    await game.move()
    assert "wants to cancel" not in game.board.text
    assert "vote is over" in (await bot.tap(other, vote, agree)).text
    await bot.say(other, "/cancel", game.group)
    assert game.table.is_open


@pytest.mark.parametrize(("seconds", "cancelled"), [(HOUR - 1, True), (HOUR, False)])
async def test_a_vote_lasts_for_one_turns_time(bot, seconds, cancelled):
    game = await game_without_its_admin(bot, "1h")
    voter, other = game.users
    await bot.say(voter, "/pause", game.group)
    await bot.say(voter, "/cancel", game.group)
    await bot.wait(seconds)
    assert ("wants to cancel" in game.board.text) == cancelled
    await bot.say(other, "/cancel", game.group)
    assert game.table.is_open != cancelled
    assert ("Agreed by" in last(game.group).text) == cancelled


@pytest.mark.parametrize("verb", ["agree", "cancel"])  # the second as it was released
async def test_an_admins_agree_is_one_vote(bot, verb):
    game = await bot.game(3)
    admin, bo, _ = game.users
    await bot.say(bo, "/cancel", game.group)
    vote = last(game.group)
    assert "1 more player" in (await bot.forge(admin, vote, f"{verb}:{game.id:x}::")).text
    assert game.table.is_open and last(game.group) is vote


async def test_an_admin_at_the_table_votes_and_is_offered_to_cancel_outright(bot):
    game = await bot.game(3)
    admin = game.users[0]
    await bot.say(admin, "/cancel", game.group)
    assert game.table.is_open and game.seat(admin).wants_cancel
    assert "Cancel outright" in last(game.group).text
    await bot.tap(admin, last(game.group), "Yes")
    assert "Ann cancelled this game" in last(game.users[2].chat).text


async def test_play_on_ends_the_vote_and_is_named(bot):
    game = await game_without_its_admin(bot)
    bo, cy = game.users
    await bot.say(bo, "/cancel", game.group)
    await bot.tap(cy, last(game.group), "Play on")
    assert "Cy wants to play on" in last(game.group).text
    assert "wants to cancel" not in game.board.text


async def test_each_voter_is_told_that_the_whole_match_would_end(bot):
    game = await game_without_its_admin(bot, "3 games")
    bo, cy = game.users
    await bot.say(bo, "/cancel")
    await bot.say(cy, "/cancel")
    assert game.table.is_open
    for chat in (game.group, bo.chat, cy.chat):
        assert "ends the whole match" in last(chat).text
    await bot.tap(cy, last(cy.chat), "Yes")
    assert not game.table.is_open


async def test_the_only_human_at_a_groups_table_is_asked_before_their_vote_ends_it(bot):
    group, (_, bo) = await bot.friends()
    for command in ("/new", "/addbot easy", "/deal", "/cancel"):
        await bot.say(bo, command, group)
    assert Game(bot, group, [bo]).table.is_open
    await bot.tap(bo, last(group), "Yes")
    assert "Bo cancelled this game" in last(group).text


async def test_stop_the_match_asks_whoever_tapped_and_names_them(bot):
    game = await game_without_its_admin(bot, "3 games")
    bo, cy = game.users
    await resign(bot, bo)
    await bot.tap(cy, last(game.group), "Stop the match")
    question = last(game.group)
    assert question.text.startswith("Cy\nStop the match?")
    assert "someone else" in (await bot.tap(bo, question, "Yes")).text
    await bot.tap(cy, question, "Yes")
    for chat in (game.group, bo.chat, cy.chat):
        assert "Cy stopped the match" in last(chat).text and "Stortok: Bo" in last(chat).text


async def test_a_yes_to_stopping_the_match_does_not_end_the_game_dealt_since(bot):
    game = await bot.game(2, "3 games")
    ann, bo = game.users
    await resign(bot, bo)
    await bot.say(ann, "/cancel", game.group)
    question = last(game.group)
    yes = question.button("Yes")
    await bot.say(bo, "/deal", game.group)
    assert "question is over" in (await bot.tap(ann, question, yes)).text
    assert Game(bot, game.group, game.users).table.phase == "playing"


@pytest.mark.parametrize("command", ["/leave", "/cancel"])
async def test_a_solo_game_ends_only_after_a_yes(bot, command):
    user, game = await solo(bot)
    await bot.say(user, command)
    assert game.table.is_open
    await bot.tap(user, last(user.chat), "Yes")
    assert not game.table.is_open and "Ann cancelled this game" in last(user.chat).text


@pytest.mark.parametrize("words", ["I resign", "cancel the game", "I want to leave the game"])
async def test_what_is_said_in_words_ends_nothing_before_a_typed_yes(bot, words):
    user, game = await solo(bot)
    await bot.say(user, words)
    await bot.say(user, "no")
    assert game.table.is_open and not user.chat.find(button="Yes")
    await bot.say(user, words)
    await bot.say(user, "да")
    assert not game.table.is_open


async def test_by_link_a_vote_rings_for_the_others_and_not_for_its_voter(bot):
    _, (ann, bo) = await bot.friends()
    await bot.by_link([ann, bo], "10m")
    await bot.say(ann, "/cancel")
    assert [user.chat.find("wants to cancel").silent for user in (ann, bo)] == [True, False]


async def test_closing_a_lobby_by_link_that_is_out_of_sight_is_answered(bot):
    _, (ann, _) = await bot.friends()
    for words in ("/invite", *["/id"] * 5, "/cancel"):
        await bot.say(ann, words)
    assert last(ann.chat) in saying_closed(ann.chat) and len(saying_closed(ann.chat)) == 2
