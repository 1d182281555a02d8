"""Tables that belong to no group."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from stortok_bot.model.clock import HOUR, MINUTE
from tests.e2e.harness import LinkGame, last, link_in, turn_message
from tests.e2e.scenes import follow, invited, people


async def test_the_first_screen_opens_a_table_and_shares_its_link(bot):
    [ann] = await people(bot, "en")
    welcome = last(ann.chat)
    ann.tap(welcome, "Play with friends")
    await bot.tap(ann, welcome, "Play with friends")
    assert len(bot.sql("SELECT id FROM tables")) == 1
    lobby = last(ann.chat)
    shared = urlsplit(lobby.button("Share").url)
    assert (shared.netloc, shared.path) == ("t.me", "/share/url")
    assert parse_qs(shared.query)["url"] == [link_in(lobby)]
    assert re.fullmatch(r"[\w-]{1,64}", link_in(lobby).partition("start=")[2])
    assert len(link_in(lobby).rpartition("-")[2]) * 4 >= 64


async def test_a_newcomer_sits_down_in_one_step_and_sees_who_is_there(bot):
    (_ann, bo), lobby, link = await invited(bot, options="10m traditional")
    await follow(bot, bo, link)
    for copy in (bo.chat.find(button="Deal"), lobby):
        assert "• Ann\n• Bo" in copy.text and "10 min" in copy.text and "Follow suit" in copy.text
    await follow(bot, bo, link)
    assert len([m for m in bo.chat.bot_messages if "Deal" in m.labels]) == 1
    assert lobby.text.count("Bo") == 1


@pytest.mark.both_databases
async def test_a_match_by_link_in_three_languages(bot):
    users = await people(bot, "en", "ru", "sv")
    game = await bot.by_link(users, "2 games 10m")
    calls = len(bot.sandbox.calls)
    await game.play_until(lambda: len(game.moves) == 12)
    sent = [c for c in bot.sandbox.calls[calls:] if c.method.startswith(("send", "edit"))]
    assert len(sent) <= 3 * 12
    await game.finish()
    loser = game.table.loser.name
    for user, stortok in zip(users, ("is the Stortok", "Сторток", "är Stortok"), strict=True):
        results = [
            m for m in user.chat.bot_messages if any("deal:" in (b.data or "") for b in m.buttons)
        ]
        assert len(results) == 1 and loser in results[0].text
        assert stortok in results[0].text
    await bot.say(users[1], "/deal")
    second = LinkGame(bot, users)
    assert second.table.number == 2 and second.table.badge == game.table.badge
    await second.finish()
    assert users[0].chat.find("match", button="Rematch")
    await bot.say(users[0], "/export")
    assert last(users[0].chat).document
    await bot.say(users[0], "/stats")
    record = last(users[0].chat).text
    assert re.search(r"Tables by link\nLost \d of 2 games", record) and "Bo: 2 games" in record


async def test_a_wrong_full_or_spent_link_names_nobody(bot):
    users, _, link = await invited(bot, 6)
    ann, *guests, flo = users
    wrong = link[:-1] + ("0" if link[-1] != "0" else "1")
    answers = [
        await follow(bot, flo, wrong),
        await follow(bot, flo, link.replace("start=", "start=x")),
    ]
    assert all("does not work" in answer.text for answer in answers)
    for guest in guests:
        await follow(bot, guest, link)
    answers.append(await follow(bot, flo, link))
    assert "full" in answers[-1].text
    await bot.say(ann, "/deal")
    answers.append(await follow(bot, flo, link))
    assert "no longer valid" in answers[-1].text
    assert not any(user.first_name in a.text for a in answers for user in users)


async def test_a_link_is_spent_once_its_lobby_has_closed(bot):
    (ann, bo), lobby, link = await invited(bot)
    await bot.wait(25 * HOUR)
    assert "closed" in last(ann.chat).text and "t.me" not in lobby.text
    assert "no longer valid" in (await follow(bot, bo, link)).text


async def test_the_opener_removes_a_player_and_renews_the_link(bot):
    (ann, bo, cy), lobby, link = await invited(bot, 3)
    await follow(bot, bo, link)
    copy = bo.chat.find(button="Deal")
    await bot.tap(ann, lobby, "Options…")
    assert "Options…" in copy.labels
    await bot.tap(bo, copy, "Options…")
    assert "Remove a player" not in copy.labels
    assert "Only whoever" in (await bot.forge(bo, copy, lobby.button("New link").data)).text
    await bot.tap(ann, lobby, "Remove a player")
    await bot.tap(ann, last(ann.chat), "Bo")
    assert "Bo" not in lobby.text and copy.deleted and "removed you" in last(bo.chat).text
    assert "does not work" in (await follow(bot, bo, link)).text
    await bot.tap(ann, lobby, "New link")
    assert "does not work" in (await follow(bot, cy, link)).text
    await follow(bot, cy, link_in(lobby))
    assert "• Cy" in lobby.text


async def test_knowing_a_tables_id_gets_nobody_in(bot):
    (_ann, bo), lobby, _ = await invited(bot)
    bo.start()
    await bot.settle()
    table = lobby.button("Deal").data.split(":")[1]
    for verb in ("sit", "join", "deal", "table", "rematch", "addbot"):
        await bot.forge(bo, last(bo.chat), f"{verb}:{table}::")
    assert "Bo" not in lobby.text and "🤖 A" not in lobby.text and not bo.chat.find("Ann")


async def test_a_user_has_at_most_twenty_tables_by_link(bot):
    (_ann, bo), _, link = await invited(bot)
    bo.start()
    for _ in range(21):
        bo.say("/invite")
    await bot.settle()
    assert "20 open tables" in last(bo.chat).text
    assert "20 open tables" in (await follow(bot, bo, link)).text
    names = {m.text.partition(" · ")[0] for m in bo.chat.bot_messages if "Deal" in m.labels}
    assert len(names) == 20


async def test_each_message_says_which_game_it_is_about(bot):
    users = await people(bot, "en", "en")
    games = [await bot.by_link(users, "10m"), await bot.by_link(users, "10m")]
    seen = {user: last(user.chat).id for user in users}
    await bot.wait(25 * MINUTE)
    badges = [game.table.badge for game in games]
    news = [m for user in users for m in user.chat.bot_messages if m.id > seen[user]]
    assert news and all(sum(badge in m.text for badge in badges) == 1 for m in news)


async def test_a_player_who_blocks_the_bot_stalls_nobody(bot):
    users = await people(bot, "en", "en", "en")
    game = await bot.by_link(users)
    blocker = game.mover
    blocker.block()
    await bot.settle()
    assert game.mover is not blocker and turn_message(game.mover)
    await game.play_until(lambda: len(game.moves) > 6)
    blocker.unblock()
    blocker.start()
    await bot.settle()
    await bot.tap(blocker, blocker.chat.find(button="I'm back"), "I'm back")
    assert game.seat(blocker).present


async def test_the_board_can_be_asked_for_and_the_clock_stopped(bot):
    users = await people(bot, "en", "en", "en")
    game = await bot.by_link(users)
    asker, mover = game.waiter, game.mover
    await bot.say(asker, "/table")
    board = last(asker.chat)
    assert f"{mover.first_name}'s turn" in board.text and "Private chat" not in board.labels
    await bot.tap(asker, board, "More…")
    await bot.tap(asker, board, "Pause")
    for other in set(users) - {asker}:
        assert other.chat.find(f"{asker.first_name} paused").silent


@pytest.mark.parametrize("words", ["/join", "/back", "I'm back"])
async def test_a_player_who_left_returns_in_private(bot, words):
    users = await people(bot, "en", "en", "en")
    game = await bot.by_link(users)
    leaver = game.waiter
    await bot.say(leaver, "/leave")
    await bot.say(leaver, "yes")
    assert game.seat(leaver).left and not leaver.chat.find("group")
    await bot.say(leaver, words)
    assert game.seat(leaver).present


@pytest.mark.both_databases
async def test_forgetting_leaves_no_name_at_a_table_by_link(bot):
    ann, bo, cy = users = await people(bot, "en", "en", "en")
    game = await bot.by_link(users)
    await bot.say(ann, "/forget")
    await bot.tap(ann, last(ann.chat), "Yes")
    [(document,)] = bot.sql("SELECT document FROM tables")
    assert "Ann" not in document and str(ann.id) not in document
    await game.finish()
    assert "Stortok" in last(bo.chat).text and "Ann" not in last(cy.chat).text


async def test_a_rematch_by_link_invites_each_once_and_deals_itself(bot):
    ann, bo, cy = users = await people(bot, "en", "en", "en")
    await (await bot.by_link(users, "10m", computers=["easy"])).finish()
    result = ann.chat.find(button="Rematch")
    await bot.tap(ann, result, "Rematch")
    await bot.tap(ann, result, "Rematch")
    for guest in (bo, cy):
        [invitation] = [m for m in guest.chat.bot_messages if "Sit down" in m.labels]
        assert not invitation.silent
    await bot.tap(bo, bo.chat.find(button="Sit down"), "Sit down")
    assert LinkGame(bot, users).table.phase == "lobby" and not bo.chat.find(button="Sit down")
    await bot.say(cy, "/rematch")
    table = LinkGame(bot, users).table
    assert table.phase == "playing" and table.options.pace == 10 * MINUTE
    assert [seat.level for seat in table.seats if seat.level] == ["easy"]
