"""/forget."""

import pytest

from engine.record import replay
from tests.e2e.harness import last, link_in


async def forget(bot, user):
    await bot.say(user, "/forget")
    await bot.tap(user, last(user.chat), "Yes")
    stored = str([bot.sql("SELECT document FROM tables"), bot.sql("SELECT * FROM players")])
    assert user.first_name not in stored and str(user.id) not in stored


async def test_a_forgotten_player_is_in_no_button_of_another_chat(bot):
    game = await bot.game(3, names=("Ann", "Xerxes", "Cy"))
    ann, guest, _ = game.users
    await bot.say(guest, "/resign", game.group)
    confirmation = last(game.group)
    await bot.say(ann, "/invite")
    lobby = last(ann.chat)
    guest.open(link_in(lobby))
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

    for name in ("tables", "seats", "players", "chat_groups", "outbox", "notes", "questions"):
        dump = str(bot.sql(f"SELECT * FROM {name}"))
        assert "Zelda" not in dump and str(zelda.id) not in dump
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
