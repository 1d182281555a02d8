"""Forums, and topics in a private chat."""

from tests.e2e.harness import last, turn_message


async def test_a_game_goes_on_when_its_forums_topics_are_switched_off(bot):
    forum, users = await bot.friends(kind="forum")
    game = await bot.deal(forum.topic("Cards"), users)
    board = game.board
    forum.switch_topics_off()
    await bot.say(game.mover, "/take", forum)
    assert game.moves == ["take"] and game.board is board and not bot.sandbox.refused[1:]


async def test_a_private_chats_messages_go_to_the_topic_in_use(bot):
    game = await bot.game()
    user = game.waiter
    topics = [user.chat.topic(), user.chat.topic()]
    for topic_id in topics:
        user.say("/help", topic_id=topic_id)
    await bot.settle()
    assert [message.topic_id for message in user.chat.bot_messages[-2:]] == topics
    await game.move("take")
    assert turn_message(user).topic_id == topics[-1]
    await bot.say(user, "/help")
    assert last(user.chat).topic_id is None


async def test_a_turn_arrives_though_its_private_topic_is_deleted(bot):
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "/help", topic_id=user.chat.topic())
    user.chat.topic_ids.clear()
    await game.move("take")
    assert turn_message(user).topic_id is None and not last(game.group).mentions
