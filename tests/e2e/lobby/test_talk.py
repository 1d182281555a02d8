"""Friends at a table by link pass messages on."""

import pytest

from stortok_bot.sandbox.chats import Message
from tests.e2e.harness import last
from tests.e2e.lobby.nights import saying
from tests.e2e.scenes import people, resign

SEND = "Send to the table"


async def friends(bot, count=3):
    users = await people(bot, *["en"] * count)
    return users, await bot.by_link(users, "10m")


async def pass_on(bot, user, words):
    await bot.say(user, words)
    return await bot.tap(user, last(user.chat), SEND)


@pytest.mark.parametrize("words", ["gg", "good luck!", "<b>oh no</b> :("])
async def test_a_message_is_passed_on_once_silently_and_only_when_asked(bot, words):
    (ann, bo, cy), _ = await friends(bot)
    await bot.say(ann, words)
    offer = last(ann.chat)
    [send] = offer.buttons
    assert not saying(bo.chat, words)
    for _ in range(2):
        await bot.tap(ann, offer, send)
    assert "Passed on" in offer.text and not offer.buttons
    for friend in (bo, cy):
        heading, copy = friend.chat.bot_messages[-2:]
        assert "Ann writes" in heading.text and [copy] == saying(friend.chat, words)
        assert heading.silent and copy.silent


async def test_the_bot_sends_only_the_id_of_a_message(bot):
    (ann, bo), _ = await friends(bot, 2)
    await resign(bot, bo)
    await pass_on(bot, ann, "marmalade")
    assert last(bo.chat).text == "marmalade"
    assert not [call for call in bot.sandbox.calls if "marmalade" in str(call.params)]
    await bot.wait(3600)
    await bot.say(ann, "marmalade")
    assert not any(SEND in label for label in last(ann.chat).labels)


async def test_a_player_switches_it_off_for_themselves(bot):
    (ann, bo, cy), _ = await friends(bot)
    await pass_on(bot, ann, "good luck!")
    await bot.tap(bo, bo.chat.find("Ann writes"), "Mute")
    await pass_on(bot, ann, "marmalade")
    assert saying(cy.chat, "marmalade") and not saying(bo.chat, "marmalade")
    await bot.say(bo, "/settings")
    await bot.tap(bo, last(bo.chat), "Turn on")
    await pass_on(bot, ann, "porridge")
    assert last(bo.chat).text == "porridge"


async def test_it_is_throttled(bot):
    (ann, bo), _ = await friends(bot, 2)
    await bot.restart(stortok_rate_scale=1000)
    answers = [await pass_on(bot, ann, "marmalade") for _ in range(5)]
    assert "a lot of messages" in answers[-1].text and len(saying(bo.chat, "marmalade")) == 4
    await bot.wait(60)
    await bot.tap(ann, last(ann.chat), SEND)
    assert len(saying(bo.chat, "marmalade")) == 5


async def test_a_reply_picks_the_table_and_a_group_game_has_no_such_button(bot):
    game = await bot.game()
    ann, bo = game.users
    await bot.say(ann, "marmalade")
    assert not ann.chat.find(button=SEND)
    first = await bot.by_link([ann, bo])
    hand = ann.chat.find(first.table.badge, button="More…")
    second = await bot.by_link([ann, bo])
    for reply_to, meant in ((None, second), (hand, first)):
        await bot.say(ann, "marmalade", reply_to=reply_to)
        assert meant.table.badge in last(ann.chat).text


async def test_a_sticker_is_passed_on_too(bot):
    (ann, bo), _ = await friends(bot, 2)
    sticker = {"file_id": "s", "file_unique_id": "s", "type": "regular", "width": 1, "height": 1}
    sticker |= {"is_animated": False, "is_video": False}
    ann._send_privately(Message(ann.chat, ann, extra={"sticker": sticker}))
    await bot.settle()
    await bot.tap(ann, last(ann.chat), SEND)
    assert last(bo.chat).extra["sticker"] == sticker
