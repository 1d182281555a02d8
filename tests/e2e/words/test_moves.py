import pytest

from engine.cards import DECK
from tests.e2e.harness import Game, cards_in, last, move_buttons, shown, turn_message


def too_weak(game):
    view = game.view()
    return [card for card in view.hand if card not in view.playable]


async def test_a_refusal_in_private_says_why(bot):
    game = await bot.game()
    trump = game.state.trump
    await game.play_until(lambda: too_weak(game) and game.state.to_beat[1] == trump)
    card, made = too_weak(game)[0], len(game.moves)
    await bot.say(game.mover, shown(card))
    top = shown(game.state.to_beat)
    assert f"{shown(card)} does not beat {top}" in last(game.mover.chat).text
    assert f"{top} is a high trump" in last(game.mover.chat).text
    assert len(game.moves) == made


@pytest.mark.both_databases
async def test_the_group_hears_the_same_whatever_the_hand_holds(bot):
    game = await bot.game()
    await game.play_until(lambda: too_weak(game) and len(game.view().playable) > 1)
    user, made = game.mover, len(game.moves)
    absent = next(card for card in DECK if card not in game.view().hand + game.state.pile)
    replies, reasons = set(), set()
    for words in (shown(too_weak(game)[0]), shown(absent), "banana"):
        await bot.say(user, f"/play {words}", game.group)
        reply = last(game.group)
        replies.add((reply.text, *reply.labels))
        reasons.add((await bot.tap(user, reply, "Why?")).text)
        assert "someone else" in (await bot.tap(game.waiter, reply, "Why?")).text
    assert replies == {("That move was not made.", "Why?")} and len(reasons) >= 3
    assert len(game.moves) == made


async def test_several_fits_are_offered_in_private_only(bot):
    game = await bot.game()

    def twins():
        playable = game.view().playable
        suits = [card[1] for card in playable]
        return [card for card in playable if card[1] == max(suits, key=suits.count)]

    await game.play_until(lambda: len(twins()) > 1)
    user, cards = game.mover, twins()
    await bot.say(user, f"/play {shown(cards[0])[-1]}", game.group)
    assert not cards_in(last(game.group).text) and last(game.group).labels == ["Why?"]
    question = last(user.chat)
    assert list(move_buttons(question)) == cards
    await bot.tap(user, question, shown(cards[1]))
    assert game.moves[-1] == cards[1]
    assert [m for m in user.chat.bot_messages if move_buttons(m)] in ([], [question])


async def test_chatter_in_a_group_gets_silence_and_a_plain_move_counts(bot):
    group, users = await bot.friends()
    group.promote_bot()
    game = await bot.deal(group, users)
    before = len(group.bot_messages)
    for words in ("take care", "should I take?", "see you at 8", "беру пиццу", "/weather"):
        await bot.say(game.mover, words, group)
    await bot.say(game.waiter, "take", group)
    await bot.say(game.mover, "nice one", reply_to=game.board)
    assert len(group.bot_messages) == before and not game.moves
    await bot.say(game.mover, "take", group)
    assert game.moves == ["take"]


async def test_an_edited_message_is_no_move(bot):
    game = await bot.game()
    user = game.mover
    message = await bot.say(user, "hmm")
    assert "did not catch a move" in last(user.chat).text
    user.edit(message, "/take")
    await bot.settle()
    assert not game.moves


async def test_words_from_before_the_turn_began_are_no_move(bot):
    game = await bot.game(3)
    state, seats = game.state, game.table.seats
    follower = next(user for user in game.users if user.id == seats[1].user_id)
    async with bot.stopped():
        game.mover.say("/take")
        follower.say("lowest")
        bot.clock.set(bot.clock.now + 1)
    assert game.state.moves_made == state.moves_made + 1
    assert follower.chat.find("before your turn began")


@pytest.mark.parametrize(
    ("words", "answer"),
    [("my hand", "Your turn"), ("what is trump?", "high trump"), ("rules", "trump")],
)
async def test_requests_are_answered(bot, words, answer):
    game = await bot.game()
    asked = await bot.say(game.mover, words)
    assert game.mover.chat.find(answer, after=asked.id)


@pytest.mark.both_databases
async def test_with_two_games_waiting_the_bot_asks_or_follows_the_reply(bot):
    friday, users = await bot.friends()
    ann = users[0]
    games = [await bot.deal(g, users) for g in (friday, bot.sandbox.group("Sunday", *users))]
    for game in games:
        if game.mover is not ann:
            await bot.say(game.mover, "/take", game.group)
    made = [len(game.moves) for game in games]
    friday_turn = ann.chat.find("Your turn · Friday")
    words = ["take" if game.view().may_take else shown(game.view().hand[0]) for game in games]

    await bot.say(ann, words[1])
    question = last(ann.chat)
    assert "which game" in question.text and [len(game.moves) for game in games] == made
    await bot.say(ann, words[0], reply_to=friday_turn)
    assert [len(game.moves) for game in games] == [made[0] + 1, made[1]]
    assert question not in ann.chat.bot_messages
    await bot.say(ann, words[1])
    assert [len(game.moves) for game in games] == [made[0] + 1, made[1] + 1]
    assert turn_message(ann) is None


async def two_games_waiting_for(bot, users, pace=""):
    games = []
    for title in ("Friday", "Sunday"):
        games.append(game := await bot.deal(bot.sandbox.group(title, *users), users, pace))
        await game.reach(users[0])
    return games


async def test_a_reply_about_an_ended_game_is_not_played_in_another(bot):
    _, users = await bot.friends()
    ann = users[0]
    ended, running = await two_games_waiting_for(bot, users)
    made = len(running.moves)
    await bot.say(ann, "/cancel", ended.group)
    await bot.tap(ann, ended.group.find(button="Yes"), "Yes")
    for message in (ann.chat.find("cancelled"), ann.chat.bot_messages[0]):
        await bot.say(ann, "lowest", reply_to=message)
        told = last(ann.chat).text
        assert ("which game" in told or "cancelled" in told) and len(running.moves) == made


@pytest.mark.parametrize("other", ["solo", "group"])
async def test_words_meant_for_a_turn_that_ran_out_are_not_played_elsewhere(bot, other):
    group, users = await bot.friends()
    ann = users[0]
    if other == "solo":
        await bot.say(ann, "/new easy")
        elsewhere = Game(bot, ann.chat, [ann])
    else:
        elsewhere = await bot.deal(bot.sandbox.group("Sunday", *users), users)
        await elsewhere.reach(ann)
    made = len(elsewhere.moves)
    await (await bot.deal(group, users, "30s")).reach(ann)
    await bot.wait(30)
    await bot.say(ann, "lowest")
    assert "which game" in last(ann.chat).text and len(elsewhere.moves) == made


async def test_calling_a_player_named_jack_plays_no_jack(bot):
    game = await bot.game(2, names=("Jack", "Jack"))
    await game.play_until(lambda: sum(card[0] == "J" for card in game.view().playable) == 1)
    user, moves = game.mover, len(game.moves)
    for words in ("Jack!", "ok Jack", "go Jack"):
        await bot.say(user, words)
        await bot.say(user, words, game.group, reply_to=game.board)
    assert len(game.moves) == moves
    await bot.say(user, "the jack")
    assert game.moves[-1][0] == "J"
