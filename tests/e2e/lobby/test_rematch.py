"""The way from one game to the next."""

import pytest

from stortok_bot.model.clock import HOUR, MINUTE
from tests.e2e.harness import NOON, Game, LinkGame, deadline_on, last
from tests.e2e.lobby.nights import playing
from tests.e2e.scenes import people, resign, tables


def invitations(user):
    return [message for message in user.chat.bot_messages if "Sit down" in message.labels]


async def test_a_rematch_keeps_options_and_computers_and_deals_itself(bot):
    group, (ann, bo, cy) = await bot.friends(3)
    for user, words in (
        (ann, "/new 10m traditional"),
        (bo, "/join"),
        (cy, "/join"),
        (ann, "/addbot easy"),
        (ann, "/deal"),
    ):
        await bot.say(user, words, group)
    options = Game(bot, group, [ann]).table.options
    await resign(bot, ann)
    await bot.say(bo, "/rematch", group)
    game = Game(bot, group, [ann, bo, cy])
    assert "Ann" in game.board.text and [len(invitations(u)) for u in game.users] == [1, 0, 1]
    await bot.tap(ann, *invitations(ann), "Sit down")
    assert game.table.phase == "lobby" and not invitations(ann)
    await bot.tap(cy, group.find(button="Rematch"), "Rematch")
    assert game.table.phase == "playing" and game.table.options == options
    assert [seat.level for seat in game.table.seats if seat.level] == ["easy"]


async def test_each_opening_invites_the_players_but_not_for_ever(bot):
    group, [game], [onlooker] = await tables(bot, 1)
    ann, bo = game.users
    await resign(bot, ann)
    for asker, expected in ((onlooker, 1), (ann, 2), (ann, 3), (ann, 3)):
        await bot.say(asker, "/rematch", group)
        assert sum("A rematch" in message.text for message in bo.chat.bot_messages) == expected
        assert ("I wait" in last(group).text) == bool(invitations(bo))
        await bot.say(asker, "/cancel", group)
    assert not invitations(bo)


@pytest.mark.both_databases
async def test_someone_who_has_left_the_group_is_not_invited_or_waited_for(bot):
    game = await bot.game(3)
    ann, bo, cy = game.users
    await resign(bot, ann)
    cy.leave(game.group)
    await bot.say(ann, "/rematch", game.group)
    assert not invitations(cy)
    await bot.tap(bo, *invitations(bo), "Sit down")
    rematch = Game(bot, game.group, [ann, bo]).table
    assert rematch.phase == "playing" and len(rematch.seats) == 2


async def test_a_rematch_deals_itself_when_the_last_awaited_player_leaves_the_group(bot):
    game = await bot.game(3)
    ann, bo, cy = game.users
    await resign(bot, ann)
    await bot.say(ann, "/rematch", game.group)
    await bot.tap(bo, *invitations(bo), "Sit down")
    cy.leave(game.group)
    await bot.settle()
    assert Game(bot, game.group, [ann, bo]).table.phase == "playing"


async def test_an_invitation_seats_nobody_who_has_since_left_the_group(bot):
    game = await bot.game(3)
    ann, _, cy = game.users
    await resign(bot, ann)
    await bot.say(ann, "/rematch", game.group)
    rematch, [invitation] = Game(bot, game.group, [ann]), invitations(cy)
    assert "Cy" in rematch.board.text
    cy.leave(game.group)
    await bot.tap(cy, invitation, "Sit down")
    await bot.say(cy, "/rematch")
    assert rematch.table.user_ids == [ann.id] and "Cy" not in rematch.board.text
    cy.join(game.group)
    await bot.say(cy, "/join", game.group)
    assert rematch.table.user_ids == [ann.id, cy.id]


@pytest.mark.both_databases
async def test_a_bystander_is_told_of_the_next_lobby_once(bot):
    group, [game], [cy] = await tables(bot, 1)
    di = bot.sandbox.user("Di")  # who has never opened the private chat
    di.join(group)
    await bot.tap(cy, game.board, "More…")
    watch = game.board.button("Tell me")
    for bystander in (cy, cy, di):
        assert "tell you" in (await bot.tap(bystander, game.board, watch)).text
    ann = game.users[0]
    await resign(bot, ann)
    for _ in range(2):
        await bot.say(ann, "/new 10m", group)
        await bot.say(ann, "/leave", group)
    assert [message.silent for message in invitations(cy)] == [False]
    assert len([message for message in group.bot_messages if di.id in message.mentions]) == 1


async def test_the_ping_for_the_next_game_keeps_to_its_topic(bot):
    group, (ann, bo, cy) = await bot.friends(3, kind="forum")
    cards, other = group.topic("Cards"), group.topic("Other")
    game = await bot.deal(cards, [ann, bo])
    for label in ("More…", "Tell me"):
        await bot.tap(cy, game.board, label)
    await resign(bot, ann)
    for where, expected in ((other, 0), (cards, 1)):
        await bot.say(ann, "/new", where)
        assert len(invitations(cy)) == expected


