"""A move with a further wish, questions about the game, and messages that are no plain text."""

import pytest

from engine.cards import DECK
from engine.view import weakest_move
from stortok_bot.model.board import Phase
from stortok_bot.model.clock import HOUR
from tests.e2e.harness import Game, LinkGame, last, link_in, shown


async def test_a_move_is_made_and_then_the_rest_is_done(bot):
    game = await bot.game()
    await bot.say(game.mover, "take and pause for an hour")
    assert game.moves == ["take"] and game.table.paused_at is not None


async def test_the_rest_waits_with_the_move_while_the_bot_asks_in_which_game(bot):
    _, (ann, bo, cy) = await bot.friends(3)
    in_group = await bot.deal(bot.sandbox.group("Sunday", ann, cy), [ann, cy])
    by_link = await bot.by_link([ann, bo])
    for game, answer in ((by_link, "with Bo"), (in_group, "the group one")):
        for each in (in_group, by_link):
            await each.reach(ann)
        made = len(game.moves)
        await bot.say(ann, f"{weakest_move(game.view())}, then plan take for 2 turns")
        assert "which game" in last(ann.chat).text
        await bot.say(ann, answer)
        assert len(game.moves) > made and game.seat(ann).plan.kind == "take"
        await bot.say(ann, "/plan off", reply_to=last(ann.chat))


async def test_when_the_move_is_refused_the_rest_is_not_done_and_that_is_said(bot):
    game = await bot.game()
    user = game.mover
    missing = next(card for card in DECK if card not in game.view().hand)
    await bot.say(user, f"play {shown(missing)} and then pause")
    assert "You do not have" in last(user.chat).text and "the rest" in last(user.chat).text
    assert not game.moves and game.table.paused_at is None


async def test_a_move_among_unknown_words_is_one_tap_away(bot):
    game = await bot.game()
    await game.play_until(lambda: game.view().playable)
    user, card, made = game.mover, shown(game.view().playable[0]), len(game.moves)
    await bot.say(user, f"I play the {card} for grandma")
    assert last(user.chat).text.startswith(f"Play {card}?") and len(game.moves) == made
    await bot.say(user, "yes")
    assert len(game.moves) == made + 1


async def test_questions_are_answered_from_what_the_asker_may_know(bot):
    game = await bot.game()
    taken, taker = shown(game.state.to_beat), game.mover
    await game.move("take")
    await game.move(weakest_move(game.view()))
    await game.reach(taker)
    other, view = game.waiter, game.view()
    secret = next(c for c in view.hand if shown(c) != taken)
    for user, words, answer in (
        (taker, f"where is the {shown(secret)}?", f"In your hand: {shown(secret)}"),
        (other, f"where is the {shown(secret)}?", "Unseen, in a hand or in the stock"),
        (other, f"who has the {taken}", f"held by {taker.first_name}: {taken}"),
        (taker, "how many trumps are left?", "Trumps not seen yet"),
        (taker, "what was just played", f"Last: {other.first_name} led"),
        (taker, "who is ahead?", f"Fewest cards: {other.first_name}."),
        (taker, "what would a take uncover?", "the next player leads"),
        (taker, "what can I play?", shown(view.public.to_beat)),
        (taker, "how do I pause?", "/pause 2h"),
        (taker, "how is this different from durak", "two trump suits"),
        (taker, "if he plays a heart, take", "cannot follow a condition"),
        (taker, "speak German", "English, Russian, Swedish"),
    ):
        await bot.say(user, words)
        assert answer in last(user.chat).text, words
    assert game.mover is taker and game.table.paused_at is None


@pytest.mark.parametrize(
    "words", ["where is the {}?", "how many trumps are left", "what can I play"]
)
async def test_a_group_hears_the_same_answer_from_any_hand(bot, words):
    game = await bot.game()
    secret, heard = shown(game.view().hand[-1]), []
    for user in game.users:
        await bot.say(user, words.format(secret), reply_to=game.board)
        heard.append(last(game.group).text)
    assert heard[0] == heard[1]


