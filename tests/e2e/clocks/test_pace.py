"""Changing the time for a turn in a running game."""

import pytest

from stortok_bot.model.clock import DAY, HOUR, MINUTE
from tests.e2e.harness import deadline_on, last, turn_message
from tests.e2e.scenes import leave


@pytest.mark.both_databases
@pytest.mark.parametrize("by_link", [False, True])
async def test_a_new_pace_holds_once_everyone_agrees(bot, by_link):
    group, (ann, *others) = await bot.friends(3)
    game = await (bot.by_link([ann, *others]) if by_link else bot.deal(group, [ann, *others]))
    await bot.say(ann, "/pace 1m")
    await bot.wait(MINUTE)
    for user in others:
        assert game.table.options.pace == 12 * HOUR
        question = (user.chat if by_link else group).find("Ann proposes 1 min")
        assert not question.silent
        agree = question.button("Agree")
        for _ in range(2):
            await bot.tap(user, question, agree)
    assert deadline_on(turn_message(game.mover)) == bot.clock.now + MINUTE
    assert (ann.chat if by_link else group).find("a turn now lasts 1 min") and not question.buttons
    await game.move()
    assert game.table.deadline == bot.clock.now + MINUTE


@pytest.mark.parametrize("end", ["no", "silence", "another"])
async def test_an_old_proposal_changes_nothing(bot, end):
    game = await bot.game(2)
    ann, bo = game.users
    await bot.say(ann, "/pace 1m", game.group)
    question = last(game.group)
    agree = question.button("Agree")
    if end == "no":
        await bot.tap(bo, question, "Keep the pace")
    elif end == "silence":
        await bot.wait(15 * MINUTE)
    else:
        await bot.say(ann, "/pace 2h", game.group)
    assert "no longer stands" in (await bot.tap(bo, question, agree)).text
    assert game.table.options.pace == 12 * HOUR and (end == "another" or not question.buttons)


async def test_nobody_waits_for_the_vote_of_someone_who_has_left(bot):
    game = await bot.game(3)
    leaver = game.waiter
    for user in set(game.users) - {leaver}:
        await bot.say(user, "/pace 2h")
    await leave(bot, leaver, game.group)
    assert game.table.options.pace == 2 * HOUR


async def test_a_typed_yes_agrees(bot):
    _, (ann, bo) = await bot.friends(2)
    game = await bot.by_link([ann, bo])
    await bot.say(ann, "/pace 1m")
    await bot.say(bo, "yes")
    assert game.table.options.pace == MINUTE


@pytest.mark.parametrize(
    ("words", "answer"), [("", "lasts 12 h"), ("12h", "lasts 12 h"), ("2s", "from 10 seconds")]
)
async def test_a_pace_that_is_no_proposal(bot, words, answer):
    game = await bot.game(2)
    await bot.say(game.mover, f"/pace {words}")
    assert answer in last(game.mover.chat).text and game.table.pace_vote is None


@pytest.mark.parametrize(
    "words",
    [
        "let's speed up",
        "давайте ускоримся",
        "öka tempot",
        "/pace play faster",
        "/pace играем быстрее",
        "/pace spela snabbare",
    ],
)
async def test_a_wish_to_speed_up_proposes_a_live_pace(bot, words):
    game = await bot.game(2)
    ann, bo = game.users
    await bot.say(ann, words)
    assert game.table.slow
    await bot.tap(bo, game.group.find("Ann proposes 1 min"), "Agree")
    assert game.table.options.pace == MINUTE


@pytest.mark.parametrize("words", ["speed up", "this is dragging, let's speed up"])
async def test_a_wish_to_speed_up_that_is_in_doubt_waits_for_a_tap(bot, words):
    game = await bot.game(2)
    ann = game.users[0]
    await bot.say(ann, words)
    assert game.table.pace_vote is None
    await bot.tap(ann, last(ann.chat), "/pace")
    assert game.table.pace_vote.pace == MINUTE


async def test_a_pace_that_is_named_goes_before_the_live_one(bot):
    game = await bot.game(2)
    await bot.say(game.mover, "let's speed up to 2 hours")
    assert game.table.pace_vote.pace == 2 * HOUR


@pytest.mark.parametrize(
    ("pace", "words"),
    [("30s", "let's speed up"), ("10m", "let's speed up"), ("12h", "let's slow down")],
)
async def test_no_other_wish_for_another_pace_is_guessed_at(bot, pace, words):
    game = await bot.game(2, pace)
    await bot.say(game.mover, words)
    assert "A turn lasts" in last(game.mover.chat).text and game.table.pace_vote is None


async def test_speeding_up_is_offered_once_when_everyone_is_here(bot):
    game = await bot.game(3)

    def offers():
        return [message for message in game.group.bot_messages if "Speed up" in message.text]

    for _ in range(5):
        await game.move()
        await bot.wait(6 * MINUTE)
    assert not offers()
    for _ in range(8):
        await game.move()
        await bot.wait(10)
    [offer] = offers()
    assert offer.silent
    await bot.tap(game.mover, offer, "Keep the pace")
    for _ in range(8):
        await game.move()
        await bot.wait(10)
    assert offers() == [offer] and not offer.buttons


async def test_the_offer_needs_everyones_yes(bot):
    game = await bot.game(2)
    await game.play_until(lambda: len(game.moves) == 2)
    await bot.wait(2)
    for user in game.users:
        assert game.table.slow
        await bot.tap(user, game.group.find(button="Agree"), "Agree")
    assert game.table.deadline == bot.clock.now + MINUTE


@pytest.mark.parametrize("by_link", [False, True])
async def test_a_live_game_that_nobody_answers_becomes_a_slow_one(bot, by_link):
    group, users = await bot.friends(3)
    game = await (bot.by_link(users, "30s") if by_link else bot.deal(group, users, "30s"))
    await bot.wait(HOUR)
    table = game.table
    assert table.options.pace == 12 * HOUR and all(seat.present for seat in table.seats)
    assert (users[0].chat if by_link else group).find("now a slow game")
    assert not any(user.chat.find(button="I'm back") for user in users)
    assert deadline_on(turn_message(game.mover)) > bot.clock.now + 11 * HOUR
    await bot.wait(2 * DAY)
    assert game.table.is_open