async def rematch_of(bot, count, options="1m", words=""):
    game = await bot.game(count, options)
    await resign(bot, game.users[0])
    await bot.say(game.users[0], f"/rematch {words}")
    return Game(bot, game.group, game.users)


async def test_after_a_short_wait_it_deals_with_those_who_came(bot):
    rematch = await rematch_of(bot, 3, "12h", "1m traditional")
    ann, bo, cy = rematch.users
    [invitation] = invitations(cy)
    await bot.tap(bo, *invitations(bo), "Sit down")
    await bot.wait(3 * MINUTE - 1)
    assert rematch.table.phase == "lobby"
    await bot.wait(1)
    assert deadline_on(invitation) == bot.clock.now and not invitation.buttons
    assert rematch.table.phase == "playing" and set(rematch.table.user_ids) == {ann.id, bo.id}
    assert rematch.table.options.rules.follow_suit


async def test_it_waits_for_nobody_who_has_declined_or_got_up(bot):
    rematch = await rematch_of(bot, 4)
    ann, bo, cy, di = rematch.users
    for user in (bo, cy):
        await bot.say(user, "/join")
    await bot.say(cy, "/leave")
    await bot.say(di, "no")
    assert rematch.table.phase == "playing" and set(rematch.table.user_ids) == {ann.id, bo.id}


@pytest.mark.parametrize("declines", [True, False])
async def test_a_live_rematch_that_nobody_comes_to_closes(bot, declines):
    rematch = await rematch_of(bot, 2)
    ann, bo = rematch.users
    await (bot.tap(bo, *invitations(bo), "I can't") if declines else bot.wait(3 * MINUTE))
    assert not rematch.table.is_open and "Nobody else came" in last(ann.chat).text


async def test_a_slow_rematch_waits_for_sleepers_and_for_its_second_player(bot):
    game = await bot.game(3)
    ann, bo, cy = game.users
    await bot.say(cy, "/settings Auckland")  # where it is one at night
    await resign(bot, ann)
    await bot.say(ann, "/rematch")
    rematch = Game(bot, game.group, game.users)
    assert deadline_on(rematch.board) == NOON + 8 * HOUR
    await bot.wait(10 * HOUR)
    await bot.tap(bo, *invitations(bo), "Sit down")
    await bot.wait(HOUR)
    assert rematch.table.phase == "playing"


async def test_an_outage_does_not_use_up_the_wait(bot):
    rematch = await rematch_of(bot, 2)
    async with bot.stopped():
        bot.clock.set(NOON + HOUR)
    await bot.wait(MINUTE)
    assert rematch.table.is_open and deadline_on(rematch.board) == NOON + HOUR + 3 * MINUTE


async def test_players_with_no_private_chat_are_called_in_the_group(bot):
    game = await bot.game(3, started=False)
    ann, bo, cy = game.users
    await bot.say(ann, "/resign", game.group)
    await bot.tap(ann, last(game.group), "Yes")
    await bot.say(ann, "/rematch", game.group)
    call = game.group.find("A rematch")
    assert call.mentions == [bo.id, cy.id] and not call.silent
    await bot.tap(bo, call, "Sit down")
    await bot.tap(cy, call, "I can't")
    assert Game(bot, game.group, [ann]).table.phase == "playing"


async def test_a_rematch_for_a_set_time_invites_everyone_and_waits_for_its_time(bot):
    game = await bot.game(2)
    ann, bo = game.users
    await resign(bot, ann)
    await bot.say(ann, "/rematch in 2 hours", game.group)
    await bot.tap(bo, bo.chat.find("A rematch"), "I'm in")
    await bot.wait(2 * HOUR - 1)
    assert not playing(bot)
    await bot.wait(1)
    assert [table.options.pace for table in playing(bot)] == [MINUTE]


async def test_a_stopped_match_by_link_has_one_rematch(bot):
    ann, bo = users = await people(bot, "en", "en")
    await bot.by_link(users, "3 games")
    await resign(bot, ann)
    await bot.say(ann, "/cancel")
    await bot.say(ann, "yes")
    await bot.tap(ann, last(ann.chat), "Rematch")
    await bot.say(bo, "/rematch")
    assert len(playing(bot)) == 1 and not bot.sql("SELECT id FROM tables WHERE phase = 'lobby'")


async def test_someone_who_left_a_game_by_link_can_join_its_rematch(bot):
    ann, _, cy = users = await people(bot, "en", "en", "en")
    await bot.by_link(users)
    await bot.say(cy, "/leave")
    await bot.say(cy, "yes")
    await resign(bot, ann)
    for user in (ann, cy):
        await bot.say(user, "/rematch")
    assert LinkGame(bot, users).table.user_ids == [ann.id, cy.id]
