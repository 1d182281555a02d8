"""Telegram's odd corners."""

from tests.e2e.harness import last, turn_message


def language_of(bot, table, row):
    return bot.sql(f"SELECT language FROM {table} WHERE id = :id", id=row.id)[0][0]


async def test_an_update_with_no_language_changes_nobodys(bot):
    olga = bot.sandbox.user("Olga", "ru")
    group = bot.sandbox.group("Friday", olga)
    await bot.say(olga, "/start")
    olga.language = None
    await bot.say(olga, "/new", group)
    assert language_of(bot, "players", olga) == language_of(bot, "chat_groups", group) == "ru"


async def test_a_strangers_update_with_no_language_settles_no_groups(bot):
    olga = bot.sandbox.user("Olga", None)
    group = bot.sandbox.group("Friday", olga)
    await bot.say(olga, "/new", group)
    olga.language = "ru"
    await bot.say(olga, "/cancel", group)
    await bot.say(olga, "/new", group)
    assert language_of(bot, "chat_groups", group) == "ru"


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


async def test_a_basic_groups_board_is_buried_only_by_its_own_messages(bot):
    game = await bot.game(kind="group")
    game.group.promote_bot()
    board, neighbour = game.board, bot.sandbox.user("Neighbour")
    elsewhere = bot.sandbox.group("Elsewhere", neighbour, kind="group", with_bot=False)
    for _ in range(40):
        neighbour.say("chatter", elsewhere)
    await bot.say(game.waiter, "nice", game.group)
    await bot.wait(3600)
    await game.move()
    assert game.board is board
    for _ in range(40):
        game.waiter.say("chatter", game.group)
    await game.move()
    assert game.board is not board
    board = game.board
    await bot.wait(3600)
    await game.move()
    assert game.board is board


async def test_an_admin_is_known_though_telegram_will_not_describe_members(bot):
    group, (owner, *players, onlooker) = await bot.friends(4)
    game = await bot.deal(group, players)
    group.hides_members = True
    await bot.say(onlooker, "/cancel", group)
    assert not last(group).labels
    await bot.say(owner, "/cancel", group)
    await bot.tap(owner, last(group), "Yes")
    assert not game.table.is_open


async def descriptions_after_a_start(bot, descriptions):
    sandbox = bot.sandbox
    await sandbox.until(lambda: len(sandbox.profile.descriptions) == 3)
    await bot.stop()
    sandbox.profile.descriptions, asked = (
        dict(descriptions),
        sandbox.counts["getMyDescription", 200],
    )
    await bot.start()
    await sandbox.until(lambda: sandbox.counts["getMyDescription", 200] == asked + 3)
    await bot.game()  # far more calls than writing them all would take
    return sandbox.profile.descriptions


async def test_the_hosts_description_is_neither_overwritten_nor_hidden(bot):
    assert await descriptions_after_a_start(bot, {"": "Our club's"}) == {"": "Our club's"}


async def test_only_the_missing_descriptions_are_filled_in(bot):
    descriptions = await descriptions_after_a_start(bot, {"sv": "Klubbens"})
    assert descriptions["sv"] == "Klubbens" and descriptions[""] and descriptions["ru"]
