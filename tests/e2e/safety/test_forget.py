"""/forget."""

from functools import partial

import pytest
from sqlalchemy import Engine, event
from sqlmodel import SQLModel

from engine.record import replay
from stortok_bot.service.erasing import TABLES_AT_ONCE
from stortok_bot.store.connecting import sqlite_path
from stortok_bot.store.sqlite_file import files_of
from tests.e2e.harness import last, link_in


def everything_stored(bot):
    """A row's own `repr` would cut a long value short."""
    rows = (row for name in SQLModel.metadata.tables for row in bot.sql(f"SELECT * FROM {name}"))
    return str(list(map(tuple, rows)))


async def forget(bot, user):
    await bot.say(user, "/forget")
    await bot.tap(user, last(user.chat), "Yes")
    stored = everything_stored(bot)
    assert user.first_name not in stored and str(user.id) not in stored


async def test_a_forgotten_player_is_in_no_button_of_another_chat(bot):
    game = await bot.game(3, names=("Ann", "Xerxes", "Cy"))
    ann, guest, _ = game.users
    await bot.say(guest, "/resign", game.group)
    confirmation = last(game.group)
    await bot.say(ann, "/invite")
    lobby = last(ann.chat)
    guest.open(link_in(lobby))
    await bot.tap(ann, lobby, "Options…")
    await bot.tap(ann, lobby, "Remove a player")
    whom = last(ann.chat)
    assert confirmation.buttons and whom.buttons
    await forget(bot, guest)
    assert not confirmation.buttons and not whom.buttons


async def test_a_forgotten_opener_is_in_no_question_put_to_a_friend(bot):
    _, users = await bot.friends(2, names=("Xerxes", "Bo"))
    for _ in range(2):
        await bot.by_link(users)
    await bot.say(users[1], "/hand")
    assert "Xerxes" in last(users[1].chat).text
    await forget(bot, users[0])


@pytest.mark.both_databases
async def test_forget_erases_the_player_and_keeps_the_others_history(bot):
    group, users = await bot.friends(3, names=("Ann", "Zelda", "Cy"))
    ann, zelda, _ = users
    finished = await bot.deal(group, users)
    await finished.finish()
    record = finished.table.record()
    running = await bot.deal(group, users)
    await bot.say(zelda, "/new")
    await bot.say(zelda, "/forget")
    assert "Zelda" in running.board.text
    question = last(zelda.chat)
    await bot.tap(zelda, question, "Yes")
    assert "erased" in question.text and "Zelda" not in running.board.text

    assert "Zelda" not in (stored := everything_stored(bot)) and str(zelda.id) not in stored
    assert replay(finished.table.record()) == replay(record)
    await running.finish()
    await bot.say(ann, "/stats")
    assert "of 2 games" in last(ann.chat).text


@pytest.mark.parametrize(("minutes", "is_erased"), [(4, True), (6, False)])
@pytest.mark.parametrize("meanwhile", [[], ["/help"]])
async def test_the_button_that_erases_lasts_five_minutes(bot, minutes, is_erased, meanwhile):
    _, [ann] = await bot.friends(1)
    await bot.say(ann, "/forget")
    question = last(ann.chat)
    for words in meanwhile:
        await bot.say(ann, words)
    yes = question.button("Yes")
    await bot.wait(60 * minutes)
    assert bool(question.buttons) == is_erased
    answer = await bot.tap(ann, question, yes)
    assert bool(bot.sql("SELECT id FROM players")) != is_erased
    assert "erased" in question.text if is_erased else "Nothing was done" in answer.text
    assert not question.buttons


async def test_no_file_of_the_running_bot_holds_the_name(bot):
    game = await bot.game(3, names=("Ann", "Xerxes", "Cy"))
    await game.move()
    await forget(bot, game.users[1])
    for file in files_of(sqlite_path(bot.database_url))[:2]:
        assert b"Xerxes" not in file.read_bytes()


@pytest.mark.both_databases
async def test_a_player_who_was_removed_from_a_lobby_is_erased_from_it(bot):
    _, (ann, guest) = await bot.friends(2, names=("Ann", "Xerxes"))
    await bot.say(ann, "/invite")
    lobby = last(ann.chat)
    guest.open(link_in(lobby))
    await bot.tap(ann, lobby, "Options…")
    await bot.tap(ann, lobby, "Remove a player")
    await bot.tap(ann, ann.chat.find(button="Xerxes"), "Xerxes")
    assert str(guest.id) in everything_stored(bot)
    await forget(bot, guest)


@pytest.mark.both_databases
async def test_many_games_are_erased_a_few_to_a_transaction(bot):
    game = await bot.game(2, names=("Ann", "Xerxes"))
    await game.finish()
    for number in range(1, 100):
        bot.sql(
            "INSERT INTO tables (id, chat_id, thread_id, phase, revision, size, document) "
            "SELECT :new, chat_id, 0, phase, 1, 2, document FROM tables WHERE id = :old",
            new=number,
            old=game.id,
        )
        bot.sql(
            "INSERT INTO seats (table_id, user_id, is_open, lost, message_has_picture) "
            "SELECT :new, user_id, is_open, lost, false FROM seats WHERE table_id = :old",
            new=number,
            old=game.id,
        )
    writes = [0]

    def count(connection, cursor, statement, *_):
        writes[-1] += statement.startswith("UPDATE tables")

    hooks = {"before_cursor_execute": count, "commit": lambda _: writes.append(0)}
    for name, hook in hooks.items():
        event.listen(Engine, name, hook)
    try:
        await forget(bot, game.users[1])
    finally:
        for name, hook in hooks.items():
            event.remove(Engine, name, hook)
    assert "now erasing" in last(game.users[1].chat).text
    assert sum(writes) >= 100 and max(writes) <= 2 * TABLES_AT_ONCE  # two may share a commit
    assert bot.sql("SELECT count(*) FROM seats") == [(100,)]


async def test_nothing_is_left_of_a_player_who_has_been_everywhere(bot):
    group, users = await bot.friends(3, names=("Ann", "Xerxes", "Cy"))
    ann, guest, cy = users
    for deal in (partial(bot.deal, group, users, "2 games"), partial(bot.by_link, [ann, guest])):
        game = await deal()
        for _ in users:
            await game.move()
        await bot.say(guest, "/resign", reply_to=last(guest.chat))
        await bot.tap(guest, guest.chat.find(button="Yes"), "Yes")
        assert not game.table.is_open
    await bot.say(ann, "/rematch")
    await bot.by_link([guest, cy])
    for words in ("/daily", "/new", "/plan", "/review", "/invite", "hello all", "/settings"):
        await bot.say(guest, words)
    other = bot.sandbox.group("Sunday", ann, guest, cy)
    for words in ("/daily", "/new every friday 20:00", "/stats"):
        await bot.say(guest, words, other)
    await bot.say(ann, "/join", other)
    await forget(bot, guest)
