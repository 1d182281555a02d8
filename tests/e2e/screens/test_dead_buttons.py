"""Buttons that can no longer work are removed, and old mentions too."""

import pytest

from stortok_bot.model.clock import HOUR
from tests.e2e.harness import last, move_buttons, shown, turn_message
from tests.e2e.scenes import game_without_its_admin, resign


@pytest.mark.parametrize("end", ["play on", "lapses", "carried"])
async def test_a_vote_that_has_ended_has_no_buttons(bot, end):
    game = await game_without_its_admin(bot, "1h")
    bo, cy = game.users
    await bot.say(bo, "/cancel", game.group)
    vote = last(game.group)
    assert vote.buttons
    if end == "lapses":
        await bot.wait(HOUR)
    else:
        await bot.tap(cy, vote, "Play on" if end == "play on" else "Agree")
    assert not vote.buttons


@pytest.mark.parametrize("end", ["deals", "stops"])
async def test_a_result_loses_the_breaks_buttons_and_keeps_the_others(bot, end):
    await bot.restart(stortok_pictures=True)
    game = await bot.game(2, "2 games")
    ann, bo = game.users
    await resign(bot, bo)
    result = last(game.group)
    await bot.restart()
    await bot.tap(ann, result, "Deal" if end == "deals" else "Stop")
    if end == "stops":
        await bot.tap(ann, last(game.group), "Yes")
    assert result.labels[:2] == ["Standings", "Game record"] and result.photo


async def test_resume_goes_when_the_pause_is_over(bot):
    game = await bot.game()
    for user, where in ((game.mover, game.group), (game.waiter, None)):
        await bot.say(user, "/pause", where)
    chats = (game.group, game.waiter.chat)
    assert all("Resume" in last(chat).labels for chat in chats)
    await bot.tap(game.mover, game.board, "Resume")
    assert not any(chat.find(button="Resume") for chat in chats)


async def test_im_back_goes_when_its_player_is_back(bot):
    game = await bot.game(3, "1m")
    idler = game.mover
    await bot.wait(60)
    await game.reach(idler)
    await bot.wait(60)
    assert idler.chat.find(button="I'm back")
    await bot.say(idler, "/back", game.group)
    assert not any(chat.find(button="I'm back") for chat in (idler.chat, game.group))


async def test_a_game_that_is_over_leaves_no_button_that_needs_it(bot):
    group, users = await bot.friends(3)
    ann, bo, cy = users
    await bot.say(ann, "/new", group)
    await bot.say(bo, "/deal", group)
    assert "Join" in last(group).labels
    for user, command in ((bo, "/join"), (cy, "/join"), (ann, "/deal"), (ann, "/leave")):
        await bot.say(user, command, group)
    assert not group.find(button="Join")
    mover = next(filter(turn_message, users))
    await bot.tap(mover, turn_message(mover), "More")
    await bot.say(cy, "/resign")
    await resign(bot, bo)
    for chat in (group, *(user.chat for user in users)):
        for label in ("Yes, ", "More", "Leave", "Pause", "Card memory"):
            assert not chat.find(button=label)


async def test_an_answered_question_is_deleted_and_not_edited_later(bot):
    game = await bot.game()
    user = game.mover
    await bot.say(user, "/resign")
    await bot.tap(user, last(user.chat), "No")
    await resign(bot, user)
    assert not user.chat.find("Resign?")
    assert "editMessageReplyMarkup" not in {call.method for call in bot.sandbox.refused}


async def test_only_the_mention_for_the_present_turn_stands(bot):
    game = await bot.game(2, "10h", started=False)

    def called():
        return [user_id for message in game.group.bot_messages for user_id in message.mentions]

    await bot.wait(9 * HOUR)
    for _ in range(3):
        assert called() == [game.mover.id]
        move = game.view().legal[0]
        await bot.say(game.mover, move if move == "take" else shown(move), reply_to=game.board)
    await bot.say(game.mover, "/resign", game.group)
    await bot.tap(game.mover, last(game.group), "Yes")
    assert called() == []


async def test_an_offer_of_cards_goes_with_the_turn(bot):
    game = await bot.game()
    user, turn = game.mover, turn_message(game.mover)
    await bot.say(user, f"{shown(game.view().playable[0])} or take")
    choice = last(user.chat)
    assert choice is not turn and move_buttons(choice)
    await bot.tap(user, turn, "Take")
    assert choice.deleted


async def test_an_invitation_loses_its_button_and_keeps_no_forgotten_player(bot):
    game = await bot.game(3)
    ann, bo, cy = game.users
    await resign(bot, ann)
    await bot.tap(ann, last(game.group), "Rematch")
    invitation = bo.chat.find(button="Sit down")
    await bot.say(cy, "/forget")
    await bot.tap(cy, last(cy.chat), "Yes")
    assert str(cy.id) not in str(list(map(tuple, bot.sql("SELECT document FROM tables"))))
    await bot.say(ann, "/cancel", game.group)
    assert not invitation.buttons
