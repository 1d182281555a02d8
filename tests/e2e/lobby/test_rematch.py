"""The way from one game to the next."""

import pytest

from tests.e2e.harness import Game, last
from tests.e2e.scenes import resign, tables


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
        assert ("Bo" in last(group).text) == bool(invitations(bo))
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
