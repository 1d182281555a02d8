"""Several tables in one group, and the way from one game to the next."""

import pytest

from tests.e2e.harness import Game, last

CROWD = [f"P{number}" for number in range(11)]


async def tables(bot, count, extra=1):
    group, users = await bot.friends(2 * count + extra, names=CROWD)
    games = [await bot.deal(group, users[2 * n : 2 * n + 2], "10m") for n in range(count)]
    return group, games, users[2 * count :]


async def resign(bot, user):
    await bot.say(user, "/resign")
    await bot.tap(user, last(user.chat), "Yes")


def invitations(user):
    return [message for message in user.chat.bot_messages if "Sit down" in message.labels]


@pytest.mark.both_databases
async def test_three_games_at_once_in_one_group(bot):
    group, games, _ = await tables(bot, 3)
    assert [f"Table {n}" in game.board.text for n, game in enumerate(games, 1)] == [True] * 3
    made = [len(game.moves) for game in games]
    await bot.say(games[1].mover, "/take", group)
    assert [len(game.moves) for game in games] == [made[0], made[1] + 1, made[2]]
    while running := [game for game in games if game.table.is_open]:
        for game in running:
            await game.move()
    for game in games:
        assert group.find(f"{game.table.loser.name} is the Stortok", button="Rematch")
    await bot.say(games[0].users[0], "/stats", group)
    assert "after 3 games" in last(group).text


async def test_a_table_has_a_name_only_while_there_are_several(bot):
    group, [first], others = await tables(bot, 1, extra=2)
    assert "Table" not in first.board.text
    second = await bot.deal(group, others, "10m")
    assert "Table 1" in first.board.text
    await resign(bot, first.users[0])
    assert "Table" not in second.board.text


async def test_one_lobby_one_seat_and_four_tables_are_the_most(bot):
    group, games, (ann, bo, cy, *_) = await tables(bot, 3, extra=3)
    await bot.say(games[0].users[0], "/new", group)
    assert "already sit at a table" in last(group).text
    await bot.say(ann, "/new 10m", group)
    lobby = last(group)
    await bot.say(bo, "/new", group)
    assert "A lobby is already open" in last(group).text
    assert "already sit" in (await bot.tap(games[0].users[0], lobby, "Join")).text
    await bot.say(bo, "/join", group)
    await bot.say(bo, "/deal", group)
    await bot.say(cy, "/new", group)
    assert "no room for a fifth" in last(group).text


async def test_an_onlooker_is_shown_the_choice(bot):
    group, games, [onlooker] = await tables(bot, 2)
    await bot.say(onlooker, "/table", group)
    choice = last(group)
    assert choice.labels == ["Table 1", "Table 2"] and "P3" in choice.text
    await bot.tap(onlooker, choice, "Table 2")
    assert last(group) is games[1].board
    for command in ("/take", "/deal"):
        asked = await bot.say(onlooker, command, group)
        assert group.find("not playing", after=asked.id)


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


async def test_invitations_go_out_once_and_only_from_someone_who_played(bot):
    group, [game], [onlooker] = await tables(bot, 1)
    ann, bo = game.users
    await resign(bot, ann)
    for asker, expected in ((onlooker, 0), (ann, 1), (ann, 1)):
        await bot.say(asker, "/rematch", group)
        assert sum("A rematch" in message.text for message in bo.chat.bot_messages) == expected
        await bot.say(asker, "/leave", group)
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
    for bystander in (cy, cy, di):
        assert "tell you" in (await bot.tap(bystander, game.board, "Tell me")).text
    ann = game.users[0]
    await resign(bot, ann)
    for _ in range(2):
        await bot.say(ann, "/new 10m", group)
        await bot.say(ann, "/leave", group)
    assert [message.silent for message in invitations(cy)] == [False]
    assert len([message for message in group.bot_messages if di.id in message.mentions]) == 1


@pytest.mark.both_databases
async def test_my_record_counts_computers_and_friends(bot):
    _, [game], [cy] = await tables(bot, 1)
    ann, _bo = game.users
    await bot.say(cy, "/stats")
    assert "/invite" in last(cy.chat).text and "Play with friends" in last(cy.chat).labels
    await resign(bot, ann)
    await bot.say(ann, "/new easy")
    await resign(bot, ann)
    await bot.say(ann, "/stats")
    record = last(ann.chat).text
    assert "Friday" in record and "easy · Lost 1 of 1 game" in record
    assert "P1: 1 game; you lost 1, they lost 0" in record
