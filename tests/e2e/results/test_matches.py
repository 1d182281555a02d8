"""Matches, standings and the record of a game."""

import json
import re
from collections import Counter

import pytest

from engine.record import fingerprint, parse_record, replay
from tests.e2e.harness import Game, last
from tests.e2e.scenes import resign, tables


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


@pytest.mark.both_databases
async def test_a_three_game_match_and_its_standings(bot):
    game = await bot.game(3, "3 games")
    group, users, losses, seatings = game.group, game.users, Counter(), []
    loser = None
    for number in (1, 2, 3):
        if number > 1:
            await bot.tap(users[1], last(group), "Deal the next game")
            game = Game(bot, group, users)
            assert f"{loser} 🃏" in game.board.text
        seatings.append([seat.name for seat in game.table.seats])
        assert f"game {number} of 3" in game.board.text
        assert all(f"{name} {losses[name]}" in game.board.text for name in seatings[-1])
        await game.finish()
        loser = seatings[-1][game.state.loser]
        losses[loser] += 1
    assert seatings[1] == seatings[0][1:] + seatings[0][:1]
    counts = [losses[name] for name in seatings[-1]]
    assert min(counts) < max(counts), "this seed must not end in a tie"
    for title, count in (("ultimate Stortok", max(counts)), ("Winner of the match", min(counts))):
        names = ", ".join(name for name in seatings[-1] if losses[name] == count)
        assert f"{title}: {names}" in last(group).text

    await bot.tap(users[0], last(group), "Standings")
    await bot.tap(users[0], last(group), "All time")
    standings = last(group).text
    assert "after 3 games" in standings and f"{loser} · 🃏 reigning Stortok" in standings
    for name in seatings[0]:
        assert re.search(
            f"{name}.*\nLost {losses[name]} of 3 games; chance would give 1.0", standings
        )


@pytest.mark.both_databases
async def test_a_stopped_match_keeps_its_standings(bot):
    game = await bot.game(2, "5 games")
    group, (ann, bo) = game.group, game.users
    await resign(bot, bo)
    await bot.tap(bo, last(group), "Stop the match")
    await bot.tap(bo, last(group), "Yes")
    assert "ultimate Stortok: Bo" in last(group).text and "match: Ann" in last(group).text
    await bot.say(ann, "/stats", group)
    assert "1 game so far" in last(group).text


async def test_the_next_game_is_dealt_by_itself_and_is_then_too_late_to_stop(bot):
    game = await bot.game(2, "2 games 10m")
    await resign(bot, game.users[1])
    ending = last(game.group)
    stop = ending.button("Stop the match")
    await bot.wait(600)
    assert "already dealt" in (await bot.tap(game.users[0], ending, stop)).text
    assert "game 2 of 2" in Game(bot, game.group, game.users).board.text


@pytest.mark.both_databases
async def test_standings_leave_out_cancelled_and_solo_games(bot):
    friday, users = await bot.friends()
    ann, bo = users
    await bot.say(bo, "/new")
    await resign(bot, bo)
    await bot.deal(friday, users)
    await bot.say(ann, "/cancel", friday)
    await bot.tap(ann, last(friday), "Yes")
    await bot.say(bo, "/stats", friday)
    assert "No game has been finished" in last(friday).text
    for group, loser in ((friday, bo), (friday, bo), (bot.sandbox.group("Sunday", *users), ann)):
        await bot.deal(group, users)
        await resign(bot, loser)
    await bot.say(bo, "/stats all", friday)
    assert "Lost 2 of 2 games; chance would give 1.0\nLost in a row: 2" in last(friday).text
    await bot.say(bo, "/stats")
    assert (
        "All games with people\nLost 2 of 3 games" in last(bo.chat).text
        and "Sunday" in last(bo.chat).text
    )


async def test_the_record_comes_only_after_the_game_and_matches_the_first_board(bot):
    game = await bot.game()
    ann = game.users[0]
    await bot.tap(ann, game.board, "More…")
    [promised] = re.findall("[0-9a-f]{64}", (await bot.tap(ann, game.board, "Fingerprint")).text)
    await bot.say(ann, "/export", game.group)
    assert "no record" in last(game.group).text
    assert "no record" in (await bot.forge(ann, game.board, f"export:{game.id:x}::")).text
    await game.finish()
    await bot.say(ann, "/export", game.group)
    record = parse_record(json.loads(last(game.group).document.data))
    assert fingerprint(record.salt, record.deck) == promised and replay(record)[0] == game.state
    assert "host did not look" in last(game.group).text
