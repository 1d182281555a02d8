"""Answering in words, and late, what the bot has offered or asked."""

import pytest

from stortok_bot.model.board import Phase
from stortok_bot.model.clock import HOUR, MINUTE
from tests.e2e.harness import Game, LinkGame, last, link_in
from tests.e2e.scenes import resign


@pytest.mark.parametrize("by_link", [False, True])
@pytest.mark.parametrize("words", ["yes", "да", "I'm in", "/join"])
async def test_an_invitation_to_a_rematch_is_accepted_in_words(bot, words, by_link):
    group, (ann, bo) = await bot.friends()
    await (bot.by_link([ann, bo]) if by_link else bot.deal(group, [ann, bo]))
    await resign(bot, ann)
    await bot.say(ann, "/rematch", None if by_link else group)
    invitation = last(bo.chat)
    await bot.say(bo, words)
    game = LinkGame(bot, [ann, bo]) if by_link else Game(bot, group, [ann, bo])
    assert game.table.phase is Phase.PLAYING and (invitation.deleted or not invitation.buttons)


@pytest.mark.parametrize("in_group", [False, True])
async def test_an_old_button_confirms_nothing_final(bot, in_group):
    game = await bot.game()
    user, where = game.waiter, game.group if in_group else None
    await bot.say(user, "/resign", where)
    question = last(where or user.chat)
    yes = question.button("Yes, resign")
    await bot.wait(5 * MINUTE)
    assert "question is over" in (await bot.tap(user, question, yes)).text
    assert game.table.is_open and not question.buttons


async def test_a_group_is_offered_the_stand_in_once_and_any_player_can_accept(bot):
    game = await bot.game(3)
    slow = game.mover
    first, second = (user for user in game.users if user is not slow)
    await bot.wait(6 * HOUR)
    for user in (first, second, first, second):
        await bot.tap(user, game.board, "Nudge")
    [offer] = [message for message in game.group.bot_messages if "Shall a" in message.text]
    for user in (second, first):
        await bot.tap(user, offer, "Use a stand-in")
    assert game.seat(slow).away


@pytest.mark.parametrize("frame", ["{}", "Anna sent me this, how do I join? {}"])
async def test_a_link_that_is_pasted_seats_its_sender(bot, frame):
    _, (ann, bo) = await bot.friends()
    await bot.say(ann, "/invite")
    await bot.say(bo, frame.format(link_in(last(ann.chat))))
    assert LinkGame(bot, [ann, bo]).table.user_ids == [ann.id, bo.id]


@pytest.mark.parametrize(
    "words",
    [
        "play with friends, 1 hour a move",
        "new game with friends, 1h",
        "сыграть с другом, час на ход",
        "start a game with my friend, an hour a turn",
        "хочу сыграть с друзьями, час на ход",
        "spela med vänner, en timme per drag",
        "/new 1h with friends",
    ],
)
async def test_a_game_with_friends_in_private_is_one_by_link(bot, words):
    _, (ann, _) = await bot.friends()
    await bot.say(ann, words)
    assert link_in(last(ann.chat)) and LinkGame(bot, [ann]).table.options.pace == HOUR
