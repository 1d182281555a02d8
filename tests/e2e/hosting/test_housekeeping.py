"""What the database keeps, what it lets go, and what it takes back."""

import json

import pytest

from stortok_bot.model.clock import DAY, MINUTE
from stortok_bot.store.census import take_census
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.tables import finished_records
from tests.e2e.harness import Game, last, turn_message


@pytest.mark.both_databases
async def test_solo_games_that_made_way_for_another_level_are_pruned(bot):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new")
    for level in ("easy", "normal") * 3:
        await bot.tap(ann, ann.chat.find(button=level), level)
    assert len(bot.sql("SELECT id FROM tables")) > 5
    await bot.wait(2 * MINUTE)
    game = Game(bot, ann.chat, [ann])
    assert bot.sql("SELECT id FROM tables") == bot.sql("SELECT table_id FROM seats") == [(game.id,)]


async def test_a_lobby_that_was_never_dealt_is_pruned_but_not_a_cancelled_game(bot):
    game = await bot.game()
    await game.move()
    owner = game.users[0]
    for words in ("/cancel", "/new", "/cancel"):
        await bot.say(owner, words, game.group)
        if question := game.group.find(button="Yes"):
            await bot.tap(owner, question, "Yes")
    assert bot.sql("SELECT phase FROM tables") == [("cancelled",)] * 2
    await bot.wait(2 * DAY)
    assert bot.sql("SELECT id FROM tables") == [(game.id,)]


@pytest.mark.parametrize("undoes", [False, True])
async def test_an_undone_solo_game_is_neither_exported_nor_counted(bot, undoes):
    ann = bot.sandbox.user("Ann")
    await bot.say(ann, "/new easy 2 players")
    game = Game(bot, ann.chat, [ann])
    await game.move()
    if undoes:
        await bot.say(ann, "/undo")
    await game.finish()
    with one_transaction(bot.database_url, writing=False) as connection:
        counts = take_census(connection).games_finished, len(list(finished_records(connection)))
    assert counts == (not undoes, not undoes)


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_a_game_that_was_set_aside_comes_back_once_it_can_be_read(bot):
    game = await bot.game(3, "10m", names=("Ann", "Bo", "Xerxes"))
    mover, [(document,)] = game.mover, bot.sql("SELECT document FROM tables")
    bot.sql("UPDATE tables SET document = '{}'")
    await bot.say(mover, "/hand")
    await bot.restart()
    await bot.wait(DAY)
    assert bot.sql("SELECT phase, document FROM tables") == [("set_aside", "{}")]
    assert len([m for m in game.group.bot_messages if "set it aside" in m.text]) == 1

    leaver = next(user for user in game.users[::-1] if user is not mover)
    await bot.say(leaver, "/forget")
    await bot.tap(leaver, last(leaver.chat), "Yes")
    bot.sql("UPDATE tables SET document = :text", text=document)
    await bot.restart()
    assert not game.moves and game.table.deadline == bot.clock.now + 10 * MINUTE
    assert "restored" in turn_message(mover).text and game.table.seat_of(leaver.id) is None
    await game.finish()


@pytest.mark.logs_errors
async def test_a_message_that_cannot_be_read_is_kept_and_holds_up_nothing(bot):
    game = await bot.game()
    data = json.dumps({"notice": "forgotten"})
    bot.sql(
        "INSERT INTO outbox (chat_id, kind, data) VALUES (:chat, 'newer', :data)",
        chat=(chat := game.waiter.chat).id,
        data=data,
    )
    await game.move()
    assert bot.sql("SELECT data FROM outbox") == [(data,)] and turn_message(game.mover)
    bot.sql("UPDATE outbox SET kind = 'notice'")
    await bot.restart()
    assert "erased" in last(chat).text and not bot.sql("SELECT id FROM outbox")


async def test_looking_at_a_game_keeps_a_field_that_is_unknown(bot):
    game = await bot.game()
    [(document,)] = bot.sql("SELECT document FROM tables")
    newer = json.dumps(json.loads(document) | {"weather": "fine"})
    bot.sql("UPDATE tables SET document = :text", text=newer)
    await bot.say(game.waiter, "/games")
    assert bot.sql("SELECT document FROM tables") == [(newer,)]


async def test_id_tells_a_host_the_chats_id(bot):
    group, (ann, _) = await bot.friends()
    for chat in (group, ann.chat):
        await bot.say(ann, "/id", chat)
        assert f" {chat.id}." in last(chat).text
