"""A move is made only in the turn and the game that the player meant."""

from tests.e2e.harness import Game, cards_in, last, move_buttons, shown, turn_message


async def solo_game(bot, user):
    await bot.say(user, "/new easy 2")
    return Game(bot, user.chat, [user])


async def group_game_waiting_for(bot, users, title="Friday"):
    game = await bot.deal(bot.sandbox.group(title, *users), users)
    await game.reach(users[0])
    return game


async def test_a_second_move_within_a_second_is_held_and_counts_later(bot):
    await bot.restart(stortok_rate_scale=1000)
    _, (ann,) = await bot.friends(1)
    game = await solo_game(bot, ann)
    for _ in range(2):
        await bot.tap(ann, message := turn_message(ann), next(iter(move_buttons(message).values())))
        made, message = len(game.moves), turn_message(ann)
        button = next(iter(move_buttons(message).values()))
        assert "may be a slip" in (await bot.tap(ann, message, button)).text
        await bot.say(ann, "/take")
        assert "may be a slip" in last(ann.chat).text and len(game.moves) == made
        await bot.wait(1)
    await bot.tap(ann, message, button)
    assert len(game.moves) > made


async def test_the_zone_question_gets_its_answer_first_and_then_ends(bot):
    game = await bot.game()
    user = game.mover

    async def open_the_question():
        await bot.say(user, "/settings")
        await bot.tap(user, last(user.chat), "Time zone")

    await open_the_question()
    await bot.say(user, "6")
    assert last(user.chat).labels == ["06:00 UTC-06:00", "18:00 UTC+06:00"] and not game.moves
    await bot.tap(user, last(user.chat), "18:00")
    assert "UTC+06:00" in last(user.chat).text

    await open_the_question()
    await bot.say(user, "West")
    assert "“West”" in last(user.chat).text
    await bot.say(user, "good morning")
    assert "time zone" not in last(user.chat).text
    await open_the_question()
    await bot.wait(2 * 3600)
    await bot.say(user, "good morning")
    assert "time zone" not in last(user.chat).text
    await open_the_question()
    await bot.say(user, "take")
    assert game.moves == ["take"]


async def test_the_lower_one_is_picked_among_the_cards_offered(bot):
    game = await bot.game()

    def later_twins():
        weakest, *others = game.view().playable or [None]
        suits = [card[1] for card in others if card[1] != weakest[1]]
        return [card for card in others if suits and card[1] == max(suits, key=suits.count)]

    for words, place in (("the lower one", 0), ("den högre", -1), ("my lowest", 0)):
        await game.play_until(lambda: len(later_twins()) > 1)
        user, cards = game.mover, later_twins()
        await bot.say(user, shown(cards[0])[-1])
        await bot.say(user, "yes")
        assert "Which one?" in last(user.chat).text
        await bot.say(user, words)
        assert game.moves[-1] == cards[place]


async def test_yes_makes_the_one_move_that_was_offered(bot):
    game = await bot.game()
    user = game.mover
    await bot.say(user, "maybe take")
    assert list(move_buttons(last(user.chat))) == ["take"] and not game.moves
    await bot.say(user, "ja")
    assert game.moves == ["take"]


async def test_in_which_game_is_answered_once_by_a_tap_or_by_name(bot):
    _, users = await bot.friends()
    ann = users[0]
    games = [await group_game_waiting_for(bot, users, title) for title in ("Friday", "Sunday")]

    def made():
        return [len(game.moves) for game in games]

    before = made()
    await bot.say(ann, "/take")
    question = last(ann.chat)
    other = question.button("Sunday").data
    await bot.tap(ann, question, "Friday")
    assert "is over" in (await bot.forge(ann, last(ann.chat), other)).text
    assert made() == [before[0] + 1, before[1]]

    await games[0].reach(ann)
    before = made()
    await bot.say(ann, "/take")
    await bot.say(ann, "in sunday")
    await bot.say(ann, "Friday")
    assert made() == [before[0], before[1] + 1]


async def test_words_for_a_solo_game_that_has_ended_are_not_played_in_the_group(bot):
    _, users = await bot.friends()
    ann = users[0]
    solo = await solo_game(bot, ann)
    game = await group_game_waiting_for(bot, users)
    made = len(game.moves)
    await bot.say(ann, "/resign", reply_to=ann.chat.find("Solo game", button="Take"))
    await bot.say(ann, "yes")
    assert not solo.table.is_open
    result = last(ann.chat)
    await bot.say(ann, "/take")
    assert "which game" in last(ann.chat).text
    await bot.wait(600)
    await bot.say(ann, "/take", reply_to=result)
    assert "which game" in last(ann.chat).text and len(game.moves) == made
    await bot.say(ann, "yes")
    assert len(game.moves) == made + 1


async def test_a_move_typed_while_the_computer_thinks_is_not_played_in_the_group(bot):
    _, users = await bot.friends()
    ann = users[0]
    game = await group_game_waiting_for(bot, users)
    await bot.say(ann, "/new hard 2")
    made, turn = len(game.moves), turn_message(ann)
    async with bot.stopped():  # so that both arrive before the computer has moved
        ann.say("lowest", reply_to=turn)
        ann.say("/take")
    assert ann.chat.find("which game") and len(game.moves) == made


async def test_take_with_other_words_takes_only_if_they_agree(bot):
    game = await bot.game()
    user = game.mover
    for words in ("back", "it back", "a break"):
        await bot.say(user, f"/take {words}")
    assert not game.moves
    await bot.say(user, "/take it")
    assert game.moves == ["take"]


async def test_play_with_no_card_brings_the_turns_buttons(bot):
    game = await bot.game()
    user = game.mover
    for where in (None, game.group):
        older = last(user.chat)
        await bot.say(user, "/play", where)
        assert last(user.chat).id > older.id
        assert tuple(move_buttons(last(user.chat))) == game.view().legal
    assert not cards_in(last(game.group).text)