@pytest.mark.parametrize(
    ("language", "words", "told"),
    [
        ("en", "pause until tomorrow", "/pause until tomorrow"),
        (
            "ru",
            "новая игра по традиционным правилам против сложного бота",
            "традиционные правила, сильный, 1 бот",
        ),
        ("sv", "pausa till på fredag kl 20", "/pause till fre 20:00"),
    ],
)
async def test_what_was_read_is_told_whole_and_in_the_players_language(bot, language, words, told):
    user = bot.sandbox.user("Ann", language)
    await bot.say(user, words)
    assert user.chat.find(told)


async def test_one_computer_is_one(bot):
    _, (ann, _) = await bot.friends()
    await bot.say(ann, "play against one computer")
    assert ann.chat.find("A solo game for 2")


@pytest.mark.parametrize(
    ("answer", "resigns"),
    [("ok, cancel that", False), ("yes, cancel it", False), ("Yes, resign", True), ("yes", True)],
)
async def test_a_yes_may_repeat_only_the_deed_that_was_asked_about(bot, answer, resigns):
    game = await bot.game()
    user = game.waiter
    await bot.say(user, "I resign")
    await bot.say(user, answer)
    assert game.table.is_open != resigns


@pytest.mark.parametrize("language", ["en", "ru", "sv"])
async def test_the_label_of_a_button_in_sight_can_be_typed(bot, language):
    _, (ann, bo) = await bot.friends()
    game = await bot.by_link([ann, bo])
    for user in (ann, bo):
        await bot.say(user, f"/settings {language}")
    for user, command in ((ann, "/cancel"), (bo, None)):
        if command:
            await bot.say(user, command)
        await bot.say(user, last(user.chat).buttons[0].text.lower())
    assert game.table.phase is Phase.CANCELLED


async def test_a_typed_label_changes_a_setting_and_a_lobby(bot):
    group, (ann, bo) = await bot.friends()
    await bot.say(ann, "/new", group)
    game = Game(bot, group, [ann, bo])
    await bot.say(ann, "live", group)
    assert game.table.options.pace == 12 * HOUR
    await bot.say(ann, "live", reply_to=game.board)
    assert game.table.options.pace < HOUR
    await bot.say(ann, "/settings")
    await bot.say(ann, "standing orders")
    assert ann.chat.find(button="Forced moves")


async def test_a_caption_is_read_and_an_edit_or_a_voice_note_is_told_why_not(bot):
    game = await bot.game()
    user = game.mover
    user.edit(await bot.say(user, "hmm"), "take")
    await bot.settle()
    assert "An edit changes nothing" in last(user.chat).text
    user.send_voice()
    await bot.settle()
    assert "I read only text" in last(user.chat).text and not game.moves
    user.send_voice("take")
    await bot.settle()
    assert game.moves == ["take"]


@pytest.mark.parametrize("is_forwarded", [True, False])
async def test_a_link_seats_me_when_it_is_forwarded_or_follows_join(bot, is_forwarded):
    _, (ann, bo) = await bot.friends()
    await bot.say(ann, "/invite")
    if is_forwarded:
        bo.forward(last(ann.chat))
        await bot.settle()
    else:
        await bot.say(bo, f"/join {link_in(last(ann.chat))}")
    assert LinkGame(bot, [ann, bo]).table.user_ids == [ann.id, bo.id]


async def test_the_lesson_is_skipped_in_the_words_of_its_button(bot):
    _, (ann, _) = await bot.friends()
    await bot.say(ann, "/learn")
    asked = await bot.say(ann, "skip the lesson")
    assert not any("Skip the lesson" in each.text for each in last(ann.chat).buttons)
    assert last(ann.chat).id > asked.id and "Did you mean" not in last(ann.chat).text
